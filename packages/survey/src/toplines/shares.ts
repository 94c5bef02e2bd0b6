import type { Variable } from "@chimap/plugin";
import { adjustPValues, compareShares } from "@chimap/stats";
import { finiteOrNull, range, sum, type Counts, type Label } from "@chimap/table";
import type { Share } from "./result.js";

/** A line of a table: one answer, or several added up. */
export interface Line {
  label: Label;
  categories: number[];
}

/** A question's counts in each group of one banner variable, or in the total as a single group. */
export interface Split {
  by: string | null;
  groups: Label[];
  weighted: boolean;
  sums(field: "weights" | "cases" | "squares", categories: readonly number[], group: number): number;
}

/** The groups of banner variable `b` for question `q`. Those who did not answer the banner variable are in no group. */
export function splitOf(counts: Counts, weighted: boolean, q: number, b: number, banner: Variable): Split {
  const width = counts.columnOffsets[counts.columnOffsets.length - 1];
  const corner = counts.rowOffsets[q] * width + counts.columnOffsets[b];
  return {
    by: banner.name,
    groups: banner.labels.filter((label) => label !== null),
    weighted,
    sums: (field, categories, group) => sum(categories.map((i) => counts[field][corner + i * width + group])),
  };
}

/** Everyone, as the sum over all the categories of any banner variable. */
export function totalOf(split: Split, banner: Variable): Split {
  return {
    ...split,
    by: null,
    groups: [null],
    sums: (field, categories) => sum(range(banner.labels.length).map((group) => split.sums(field, categories, group))),
  };
}

/** The usual least base for a mark. */
export const SMALL_BASE = 30;

export function sharesOf({ name, labels }: Variable, lines: readonly Line[], split: Split, alpha: number): Share[] {
  const answered = range(labels.length).filter((i) => labels[i] !== null);
  const groups = range(split.groups.length);
  const [weights, cases, squares] = (["weights", "cases", "squares"] as const).map((field) =>
    groups.map((group) => split.sums(field, answered, group)),
  );
  const effective = groups.map((group) => (weights[group] ? weights[group] ** 2 / squares[group] : 0));

  const cells = lines.flatMap(({ label, categories }) => {
    const others = answered.filter((i) => !categories.includes(i));
    const parts = (["weights", "cases", "squares"] as const).map((field) =>
      [categories, others].map((side) => groups.map((group) => split.sums(field, side, group))),
    );
    return groups.map((group) => {
      const rest = (values: number[]): number => sum(values.filter((_, other) => other !== group));
      const [byWeight, byCase, bySquare] = parts.map(([yes, no]) => [yes[group], no[group], rest(yes), rest(no)]);
      const testable =
        split.by !== null && effective[group] >= SMALL_BASE && rest(weights) ** 2 / rest(squares) >= SMALL_BASE;
      const test = testable
        ? compareShares(byWeight, split.weighted ? { cases: byCase, squares: bySquare } : undefined)
        : { pValue: null, vtest: null };
      return { label, group, share: finiteOrNull(byWeight[0] / weights[group]), count: byCase[0], ...test };
    });
  });
  const adjusted = adjustPValues(
    cells.map(({ pValue }) => pValue),
    "bh",
  );
  return cells.map(({ label, group, share, count, vtest }, i) => {
    const pAdjusted = adjusted[i];
    const mark = pAdjusted !== null && pAdjusted < alpha ? ((vtest ?? 0) > 0 ? "higher" : "lower") : null;
    return {
      variable: name,
      label,
      by: split.by,
      group: split.groups[group],
      share,
      count,
      base: cases[group],
      effectiveBase: effective[group],
      pAdjusted,
      mark,
    };
  });
}
