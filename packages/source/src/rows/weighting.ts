import { InputError, quote, selectName, type Column, type Note, type Table } from "@chimap/table";
import { readAmounts, type NumberHints } from "@chimap/table/internal";
import type { SourceSettings } from "../source.js";

export interface Weighting {
  /** Cases for each row. */
  counts?: Float64Array;
  /** Each row's count times its sampling weight. */
  weights?: Float64Array;
}

/** The settings with the exact names of the count, weight and id columns, and the weight that the file declares. */
export function resolveRoles(
  columns: readonly string[],
  settings: SourceSettings,
  declaredWeight?: string,
): { settings: SourceSettings; notes: Note[] } {
  const named = (role: "count" | "weight" | "id"): string | undefined =>
    settings[role] === undefined ? undefined : selectName(columns, settings[role], `--${role}`);
  const [count, weight, id] = [named("count"), named("weight"), named("id")];
  if (weight !== undefined && settings.unweighted)
    throw new InputError("bad-option", "Use --weight or --unweighted, not both.");
  if (weight !== undefined && weight === count)
    throw new InputError(
      "bad-option",
      `${quote(weight)} cannot be both the count and the weight. Use --count for numbers of cases, and --weight for sampling weights.`,
    );
  if (declaredWeight === undefined || weight !== undefined || settings.unweighted || declaredWeight === count)
    return { settings: { ...settings, count, weight, id }, notes: [] };
  const message =
    `The file's own weight, ${quote(declaredWeight)}, is used as a sampling weight. ` +
    `Use --unweighted to ignore it, or --count ${quote(declaredWeight)} if it holds numbers of cases.`;
  return {
    settings: { ...settings, count, weight: declaredWeight, id },
    notes: [{ code: "weight-from-file", message }],
  };
}

export function readWeighting(
  table: Table,
  settings: SourceSettings,
  hints: NumberHints,
  columnNamed: (name: string) => Column,
): Weighting {
  const read = (role: "count" | "weight"): Float64Array | undefined =>
    settings[role] === undefined ? undefined : readAmounts(table, columnNamed(settings[role]), role, hints);
  const [counts, sampling] = [read("count"), read("weight")];
  return {
    counts,
    weights: counts && sampling ? sampling.map((weight, row) => weight * counts[row]) : (sampling ?? counts),
  };
}

/** Each row's sum of squared sampling weights over the cases that it stands for. */
export function squaredWeights(weights: Float64Array, counts?: Float64Array): Float64Array {
  return weights.map((weight, row) => (weight * weight) / (counts?.[row] ?? 1));
}
