import { range, sum, type Note, type Progress } from "@chimap/table";
import { tally } from "@chimap/table/internal";
import { allReachFloor, reachFloor } from "../choose/floor.js";
import { possibleKs, type KRequest } from "../choose/k.js";
import { centresOf, pointOf, type Points } from "../data/points.js";
import { bySize } from "../data/settle.js";
import * as messages from "../messages/notes.js";
import * as refusals from "../messages/refusals.js";
import { consolidate, nearestCentres } from "./kmeans.js";
import { cutPoints, growTree, MOST_TIPS, type Tree } from "./tree.js";

/** Ward's tree, and the values of k at which it can be cut. */
export function plantTree(
  points: Points,
  request: KRequest,
  progress: Progress,
): { tree: Tree; ks: number[]; notes: Note[] } {
  if (points.dims === 0) throw refusals.noAxes();
  const tree = growTree(points, MOST_TIPS, progress);
  const ks = possibleKs(request, tree.distinct, sum(points.cases), true);
  return { tree, ks, notes: tree.tips === points ? [] : [messages.preClustered({ tips: MOST_TIPS })] };
}

export interface Cut {
  /** Each point's segment, the largest being 0. */
  clusters: Uint8Array;
  /** For each branch at the cut, the segment that it became or joined. */
  branches: number[];
  consolidated: boolean;
}

/** A cut may pass over this many small branches on its way to k large ones. */
const MOST_PASSED = 30;

/** Cuts the tree, and perhaps refines the cut by k-means. With `floor`, it avoids segments that are too small if it can. */
export function cutAt(
  points: Points,
  tree: Tree,
  k: number,
  { refine, floor }: { refine: boolean; floor: boolean },
): Cut {
  function* attempts(): Generator<Cut> {
    for (const start of floor ? [plainCut, largeBranches] : [plainCut]) {
      const cut = start(points, tree, k);
      if (cut && refine) yield { ...cut, clusters: consolidate(points, cut.clusters, k), consolidated: true };
      if (cut && (!refine || start === largeBranches)) yield cut;
    }
  }
  let first: Cut | undefined;
  for (const cut of attempts()) {
    if (allReachFloor(points, cut.clusters, k)) return numberedBySize(points, cut, k);
    first ??= cut;
  }
  return numberedBySize(points, first as Cut, k);
}

function plainCut(_: Points, tree: Tree, k: number): Cut {
  return { clusters: cutPoints(tree, k), branches: range(k), consolidated: false };
}

/** A few odd rows can take a whole branch. This cuts lower, until k branches are large, and the others join those. */
function largeBranches(points: Points, tree: Tree, k: number): Cut | undefined {
  for (let count = k; count <= Math.min(tree.distinct, k + MOST_PASSED); count++) {
    const branches = centresOf(points, cutPoints(tree, count), count);
    const isLarge = reachFloor(branches.weights, branches.cases);
    const large = range(count).filter((branch) => isLarge[branch]);
    if (large.length < k) continue;
    const centres = Float64Array.from(large.flatMap((branch) => [...pointOf(branches, branch)]));
    return {
      clusters: nearestCentres(points, centres),
      branches: [...nearestCentres(branches, centres)],
      consolidated: false,
    };
  }
  return undefined;
}

function numberedBySize(points: Points, cut: Cut, k: number): Cut {
  const order = bySize(tally(cut.clusters, k, points.weights));
  const places = range(k).map((c) => order.indexOf(c));
  return { ...cut, clusters: cut.clusters.map((c) => places[c]), branches: cut.branches.map((c) => places[c]) };
}

/** Without consolidation, a row need not be in the segment whose centre is nearest, which is where a model puts it. */
export function strayNotes(strays: number): Note[] {
  return strays > 0 ? [messages.straysFromCentre({ rows: strays })] : [];
}
