import {
  cellAt,
  fieldsOf,
  labelText,
  rowCountOf,
  toRecords,
  type Cell,
  type FlatRecord,
  type Result,
  type ResultTable,
} from "@chimap/table";

/** A table's records, or none if the result lacks it. Not for a table with a row for each respondent. */
export function recordsOf<Row = FlatRecord>(result: Result, table: string): Row[] {
  return toRecords(result.tables[table] ?? []) as Row[];
}

/** One field of every row, however the table is kept. */
export function columnOf(table: ResultTable, field: string): ArrayLike<Cell> | undefined {
  if (!Array.isArray(table)) return table.columns[field];
  return fieldsOf(table).includes(field) ? table.map((_, row) => cellAt(table, row, field)) : undefined;
}

/** Whether the result has this table, with some rows and all of these fields. */
export function hasTable(result: Result, name: string, fields: readonly string[]): boolean {
  const table = result.tables[name];
  if (!table || !rowCountOf(table)) return false;
  const present = fieldsOf(Array.isArray(table) ? table.slice(0, 1) : table);
  return fields.every((field) => present.includes(field));
}

/** A cell that holds a label, as a reader sees it. */
export function labelOf(label: Cell): string {
  return labelText(label === null ? null : String(label));
}
