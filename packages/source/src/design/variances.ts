// What analyses ask of any source about its design.
import { sum, type ColumnLabels } from "@chimap/table";
import * as messages from "../messages/design.js";
import type { Source } from "../source.js";
import { wait, type Steps } from "../steps.js";
import { combine, covarianceOf, varianceOf, type Covariance } from "./covariance.js";
import { isComplex, isWeighted, simpleDesign, type Design } from "./design.js";
import type { GroupedRequest, GroupedSums, GroupKey } from "./grouped-sums.js";

/** The covariance of a table with more cells than this would take over 50 MB. */
export const MOST_DESIGN_CELLS = 2500;
/** Bounds the grouped sums that are held at once. */
const SETS_PER_REQUEST = 50;

/**
 * The source's weights, strata and clusters, as one value.
 * @example
 * ```js
 * import { designOf, runSync, tableSource } from "@chimap/source";
 * import { toTable } from "@chimap/table";
 * const table = toTable({ village: [1, 1, 2, 2, 3, 3], drink: ["tea", "tea", "tea", "milk", "milk", "milk"] });
 * const source = tableSource(table, { psu: "village" });
 * console.log(runSync(designOf(source)).df); // 2
 * ```
 */
export function* designOf(source: Source): Steps<Design> {
  if (!isComplex(source.settings))
    return simpleDesign((yield* wait(source.totals())).cases, isWeighted(source.settings));
  if (!source.design) throw messages.noGroupedSums();
  return yield* wait(source.design());
}

/**
 * Asks for the sums of many sets of keys, some at a time, and keeps what `use` makes of each.
 * @example
 * ```js
 * import { mapGroupedSums, runSync, tableSource } from "@chimap/source";
 * import { toTable } from "@chimap/table";
 * const table = toTable({ village: [1, 1, 2, 2, 3, 3], drink: ["tea", "tea", "tea", "milk", "milk", "milk"] });
 * const source = tableSource(table, { psu: "village" });
 * console.log(runSync(mapGroupedSums(source, { sets: [["drink"]] }, ({ cases }) => cases))); // 3, 3
 * ```
 */
export function* mapGroupedSums<Value>(
  source: Source,
  { sets, byUnit }: GroupedRequest,
  use: (sums: GroupedSums, set: number) => Value,
): Steps<Value[]> {
  if (!source.groupedSums) throw messages.noGroupedSums();
  const values: Value[] = [];
  for (let start = 0; start < sets.length; start += SETS_PER_REQUEST) {
    const batch = yield* wait(source.groupedSums({ sets: sets.slice(start, start + SETS_PER_REQUEST), byUnit }));
    for (const sums of batch) values.push(use(sums, values.length));
  }
  return values;
}

/**
 * The sums of one set of keys, by the design's units, as `covarianceOf` needs them.
 * @example
 * ```js
 * import { runSync, sumsByUnit, tableSource } from "@chimap/source";
 * import { toTable } from "@chimap/table";
 * const table = toTable({ village: [1, 1, 2, 2, 3, 3], drink: ["tea", "tea", "tea", "milk", "milk", "milk"] });
 * const source = tableSource(table, { psu: "village" });
 * console.log(runSync(sumsByUnit(source, ["drink"])).units); // 0, 1, 1, 2
 * ```
 */
export function* sumsByUnit(source: Source, keys: readonly GroupKey[]): Steps<GroupedSums> {
  const [sums] = yield* mapGroupedSums(source, { sets: [keys], byUnit: true }, (own) => own);
  return sums;
}

/** What strata and clusters add to a table's cells. A table that is too large has no covariance, and so no test. */
export interface TableDesign {
  covariance?: Covariance;
}

/** The design of some of the rows and columns of a table that is `width` wide. */
export function cutDesign(
  { covariance }: TableDesign,
  width: number,
  rows: readonly number[],
  columns: readonly number[],
): TableDesign {
  const cells = rows.flatMap((i) => columns.map((j) => [[i * width + j, 1]] as const));
  return { covariance: covariance && combine(covariance, cells) };
}

