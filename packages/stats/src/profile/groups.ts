import type { TableDesign } from "@chimap/source";
import type { ColumnLabels, Counts, Label } from "@chimap/table";
import { categoriesOf, cellsOf } from "../blocks.js";
import { adjustPValues, type Adjustment } from "../inference/adjust.js";
import { compareShares } from "../inference/compare-shares.js";
import { tableCollapser } from "../inference/collapse.js";

export type ProfileRecord = {
  group: Label;
  variable: string;
  label: Label;
  /** The category's place in its variable, from 1, by which charts order the answers. */
  position?: number;
  /** Cases, never weighted. The shares are weighted. */
  count: number;
  shareInGroup: number | null;
  shareOverall: number | null;
  /** Positive when the category is over-represented in the group. */
  vtest: number | null;
  pValue: number | null;
  pAdjusted: number | null;
};

export interface GroupCounts {
  /** One label for each row of the counts. */
  groups: readonly Label[];
  variables: readonly ColumnLabels[];
  /** The groups against the variables' categories. `cases` and `squares` are read only when `weighted`. */
  counts: Counts;
  weighted: boolean;
  /** Under strata or clusters, one for each variable: see `tableDesigns`. */
  designs?: readonly (TableDesign | undefined)[];
}

export interface GroupSettings {
  /** With `drop`, shares are of the cases that answered. With `category`, missing answers are profiled too. */
  missing?: "drop" | "category";
  adjust?: Adjustment;
}

/**
 * Each category in each group against the other groups, group by group, from the most over-represented down.
 * @example
 * ```js
 * import { profileGroups } from "@chimap/stats";
 * const cells = Float64Array.of(30, 20, 15, 35);
 * const counts = { rowOffsets: [0, 2], columnOffsets: [0, 2], weights: cells, cases: cells, squares: cells };
 * const variables = [{ name: "drink", labels: ["tea", "coffee"] }];
 * console.log(profileGroups({ groups: ["f", "m"], variables, counts, weighted: false })[0].label); // tea
 * ```
 */
export function profileGroups(
  { groups, variables, counts, weighted, designs }: GroupCounts,
  { missing = "drop", adjust = "bh" }: GroupSettings = {},
): ProfileRecord[] {
  const keepMissing = missing === "category";
  const rows = { index: 0, categories: categoriesOf({ name: "", labels: [...groups] }, keepMissing) };
  const byGroup = rows.categories.map((): ProfileRecord[] => []);

  for (const [index, variable] of variables.entries()) {
    const categories = categoriesOf(variable, keepMissing);
    if (!categories.length) continue;
    const cellsAt = tableCollapser(cellsOf(counts, weighted, rows, { index, categories }, designs?.[index]));
    for (const [i, group] of rows.categories.entries())
      for (const [j, category] of categories.entries()) {
        const { values, sampling } = cellsAt(i, j);
        const [here, restOfGroup, elsewhere, rest] = Array.from(values);
        byGroup[i].push({
          group: groups[group],
          variable: variable.name,
          label: variable.labels[category],
          position: category + 1,
          count: sampling?.cases[0] ?? here,
          shareInGroup: shareOf(here, restOfGroup),
          shareOverall: shareOf(here + elsewhere, restOfGroup + rest),
          ...compareShares(values, sampling),
          pAdjusted: null,
        });
      }
  }

  const records = byGroup.flatMap((group) => group.sort((a, b) => (b.vtest ?? 0) - (a.vtest ?? 0)));
  const pValues = records.map(({ pValue }) => pValue);
  adjustPValues(pValues, adjust).forEach((pAdjusted, k) => (records[k].pAdjusted = pAdjusted));
  return records;
}

function shareOf(part: number, others: number): number | null {
  return part + others > 0 ? part / (part + others) : null;
}
