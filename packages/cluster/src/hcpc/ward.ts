import { range, sum, type Progress } from "@chimap/table";
import type { Points } from "../data/points.js";

/** Two branches joined. The n points are the nodes from 0 to n - 1, and merge i is node n + i. */
export interface Merge {
  left: number;
  right: number;
  /** The inertia between the two, which the merge loses. */
  height: number;
  weight: number;
}

/**
 * Ward's tree of weighted points, from the lowest merge up. It follows a chain of nearest neighbours until two are each
 * other's nearest, and keeps only the branches' centres, so it needs no matrix of distances.
 */
export function wardTree(points: Points, progress?: Progress): Merge[] {
  const { size, dims } = points;
  const total = sum(points.weights);
  // The live branches fill the first places of these arrays.
  const at = points.at.slice();
  const weights = points.weights.map((weight) => weight / total);
  const nodes = range(size);
  const found: Merge[] = [];
  const chain: number[] = [];
  const heightOf = (node: number): number => (node < size ? 0 : found[node - size].height);

  for (let live = size; live > 1;) {
    if (!chain.length) chain.push(0);
    const tip = chain[chain.length - 1];
    const before = chain.at(-2) ?? -1;
    const { place, loss } = nearest(at, weights, dims, live, tip, before);
    if (place !== before) {
      // Rounding among tied distances can lead back to a branch that is already on the chain.
      if (chain.includes(place)) chain.length = 0;
      chain.push(place);
      continue;
    }
    if (found.length % 256 === 0) progress?.("Growing the tree", 1 - (live / size) ** 2);
    chain.length -= 2;
    const kept = Math.min(tip, place);
    const gone = Math.max(tip, place);
    const left = nodes[kept];
    const right = nodes[gone];
    const weight = weights[kept] + weights[gone];
    // Rounding must not put a merge below its own branches.
    found.push({ left, right, weight, height: Math.max(loss, heightOf(left), heightOf(right)) });
    for (let d = 0; d < dims; d++)
      at[kept * dims + d] += ((at[gone * dims + d] - at[kept * dims + d]) * weights[gone]) / weight;
    [weights[kept], nodes[kept]] = [weight, size + found.length - 1];

    live--;
    at.copyWithin(gone * dims, live * dims, (live + 1) * dims);
    [weights[gone], nodes[gone]] = [weights[live], nodes[live]];
    if (chain.includes(live)) chain[chain.indexOf(live)] = gone;
  }

  const order = range(found.length).sort((a, b) => found[a].height - found[b].height);
  const renamed = range(size + found.length);
  order.forEach((from, to) => (renamed[size + from] = size + to));
  return order.map((i) => ({ ...found[i], left: renamed[found[i].left], right: renamed[found[i].right] }));
}

/** The branch that loses least by joining `tip`. A tie goes to `preferred`, or the chain could run in a circle. */
function nearest(
  at: Float64Array,
  weights: Float64Array,
  dims: number,
  live: number,
  tip: number,
  preferred: number,
): { place: number; loss: number } {
  const own = weights[tip];
  let place = -1;
  let loss = Infinity;
  for (let i = 0; i < live; i++) {
    let squared = 0;
    for (let d = 0; d < dims; d++) {
      const step = at[i * dims + d] - at[tip * dims + d];
      squared += step * step;
    }
    const here = (squared * (own * weights[i])) / (own + weights[i]);
    if (here <= loss && i !== tip && (here < loss || i === preferred)) {
      place = i;
      loss = here;
    }
  }
  return { place, loss };
}

/** The cluster of each node when the top k - 1 merges are undone. Those merges have none. */
export function cutTree(merges: readonly Merge[], k: number): Int32Array {
  const size = merges.length + 1;
  const clusters = new Int32Array(size + merges.length).fill(k === 1 ? 0 : -1);
  let next = 0;
  for (let i = merges.length - 1; i >= 0; i--)
    for (const child of [merges[i].left, merges[i].right])
      if (child < clusters.length - (k - 1)) clusters[child] = clusters[size + i] < 0 ? next++ : clusters[size + i];
  return clusters;
}
