import { rowCountOf, type Cell, type ResultTable } from "@chimap/table";
import { guardFormula } from "@chimap/table/internal";
import * as messages from "../messages/writing.js";
import { cellSpeller, columnsOf, PIECE_LENGTH, stackedFields } from "./cells.js";

/** Tables as one CSV. Several are stacked, after a column that names each row's table. */
export function* writeCsv(tables: Readonly<Record<string, ResultTable>>): Generator<string> {
  const entries = Object.entries(tables);
  if (!entries.length) throw messages.noMainTable({ format: "CSV" });
  const { nameField, fields } = stackedFields(Object.values(tables));
  const spell = cellSpeller("", spellText);
  const stacked = entries.length > 1;

  // Without the byte-order mark, Excel takes UTF-8 for the system's code page.
  let text = `\uFEFF${(stacked ? [nameField, ...fields] : fields).map(spell).join(",")}\r\n`;
  for (const [name, table] of entries) {
    const columns = fields.map((field, j) => textsOf(table, field, j ? "," : "", spell));
    const lead = stacked ? `${spell(name)},` : "";
    for (let row = 0, rowCount = rowCountOf(table); row < rowCount; row++) {
      text += lead;
      for (let j = 0; j < columns.length; j++) text += columns[j](row);
      text += "\r\n";
      if (text.length < PIECE_LENGTH) continue;
      yield text;
      text = "";
    }
  }
  yield text;
}

/** Gives a column's text in each row, after the separator. A coded column has each of its cells spelled once. */
function textsOf(
  table: ResultTable,
  field: string,
  separator: string,
  spell: (cell?: Cell) => string,
): (row: number) => string {
  const coded = Array.isArray(table) ? undefined : table.coded?.get(field);
  if (coded) {
    const texts = coded.cells.map((cell) => separator + spell(cell));
    return (row) => texts[coded.codes[row]];
  }
  const [cells] = columnsOf(table, [field]);
  return (row) => separator + spell(cells[row]);
}

function spellText(label: string): string {
  // Where Excel's separator is the semicolon, it cuts cells there, so other separators are quoted too.
  const text = guardFormula(label);
  return /[",;|\t\r\n]|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
