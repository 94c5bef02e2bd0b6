import { createRandom } from "@chimap/numeric";
import type { RunContext } from "@chimap/plugin";
import { range, sum, type Note } from "@chimap/table";
import { tally } from "@chimap/table/internal";
import { possibleKs, type KRequest } from "../choose/k.js";
import { chooseK, givenK, type Choice } from "../choose/verdict.js";
import type { Points } from "../data/points.js";
import { bySize } from "../data/settle.js";
import * as messages from "../messages/notes.js";
import * as refusals from "../messages/refusals.js";
import { compareCuts, type Trials } from "./compare.js";
import { consolidate } from "./kmeans.js";
import { cutPoints, growTree, MOST_TIPS, type Tree } from "./tree.js";

export interface Cut {
  tree: Tree;
  choice: Choice;
  /** Each point's cluster, the largest being 0. */
  clusters: Uint8Array;
  /** For each of those clusters, the one of the tree's cut that it grew from. */
  origins: number[];
  notes: Note[];
}

/** Grows Ward's tree, chooses where to cut it, and consolidates. */
export function cutCloud(
  points: Points,
  request: KRequest,
  { consolidated, seed, progress }: RunContext & { consolidated: boolean },
  { isReal, resample }: Trials,
): Cut {
  if (points.dims === 0) throw refusals.noAxes();
  const tree = growTree(points, MOST_TIPS, progress);
  const ks = possibleKs(request, tree.distinct, sum(points.cases), true);
  const random = createRandom(seed);
  const choice = request.compare
    ? chooseK(compareCuts(points, tree, ks, consolidated, random, progress, resample), isReal(random))
    : givenK(ks[0]);
  progress("Cutting the tree");
  const cut = cutPoints(tree, choice.k);
  const found = consolidated ? consolidate(points, cut, choice.k) : cut;
  const origins = bySize(tally(found, choice.k, points.weights));
  const places = range(choice.k).map((c) => origins.indexOf(c));
  return {
    tree,
    choice,
    clusters: found.map((c) => places[c]),
    origins,
    notes: [...choice.notes, ...(tree.tips === points ? [] : [messages.preClustered({ tips: MOST_TIPS })])],
  };
}

/** Without consolidation, a row need not be in the cluster whose centre is nearest, which is where a model puts it. */
export function strayNotes(strays: number): Note[] {
  return strays > 0 ? [messages.straysFromCentre({ rows: strays })] : [];
}