/**
 * For the table of `rows` against each of the `columns`, with all their categories. Nothing without strata or clusters.
 * @example
 * ```js
 * import { runSync, tableDesigns, tableSource } from "@chimap/source";
 * import { toTable } from "@chimap/table";
 * const table = toTable({ village: [1, 1, 2, 2, 3, 3], drink: ["tea", "tea", "tea", "milk", "milk", "milk"] });
 * const source = tableSource(table, { psu: "village" });
 * const [{ covariance }] = runSync(tableDesigns(source, { key: "drink", size: 2 }, source.variables(["village"])));
 * console.log(covariance.size); // 6 cells
 * ```
 */
export function* tableDesigns(
  source: Source,
  rows: { key: GroupKey; size: number },
  columns: readonly ColumnLabels[],
): Steps<TableDesign[] | undefined> {
  if (!isComplex(source.settings)) return undefined;
  const design = yield* designOf(source);
  const small = columns.filter(({ labels }) => rows.size * labels.length <= MOST_DESIGN_CELLS);
  const sets = small.map(({ name }) => [rows.key, name]);
  const covariances = yield* mapGroupedSums(source, { sets, byUnit: true }, (sums, set) => {
    const width = small[set].labels.length;
    const [down, across] = sums.keys;
    return covarianceOf(design, sums, rows.size * width, (group, add) => add(down[group] * width + across[group], 1));
  });
  return columns.map((column) => ({ covariance: covariances[small.indexOf(column)] }));
}

/**
 * The size of a simple random sample that would measure these variables' shares as well. Under weights alone it is
 * Kish's. Strata and clusters enter through the mean design effect of the shares (Rao and Scott 1981), and never raise
 * it above Kish's.
 * @example
 * ```js
 * import { effectiveSizeOf, runSync, tableSource } from "@chimap/source";
 * import { toTable } from "@chimap/table";
 * const table = toTable({ village: [1, 1, 2, 2, 3, 3], drink: ["tea", "tea", "tea", "milk", "milk", "milk"] });
 * const source = tableSource(table, { psu: "village" });
 * console.log(runSync(effectiveSizeOf(source, source.variables(["drink"])))); // 3
 * ```
 */
export function* effectiveSizeOf(source: Source, variables: readonly ColumnLabels[]): Steps<number> {
  const { cases, effectiveSize } = yield* wait(source.totals());
  if (!isComplex(source.settings)) return effectiveSize;
  const design = yield* designOf(source);
  const varying = variables.filter(({ labels }) => labels.length > 1 && labels.length <= MOST_DESIGN_CELLS);
  const sets = varying.map(({ name }) => [name]);
  const traces = yield* mapGroupedSums(source, { sets, byUnit: true }, (sums, set) =>
    relativeVariance(design, sums, varying[set].labels.length),
  );
  const freedom = sum(varying.map(({ labels }) => labels.length - 1));
  return freedom ? Math.min(effectiveSize, cases, freedom / sum(traces)) : effectiveSize;
}

/** The sum of var(p) / p over a variable's shares, which in a simple random sample of n is (size - 1) / n. */
function relativeVariance(design: Design, sums: GroupedSums, size: number): number {
  const [codes] = sums.keys;
  const totals = new Float64Array(size);
  sums.weights.forEach((weight, group) => (totals[codes[group]] += weight));
  const whole = sum(totals);
  // The last total is that of everyone.
  const covariance = covarianceOf(design, sums, size + 1, (group, add) => {
    add(codes[group], 1);
    add(size, 1);
  });
  return sum(
    totals.map(
      (total, j) =>
        varianceOf(covariance, [
          [j, 1],
          [size, -total / whole],
        ]) /
        (total * whole),
    ),
  );
}
