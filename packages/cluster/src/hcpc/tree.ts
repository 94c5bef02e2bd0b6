import { range, sum, type Label, type Progress } from "@chimap/table";
import { greatest } from "../data/numbers.js";
import { centresOf, type Points } from "../data/points.js";
import type { Branch } from "../result.js";
import { cutTree, wardTree, type Merge } from "./ward.js";

/** Ward's time grows with the square of the number of tips. Past this many points, near ones first join into one tip. */
export const MOST_TIPS = 5000;
/** The dendrogram shows this many tips, or more if there are more clusters. */
const SHOWN_TIPS = 40;

export interface Tree {
  merges: Merge[];
  tips: Points;
  /** Each point's tip. */
  tipOf: Uint32Array;
  /** How many clusters it can be cut into. Points that coincide cannot be parted. */
  distinct: number;
}

export function growTree(points: Points, mostTips = MOST_TIPS, progress?: Progress): Tree {
  const many = points.size > mostTips;
  const tipOf = many ? preCluster(points, mostTips) : Uint32Array.from(range(points.size));
  const tips = many ? centresOf(points, tipOf, 1 + tipOf[greatest(tipOf)]) : points;
  const merges = wardTree(tips, progress);
  return { merges, tips, tipOf, distinct: 1 + merges.filter(({ height }) => height > 1e-14).length };
}

/** Each point's cluster. */
export function cutPoints({ merges, tipOf }: Tree, k: number): Uint8Array {
  const clusters = cutTree(merges, k);
  return Uint8Array.from(tipOf, (tip) => clusters[tip]);
}

/** Splits the cell with the most inertia at its mean, across its widest axis, until there are this many cells. */
function preCluster({ size, dims, at, weights }: Points, count: number): Uint32Array {
  const measure = (members: number[]): { members: number[]; inertia: number; axis: number; mean: number } => {
    const total = (value: (i: number) => number): number => sum(members.map((i) => weights[i] * value(i)));
    const means = range(dims).map((d) => total((i) => at[i * dims + d]) / total(() => 1));
    const spreads = means.map((mean, d) => total((i) => (at[i * dims + d] - mean) ** 2));
    const axis = greatest(spreads);
    return { members, inertia: sum(spreads), axis, mean: means[axis] };
  };
  const cells = [measure(range(size))];
  const inertias = new Float64Array(count).fill(cells[0].inertia, 0, 1);
  while (cells.length < count) {
    const widest = greatest(inertias, 0, cells.length);
    if (inertias[widest] === 0) break;
    const { members, axis, mean } = cells[widest];
    const sides = [true, false].map((low) => members.filter((i) => at[i * dims + axis] < mean === low));
    inertias[widest] = 0;
    if (sides.some(({ length }) => length === 0)) continue;
    for (const [side, place] of [widest, cells.length].entries()) {
      cells[place] = measure(sides[side]);
      inertias[place] = cells[place].inertia;
    }
  }
  const cellOf = new Uint32Array(size);
  cells.forEach(({ members }, cell) => members.forEach((i) => (cellOf[i] = cell)));
  return cellOf;
}

/** The top of the tree, each branch before its own. `numbers` has the final number of each cluster of the cut. */
export function topBranches({ merges, tips }: Tree, numbers: readonly number[], labels?: readonly Label[]): Branch[] {
  const clusters = cutTree(merges, numbers.length);
  const lowest = Math.max(tips.size, clusters.length - Math.max(SHOWN_TIPS, numbers.length) + 1);
  const total = sum(tips.weights);
  const branches: Branch[] = [];
  const visit = (node: number, parent: number | null): void => {
    const merge = node < tips.size ? undefined : merges[node - tips.size];
    const own = branches.push({
      node: branches.length + 1,
      parent,
      height: merge && node >= lowest ? merge.height : 0,
      share: merge?.weight ?? tips.weights[node] / total,
      cluster: clusters[node] < 0 ? null : numbers[clusters[node]],
      label: merge ? null : (labels?.[node] ?? null),
    });
    if (merge && node >= lowest) for (const child of [merge.left, merge.right]) visit(child, own);
  };
  visit(clusters.length - 1, null);
  return branches;
}
