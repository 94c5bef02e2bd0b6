import type { Chapter } from "@chimap/plugin";
import { cellAt, formatCount, option, range, say, type ColumnTable } from "@chimap/table";

const MOST_ROWS = 15;

/** A sentence, then the top left of a table whose first column labels the rows. */
export function previewChapter(title: string, opening: string, table: ColumnTable, mostColumns: number): Chapter {
  const head = table.fields.slice(0, mostColumns + 1);
  const rows = range(Math.min(table.rowCount, MOST_ROWS)).map((row) =>
    head.map((field) => {
      const cell = cellAt(table, row, field);
      return typeof cell === "number" ? formatCount(cell) : String(cell ?? "");
    }),
  );
  const whole = rows.length === table.rowCount && head.length === table.fields.length;
  return {
    title,
    findings: [whole ? opening : `${opening} This is the top left of the table.`],
    parts: [{ type: "table", head, rows }],
    methods: [],
    advice: whole ? [] : [say`Add ${option("out", "table.csv")} for all of it.`],
  };
}
