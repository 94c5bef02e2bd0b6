import { option, selectName, type Column, type Note, type Table } from "@chimap/table";
import { readAmounts, type NumberHints } from "@chimap/table/internal";
import { isComplex } from "../design/design.js";
import * as messages from "../messages/memory.js";
import type { SourceSettings } from "../source.js";

export interface Weighting {
  /** Cases for each row. */
  counts?: Float64Array;
  /** Each row's count times its sampling weight. */
  weights?: Float64Array;
}

/**
 * The settings with the exact names of the columns that have a role, and the weight and the design that the file declares.
 * @example
 * ```js
 * import { resolveRoles } from "@chimap/source";
 * console.log(resolveRoles(["drink", "wt"], {}, { weight: "wt" }).settings.weight); // wt
 * ```
 */
export function resolveRoles(
  columns: readonly string[],
  settings: SourceSettings,
  declared: Pick<Table, "weight" | "strata" | "psu"> = {},
): { settings: SourceSettings; notes: Note[] } {
  const exact = { ...settings };
  for (const role of ["count", "weight", "id", "strata", "psu"] as const)
    exact[role] = settings[role] === undefined ? undefined : selectName(columns, settings[role], option(role));
  const { count, weight, unweighted } = exact;
  if (weight !== undefined && unweighted) throw messages.weightedAndUnweighted();
  if (weight !== undefined && weight === count) throw messages.countIsWeight({ column: weight });
  const notes: Note[] = [];
  if (declared.weight !== undefined && weight === undefined && !unweighted && declared.weight !== count) {
    exact.weight = declared.weight;
    notes.push(messages.weightFromFile({ column: declared.weight }));
  }
  if (isComplex(declared) && !isComplex(exact) && !exact.ignoreDesign) {
    const design = { strata: declared.strata, psu: declared.psu };
    Object.assign(exact, design);
    notes.push(messages.designFromFile(design));
  }
  return { settings: exact, notes };
}

export function readWeighting(
  table: Table,
  settings: SourceSettings,
  hints: NumberHints,
  columnNamed: (name: string) => Column,
): Weighting {
  const read = (role: "count" | "weight"): Float64Array | undefined =>
    settings[role] === undefined ? undefined : readAmounts(table, columnNamed(settings[role]), role, hints);
  const counts = read("count");
  const sampling = read("weight");
  return {
    counts,
    weights: counts && sampling ? sampling.map((weight, row) => weight * counts[row]) : (sampling ?? counts),
  };
}
