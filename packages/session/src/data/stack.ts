import { sum, type Column, type Table } from "@chimap/table";
import { allocateCodes, columnsAsRead } from "@chimap/table/internal";
import { readTickBoxes } from "@chimap/understand";
import * as messages from "./stack-messages.js";

export interface Wave {
  name: string;
  table: Table;
}

/** The tables one under another, with a last column that names each row's wave. Columns are matched by name. */
export function stackWaves(waves: readonly Wave[]): { table: Table; waveColumn: string } {
  const tables = waves.map(({ table }) => table);
  const names = waves.map(({ name }) => name);
  if (new Set(names).size < names.length) throw messages.sameWave({ waves: names });
  for (const field of ["weight", "strata", "psu"] as const)
    if (new Set(tables.map((table) => table[field])).size > 1) throw messages.unlikeDesigns({ role: field });

  // Tick boxes are judged from their rows, so they are judged again from all of them, unless the files declare theirs.
  const isDeclared = tables.some(({ columns }) => columns.some(({ box }) => box?.declared));
  const parts = tables.map(
    (table) => new Map((isDeclared ? table.columns : columnsAsRead(table)).map((one) => [one.name, one])),
  );
  const columnNames = [...new Set(parts.flatMap((part) => [...part.keys()]))];
  const partial = columnNames.filter((name) => !parts.every((part) => part.has(name)));
  if (partial.length === columnNames.length) throw messages.nothingInCommon({ waves: names });
  const heights = tables.map(({ rowCount }) => rowCount);
  const columns = columnNames.map((name) =>
    stackColumns(
      parts.map((part) => part.get(name)),
      heights,
    ),
  );

  let waveColumn = "wave";
  while (columnNames.includes(waveColumn)) waveColumn = `file ${waveColumn}`;
  const ofWave = waves.map(({ name, table }) => ({
    name: waveColumn,
    labels: [name],
    codes: new Uint8Array(table.rowCount),
    ordered: true,
  }));
  const notes = [
    ...tables.flatMap((table) => table.notes ?? []),
    ...(partial.length ? [messages.notInEveryWave({ columns: partial })] : []),
  ];
  const shared = <Field extends "decimal" | "delimiter">(field: Field): Table[Field] =>
    tables.every((table) => table[field] === tables[0][field]) ? tables[0][field] : undefined;
  const stacked = {
    ...tables[0],
    rowCount: sum(heights),
    columns,
    notes,
    lines: undefined,
    decimal: shared("decimal"),
    delimiter: shared("delimiter"),
  };
  const table = isDeclared ? stacked : readTickBoxes(stacked);
  return { table: { ...table, columns: [...table.columns, stackColumns(ofWave, heights)] }, waveColumn };
}

/** A file that lacks the column has no answers to it. The first file that has it gives its title, and the start of its order. */
function stackColumns(parts: readonly (Column | undefined)[], heights: readonly number[]): Column {
  const first = parts.find((part) => part !== undefined) as Column;
  const labels = [...new Set(parts.flatMap((part) => part?.labels ?? [null]))];
  const places = new Map(labels.map((label, code) => [label, code]));
  const codes = allocateCodes(labels.length, sum(heights));
  let start = 0;
  for (const [k, part] of parts.entries()) {
    const own = (part?.labels ?? [null]).map((label) => places.get(label) as number);
    for (let row = 0; row < heights[k]; row++) codes[start + row] = own[part?.codes[row] ?? 0];
    start += heights[k];
  }
  const { name, title, ordered, level, box } = first;
  const original =
    first.original &&
    stackColumns(
      parts.map((part) => part?.original ?? part),
      heights,
    );
  return { name, title, ordered, level, box, original, labels, codes };
}
