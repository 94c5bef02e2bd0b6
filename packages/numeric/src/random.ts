import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Gives a uniform number in [0, 1) on each call. */
export type Random = () => number;

export function createRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Without a jump, nearby seeds start alike.
  generator.jump();
  return () => uniformFloat64(generator);
}

/** A standard normal number, by the Box-Muller transform. */
export function randomNormal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

/** A simple random sample of positions, in rising order (selection sampling: Knuth's algorithm S). */
export function sampleRows(rowCount: number, size: number, random: Random): Uint32Array {
  const rows = new Uint32Array(Math.min(size, rowCount));
  for (let row = 0, taken = 0; taken < rows.length; row++)
    if ((rowCount - row) * random() < rows.length - taken) rows[taken++] = row;
  return rows;
}
