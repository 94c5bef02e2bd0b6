// The codebook as a worksheet, which is how most analysts edit it.
import type { Sheet, SheetCell } from "@chimap/plugin";
import type { FlatRecord, Table } from "@chimap/table";
import { columnsAsRead } from "@chimap/table/internal";
import { FIELD_HELP } from "../messages/codebook.js";
import { QUESTION_TYPES, ROLES } from "../plan/facts.js";

const CHOICES: Partial<Record<string, readonly string[]>> = {
  role: ROLES,
  questionType: QUESTION_TYPES,
  scale: ["rating", "range"],
  writeIns: ["merge", "keep"],
};
const WIDE_FIELDS = ["name", "label", "question", "order", "askedIf", "reason", "title"];

/** The sheet "columns", whose shaded cells can be edited, and a guide that also holds the drop-down lists. */
export function codebookSheets(records: readonly FlatRecord[]): Sheet[] {
  const fields = Object.keys(records[0] ?? {});
  const editable = Object.keys(FIELD_HELP);
  const heading = (value: string): SheetCell => ({ value, style: "heading" });

  function cellOf(record: FlatRecord, field: string): SheetCell {
    const value = record[field] as string | number | null;
    if (field === "name") return { value, style: "strong" };
    if (!editable.includes(field))
      return { value, style: "quiet", format: field === "missing" ? "percent" : undefined };
    // In the guide, a field's choices start in column C of its row.
    const row = editable.indexOf(field) + 2;
    const count = CHOICES[field]?.length;
    return {
      value,
      style: "input",
      choices: count ? `guide!$C$${row}:$${"BCDEFGHIJKLMNOP"[count]}$${row}` : undefined,
    };
  }
  const guide = Object.entries(FIELD_HELP).map(([field, help]) =>
    [field, help, ...(CHOICES[field] ?? [])].map((value) => ({ value })),
  );
  return [
    {
      name: "columns",
      columnWidths: fields.map((field) => (WIDE_FIELDS.includes(field) ? 44 : 16)),
      frozenRows: 1,
      rows: [fields.map(heading), ...records.map((record) => fields.map((field) => cellOf(record, field)))],
    },
    {
      name: "guide",
      columnWidths: [16, 70, ...ROLES.map(() => 16)],
      frozenRows: 1,
      rows: [["Field", "Meaning", "Choices"].map(heading), ...guide],
    },
  ];
}

/** An empty cell is null, as in the JSON form. */
export function recordsOfSheet(table: Table): FlatRecord[] {
  const columns = columnsAsRead(table);
  return Array.from({ length: table.rowCount }, (_, row) =>
    Object.fromEntries(columns.map(({ name, labels, codes }) => [name, labels[codes[row]]?.trim() || null])),
  );
}
