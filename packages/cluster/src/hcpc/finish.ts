import { dot } from "@chimap/numeric";
import { wait, type Steps } from "@chimap/plugin";
import { crossColumns, range, type Codes, type Counts, type Progress, type Score } from "@chimap/table";
import { countLayout } from "@chimap/table/internal";
import { greatest } from "../data/numbers.js";
import { pointOf, squaredDistance, type Points } from "../data/points.js";
import { clusterRow, clusterSums, settle, type Refit } from "../data/settle.js";
import type { Design } from "../design/design.js";
import * as refusals from "../messages/refusals.js";
import { centreScore } from "./model.js";

/** k-means on every row stops when no centre moves by this much, or after this many passes. */
const SETTLED = 1e-4;
const MOST_PASSES = 10;

/** A centre, and the cluster that it started as. */
export interface Centre {
  at: Float64Array;
  start: number;
}

/** Gives every row to its nearest centre, and with `consolidate`, moves the centres to their rows' means. */
export function finishCentres(
  design: Design,
  axes: readonly Score[],
  points: Points,
  start: readonly Centre[],
  consolidate: boolean,
  progress: Progress,
): Steps<{ prototypes: readonly Centre[]; counts: Counts }> {
  const { dims } = points;
  const refit: Refit<Centre> = {
    score: ({ at }) => centreScore(axes, at),
    improve(centres, counts, pass) {
      const sizes = clusterSums(counts, "weights");
      const empty = sizes.indexOf(0);
      if (empty >= 0) {
        const gaps = points.weights.map((_, i) =>
          Math.min(...centres.map(({ at }) => squaredDistance(points.at, i, at, 0, dims))),
        );
        if (pass > MOST_PASSES + 2 * centres.length) throw refusals.rowsTooAlike({ k: centres.length });
        return centres.with(empty, { ...centres[empty], at: pointOf(points, greatest(gaps)) });
      }
      if (!consolidate || pass >= MOST_PASSES) return undefined;
      const moved = centres.map((centre, c) => ({
        ...centre,
        at: Float64Array.from(axes, ({ constant, values }) => constant + dot(values, clusterRow(counts, c)) / sizes[c]),
      }));
      return moved.some(({ at }, c) => squaredDistance(at, 0, centres[c].at, 0, dims) > SETTLED ** 2)
        ? moved
        : undefined;
    },
  };
  return settle(design.source, design, start, refit, progress);
}

/** The counts of clusters that no score describes, from the rows themselves. Only for data that is no larger than the sample. */
export function* countCut({ source, active, supplementary }: Design, clusters: Codes, k: number): Steps<Counts> {
  const variables = [...active, ...supplementary];
  const { codes, counts, weights } = yield* wait(source.rows({ variables: variables.map(({ name }) => name) }));
  const columns = variables.map(({ labels }, q) => ({ codes: codes[q], size: labels.length }));
  const squares = weights?.map((weight, i) => (weight * weight) / (counts?.[i] ?? 1));
  const sums = crossColumns([{ codes: clusters, size: k }], columns, [weights, counts, squares]);
  const layout = countLayout([{ name: "cluster", labels: range(k).map(String) }], variables);
  return { ...layout, weights: sums[0], cases: sums[1], squares: sums[2] };
}
