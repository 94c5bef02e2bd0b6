import { greatest } from "../data/numbers.js";
import { mismatches, rowOf, type Patterns } from "../data/patterns.js";

/**
 * Modes, and the rows nearest to each. Rows are handled 32 at a time, one bit each: a category is a set of bits, and the
 * number of a row's matches with a mode is written in binary down several words. So a changed answer in a mode, and the
 * search for the nearest mode, take a few operations for 32 rows, and only the rows that move are counted again.
 */
export interface Partition {
  patterns: Patterns;
  k: number;
  /** Words for one bit of each row. */
  words: number;
  /** Binary digits in a number of matches. */
  digits: number;
  /** The rows of each category, and last, of a category that no row has. */
  categoryBits: Int32Array;
  /** Row-major, as the patterns' cells are. */
  modes: Int32Array;
  /** By word, then cluster, then digit. */
  matches: Int32Array;
  /** By word, then cluster. */
  members: Int32Array;
  /** Each row's cluster. */
  clusters: Uint8Array;
  /** The weight of each category in each cluster. */
  counts: Float64Array;
  /** Roughly, the operations done so far. Budgets are counted in this, so that they do not depend on the machine. */
  work: number;
}

/** Gives each row to the nearest of these modes. */
export function partitionBy(patterns: Patterns, modes: readonly ArrayLike<number>[]): Partition {
  const partition = createPartition(patterns, modes.length);
  modes.forEach((mode, c) => setMode(partition, c, mode));
  assign(partition);
  return partition;
}

/** Every row is in the first cluster, and the modes match nothing. */
function createPartition(patterns: Patterns, k: number): Partition {
  const { size, width, offsets, cells, weights } = patterns;
  const words = Math.ceil(size / 32);
  const digits = 32 - Math.clz32(width);
  const categories = offsets[width];
  const categoryBits = new Int32Array((categories + 1) * words);
  const members = new Int32Array(words * k);
  const counts = new Float64Array(k * categories);
  for (let i = 0; i < size; i++) {
    members[(i >>> 5) * k] |= 1 << i;
    for (let at = i * width; at < (i + 1) * width; at++) {
      categoryBits[cells[at] * words + (i >>> 5)] |= 1 << i;
      counts[cells[at]] += weights[i];
    }
  }
  const modes = new Int32Array(k * width).fill(categories);
  const matches = new Int32Array(words * k * digits);
  const clusters = new Uint8Array(size);
  return { patterns, k, words, digits, categoryBits, modes, matches, members, clusters, counts, work: 0 };
}

const STATE = ["modes", "matches", "members", "clusters", "counts"] as const;

export function clonePartition(partition: Partition): Partition {
  return { ...partition, ...Object.fromEntries(STATE.map((part) => [part, partition[part].slice()])) };
}

export function copyPartition(from: Partition, to: Partition): void {
  for (const part of STATE) to[part].set(from[part]);
}

export function setMode(partition: Partition, cluster: number, mode: ArrayLike<number>): void {
  for (let q = 0; q < mode.length; q++) setAnswer(partition, cluster, q, mode[q]);
}

function setAnswer(partition: Partition, cluster: number, q: number, category: number): void {
  const { k, words, digits, categoryBits, modes, matches } = partition;
  const old = modes[cluster * partition.patterns.width + q];
  if (old === category) return;
  modes[cluster * partition.patterns.width + q] = category;
  for (let word = 0; word < words; word++) {
    const up = categoryBits[category * words + word];
    let flip = up | categoryBits[old * words + word];
    // A carry goes on past a 1, and a borrow past a 0.
    for (let at = (word * k + cluster) * digits, end = at + digits; at < end; at++) {
      const digit = matches[at];
      matches[at] = digit ^ flip;
      flip &= ~(digit ^ up);
    }
  }
  partition.work += words * digits;
}

/** Gives each row to the mode with the most matches; the first on a tie. */
function assign(partition: Partition): void {
  const { k, words, digits, matches, members, patterns } = partition;
  const best = new Int32Array(digits);
  const leads = new Int32Array(k);
  for (let word = 0; word < words; word++) {
    for (let d = 0; d < digits; d++) best[d] = matches[word * k * digits + d];
    leads[0] = -1;
    for (let c = 1; c < k; c++) {
      const at = (word * k + c) * digits;
      let more = 0;
      for (let d = 0; d < digits; d++) more ^= (more ^ matches[at + d]) & (matches[at + d] ^ best[d]);
      for (let d = 0; d < digits; d++) best[d] ^= (best[d] ^ matches[at + d]) & more;
      leads[c] = more;
    }
    let free = word < patterns.size >>> 5 ? -1 : ~(-1 << patterns.size);
    for (let c = k - 1; c >= 0; c--) {
      const own = leads[c] & free;
      free ^= own;
      for (let gained = own & ~members[word * k + c]; gained !== 0; gained &= gained - 1)
        move(partition, 32 * word + 31 - Math.clz32(gained & -gained), c);
      members[word * k + c] = own;
    }
  }
  partition.work += 2 * words * k * digits;
}

function move(partition: Partition, row: number, cluster: number): void {
  const { clusters, counts } = partition;
  const { width, offsets, cells, weights } = partition.patterns;
  const from = clusters[row] * offsets[width];
  const to = cluster * offsets[width];
  const weight = weights[row];
  for (let at = row * width, end = at + width; at < end; at++) {
    counts[from + cells[at]] -= weight;
    counts[to + cells[at]] += weight;
  }
  clusters[row] = cluster;
  partition.work += width + 4;
}

/** Gives each mode its cluster's commonest answers. It keeps an answer that is one of them, and else takes the first. */
function updateModes(partition: Partition): boolean {
  const { k, modes, counts } = partition;
  const { width, offsets } = partition.patterns;
  let changed = false;
  for (let c = 0; c < k; c++)
    for (let q = 0, base = c * offsets[width]; q < width; q++) {
      const best = greatest(counts, base + offsets[q], base + offsets[q + 1]);
      if (counts[best] <= counts[base + modes[c * width + q]]) continue;
      setAnswer(partition, c, q, best - base);
      changed = true;
    }
  partition.work += 2 * counts.length;
  return changed;
}

/** Moves the mode of an empty cluster to the row that adds most to the cost, if any row adds to it. */
function fillEmpty(partition: Partition): boolean {
  const { k, words, modes, members, clusters, patterns } = partition;
  for (let c = 0; c < k; c++) {
    let word = 0;
    while (word < words && members[word * k + c] === 0) word++;
    if (word < words) continue;
    const costs = patterns.weights.map((w, i) => w * mismatches(patterns.cells, i, modes, clusters[i], patterns.width));
    partition.work += patterns.cells.length;
    const worst = greatest(costs);
    if (costs[worst] > 0) setMode(partition, c, rowOf(patterns, worst));
    return costs[worst] > 0;
  }
  return false;
}

/** Each round lowers the cost. The limit is for weights so large that their sums are rounded. */
const MOST_ROUNDS = 1000;

/** Huang's alternation of nearest modes and commonest answers. Returns the weight of the cells that match their mode. */
export function converge(partition: Partition): number {
  assign(partition);
  for (let round = 0; round < MOST_ROUNDS && (updateModes(partition) || fillEmpty(partition)); round++)
    assign(partition);
  const { modes, counts } = partition;
  const { width, offsets } = partition.patterns;
  let matched = 0;
  for (let at = 0; at < modes.length; at++) matched += counts[Math.floor(at / width) * offsets[width] + modes[at]];
  return matched;
}
