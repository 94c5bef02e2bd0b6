import { createRandom } from "@chimap/numeric";

/**
 * The seeded draws that the made-up files need.
 * @param {number} seed
 */
export function createDraws(seed) {
  const uniform = createRandom(seed);
  return {
    /** @type {(probability: number) => boolean} */
    chance: (probability) => uniform() < probability,
    /** A standard normal number, by the Box-Muller transform. @type {() => number} */
    normal: () => Math.sqrt(-2 * Math.log(1 - uniform())) * Math.cos(2 * Math.PI * uniform()),
    /** @type {<Item>(items: readonly Item[], odds?: readonly number[]) => Item} */
    pick(items, odds = items.map(() => 1)) {
      let left = uniform() * odds.reduce((total, one) => total + one);
      return items[odds.findIndex((one) => (left -= one) < 0)];
    },
  };
}

/**
 * @param {(string | number)[][]} rows
 * @returns {string}
 */
export function toCsv(rows) {
  return rows
    .map((cells) => `${cells.map((cell) => (`${cell}`.includes(",") ? `"${cell}"` : cell)).join(",")}\n`)
    .join("");
}
