import { rowCountOf, type ColumnTable, type FlatRecord, type Result } from "@chimap/table";
import { asSaved } from "@chimap/table/internal";
import { cellSpeller, columnsOf, PIECE_LENGTH } from "./cells.js";

/** A result as JSON, a record to a line. */
export function* writeJson({ formatVersion, analysis, summary, tables, notes }: Result): Generator<string> {
  yield `${JSON.stringify({ formatVersion, analysis, summary }).slice(0, -1)},\n"tables":{`;
  let separator = "";
  for (const [name, table] of Object.entries(tables)) {
    if (!table) continue;
    const recordAt = Array.isArray(table) ? recordSpeller(table) : columnSpeller(table);
    let text = `${separator}\n${JSON.stringify(name)}:[`;
    for (let row = 0, rowCount = rowCountOf(table); row < rowCount; row++) {
      text += (row ? ",\n" : "\n") + recordAt(row);
      if (text.length < PIECE_LENGTH) continue;
      yield text;
      text = "";
    }
    yield `${text}]`;
    separator = ",";
  }
  yield `},\n"notes":${JSON.stringify(notes.map(asSaved))}}\n`;
}

function recordSpeller(records: readonly FlatRecord[]): (row: number) => string {
  return (row) => JSON.stringify(records[row]);
}

function columnSpeller(table: ColumnTable): (row: number) => string {
  const keys = table.fields.map((field, j) => `${j ? "," : ""}${JSON.stringify(field)}:`);
  const columns = columnsOf(table);
  const spell = cellSpeller("null", JSON.stringify);
  return (row) => {
    let text = "{";
    for (let j = 0; j < keys.length; j++) text += keys[j] + spell(columns[j][row]);
    return `${text}}`;
  };
}
