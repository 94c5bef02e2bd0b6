import { cellAt, fieldsOf, rowCountOf, type Cell, type ResultTable } from "@chimap/table";

/** Writers hand over their text in pieces of about this length. */
export const PIECE_LENGTH = 1 << 16;

/** A table's columns in the order of `fields`. A field that the table lacks is all null. */
export function columnsOf(table: ResultTable, fields = fieldsOf(table)): ArrayLike<Cell | undefined>[] {
  if (!Array.isArray(table))
    return fields.map((field) => (Object.hasOwn(table.columns, field) ? table.columns[field] : []));
  return fields.map((field) =>
    Array.from({ length: rowCountOf(table) }, (_, row) =>
      Object.hasOwn(table[row], field) ? cellAt(table, row, field) : null,
    ),
  );
}

/** Turns a cell into text, and remembers the text of labels, which repeat. */
export function cellSpeller(missing: string, spell: (text: string) => string): (cell: Cell | undefined) => string {
  const spelled = new Map<string, string>();
  return (cell) => {
    // The same digits as String gives, three times as fast: V8 keeps a cache for that one.
    if (typeof cell === "number") return Number.isFinite(cell) ? JSON.stringify(cell) : missing;
    if (typeof cell !== "string") return cell === null || cell === undefined ? missing : String(cell);
    let text = spelled.get(cell);
    if (text === undefined) {
      text = spell(cell);
      if (spelled.size < 10_000) spelled.set(cell, text);
    }
    return text;
  };
}

/** The fields of tables that are written one below the other, and a free one to name each row's table. */
export function stackedFields(tables: readonly ResultTable[]): { nameField: string; fields: string[] } {
  const fields = [...new Set(tables.flatMap((table) => fieldsOf(table)))];
  let nameField = "table";
  while (fields.includes(nameField)) nameField = `_${nameField}`;
  return { nameField, fields };
}
