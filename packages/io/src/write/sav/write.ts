import type { Output } from "@chimap/plugin";
import { columnTable, fieldsOf, rowCountOf, type Cell, type ResultTable } from "@chimap/table";
import { columnsAsRead } from "@chimap/table/internal";
import * as messages from "../../messages/writing.js";
import { columnsOf, stackedFields } from "../cells.js";
import { cutTo } from "./bytes.js";
import { dictionaryBytes } from "./dictionary.js";
import { rowBytes } from "./rows.js";
import { MAX_VALUE_LABEL, plainVariable, storedVariable, type Variable } from "./variables.js";

/** The main tables as one SPSS file. Rows that were appended to an input have that input's codes and labels. */
export function* writeSav({ mainTables }: Output): Generator<Uint8Array> {
  const table = oneTable(mainTables);
  const fields = fieldsOf(table);
  if (!fields.length) throw messages.noMainTable({ format: ".sav" });
  const rowCount = rowCountOf(table);
  const cells = columnsOf(table, fields);
  const input = Array.isArray(table) ? undefined : table.input;
  const read = new Map((input ? columnsAsRead(input) : []).map((column) => [column.name, column]));
  const variables = fields.map((field, j) => {
    const column = read.get(field);
    return column?.stored ? storedVariable(column, column.stored) : plainVariable(field, cells[j], rowCount, column);
  });

  // A segment's name is the value label of its number. Either field has a suffix where the input had one like it.
  const added = (pattern: RegExp): number => fields.findIndex((field) => !read.has(field) && pattern.test(field));
  const numberAt = added(/^cluster(?:_\d+)?$/);
  const nameAt = added(/^clusterName(?:_\d+)?$/);
  if (numberAt >= 0 && nameAt >= 0) {
    variables[numberAt] = asSegments(variables[numberAt], cells[nameAt]);
    variables.splice(nameAt, 1);
  }
  const dataset = { variables, rowCount, weight: input?.weight, responseSets: input?.responseSets };
  yield dictionaryBytes(dataset);
  yield* rowBytes(dataset);
}

/** Several are stacked, after a column that names each row's table. */
function oneTable(tables: Output["mainTables"]): ResultTable {
  const entries = Object.entries(tables);
  if (entries.length < 2) return entries[0]?.[1] ?? [];
  const { nameField, fields } = stackedFields(Object.values(tables));
  const stacked = (field: string): Cell[] =>
    entries.flatMap(([name, table]) => {
      const [cells] = columnsOf(table, [field]);
      return Array.from({ length: rowCountOf(table) }, (_, row) => (field === nameField ? name : (cells[row] ?? null)));
    });
  return columnTable([nameField, ...fields].map((field) => [field, stacked(field)]));
}

function asSegments(numbers: Variable, names: ArrayLike<Cell | undefined>): Variable {
  const nameOf = new Map<number, string>();
  for (let row = 0; row < names.length; row++)
    if (names[row]) nameOf.set(Number(numbers.valueAt(row)), String(names[row]));
  const labels = [...nameOf]
    .sort(([a], [b]) => a - b)
    .map(([code, name]) => [code, cutTo(name, MAX_VALUE_LABEL)] as const);
  return { ...numbers, title: "Segment", level: "nominal", valueLabels: new Map(labels) };
}
