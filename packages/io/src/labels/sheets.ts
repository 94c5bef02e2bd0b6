import type { Table } from "@chimap/table";
import { applyDescriptions } from "./apply.js";
import { describedInSheet } from "./code-sheet.js";
import type { Description, Holder, Rows } from "./description.js";
import { describedInForm } from "./xlsform.js";

/**
 * The table with the labels that these sheets give, or the very same table if they give none. `file` is the name of a
 * file that the user gave for its labels.
 */
export function withLabelsIn(table: Table, sheets: ReadonlyMap<string, Rows>, file?: string): Table {
  const named = file !== undefined;
  const form = describedInForm(sheets, table.columns);
  if (form) return applyDescriptions(table, form, { source: file ?? "survey", named });

  // Questions and codes may each have a sheet. The first to give either counts.
  const merged = new Map<unknown, Description>();
  const sources: string[] = [];
  const keyOf = ({ column, boxes }: Holder): unknown => column ?? [...boxes.values()][0];
  for (const [name, rows] of sheets) {
    const descriptions = describedInSheet(rows, table.columns, named);
    if (descriptions.length) sources.push(name);
    for (const { holder, title, labels } of descriptions) {
      const known = merged.get(keyOf(holder));
      merged.set(keyOf(holder), {
        holder,
        title: known?.title || title,
        labels: known?.labels.size ? known.labels : labels,
      });
    }
  }
  return applyDescriptions(table, [...merged.values()], { source: file ?? sources.join(", "), named });
}
