import type { Codes, Score } from "@chimap/table";
import { allocateCodes, offsetsOf, packScores, type Packable } from "@chimap/table/internal";

/** Rows are taken a slice at a time, so that the working space is small and stays in the cache. */
const SLICE = 1024;
/** This many scores are summed together, each in a variable of its own. */
const LANES = 4;

/** For each row, the position of its highest score; the first on a tie. It takes one look-up for each packed byte. */
export function bestScores(columns: readonly Packable[], scores: readonly Score[], rowCount: number): Codes {
  const { blocks, lookups: tables } = packScores(columns, scores, rowCount);
  const starts = offsetsOf(blocks.map(({ size }) => size));
  const lookups = Array.from(
    { length: Math.ceil(scores.length / LANES) },
    () => new Float64Array(LANES * starts[blocks.length]),
  );
  for (const [b, own] of tables.entries())
    for (const [k, table] of own.entries()) {
      const lookup = lookups[Math.floor(k / LANES)];
      const first = LANES * starts[b] + (k % LANES);
      for (let code = 0; code < table.length; code++) lookup[first + LANES * code] = table[code];
    }
  const constants = new Float64Array(LANES * lookups.length).map((_, k) => scores[k]?.constant ?? -Infinity);

  const groups = allocateCodes(scores.length, rowCount);
  const places = new Int32Array(SLICE * blocks.length);
  const best = new Float64Array(SLICE);
  const winners = new Int32Array(SLICE);
  for (let start = 0; start < rowCount; start += SLICE) {
    const length = Math.min(SLICE, rowCount - start);
    for (const [b, { codes }] of blocks.entries())
      fillPlaces(places, b, blocks.length, codes.subarray(start, start + length), starts[b]);
    best.fill(-Infinity);
    for (const [i, lookup] of lookups.entries())
      challenge(places.subarray(0, length * blocks.length), length, lookup, constants, i * LANES, best, winners);
    groups.set(winners.subarray(0, length), start);
  }
  return groups;
}

function fillPlaces(places: Int32Array, block: number, width: number, codes: Codes, start: number): void {
  for (let i = 0; i < codes.length; i++) places[i * width + block] = LANES * (start + codes[i]);
}

/** Lets four scores, from `first` on, challenge each row's best so far. Branches here would be unpredictable. */
function challenge(
  places: Int32Array,
  rowCount: number,
  lookup: Float64Array,
  constants: Float64Array,
  first: number,
  best: Float64Array,
  winners: Int32Array,
): void {
  const width = (places.length / rowCount) | 0;
  const sums = new Float64Array(LANES + 1);
  for (let row = 0, at = 0; row < rowCount; row++) {
    let a = constants[first];
    let b = constants[first + 1];
    let c = constants[first + 2];
    let d = constants[first + 3];
    for (const end = at + width; at < end; at++) {
      const place = places[at];
      a += lookup[place];
      b += lookup[place + 1];
      c += lookup[place + 2];
      d += lookup[place + 3];
    }
    sums[0] = a;
    sums[1] = b;
    sums[2] = c;
    sums[3] = d;
    sums[LANES] = best[row];
    const left = +(b > a);
    const right = 2 + +(d > c);
    const lane = left + (right - left) * +(sums[right] > sums[left]);
    const wins = +(sums[lane] > sums[LANES]);
    best[row] = sums[LANES + (lane - LANES) * wins];
    winners[row] += (first + lane - winners[row]) * wins;
  }
}
