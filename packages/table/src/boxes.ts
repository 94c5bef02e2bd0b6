import { isFilled, type Box, type Column, type Label, type Table } from "./table.js";

export const UNTICKED = /^(?:not selected|unselected|unchecked|not checked|not mentioned|not quoted|nicht gewählt)$/i;

export function isBlank(label: Label): boolean {
  return !isFilled(label) || label === "NA";
}

export function answeredRows(columns: readonly Column[], rowCount: number): Uint8Array {
  const answered = new Uint8Array(rowCount);
  for (const { labels, codes } of columns) {
    const filled = Uint8Array.from(labels, (label) => Number(!isBlank(label)));
    for (let row = 0; row < rowCount; row++) answered[row] |= filled[codes[row]];
  }
  return answered;
}

/** The column as yes, no and missing. It keeps the cells as they were. */
export function asYesNo(column: Column, box: Box, answered: Uint8Array): Column {
  const isDeclared = box.stem !== undefined;
  const ticked = column.labels.map((label) => {
    const text = label?.trim() ?? "";
    if (isDeclared) return label === box.tick;
    return (
      !isBlank(label) &&
      (text.toLowerCase() === box.tick?.toLowerCase() || !(UNTICKED.test(text) || /^(?:no|0|false)$/i.test(text)))
    );
  });
  // Where a declared box has a code for "no", an empty cell is an option that was not shown.
  const hasNo = isDeclared && column.labels.some((label, code) => label !== null && !ticked[code]);
  const codes = answered.map((any, row) => {
    const code = column.codes[row];
    if (ticked[code]) return 1;
    return any && !(hasNo && column.labels[code] === null) ? 0 : 2;
  });
  return {
    name: column.name,
    title: column.title,
    labels: codes.includes(2) ? ["no", "yes", null] : ["no", "yes"],
    codes,
    box,
    original: column,
  };
}

/**
 * Whether columns are tick boxes is judged from their rows, and a few new rows can look different. This reads the named
 * columns as they were read when a model was fitted.
 */
export function withBoxesAsSaved(table: Table, saved: readonly { column: string; box?: Box }[]): Table {
  const boxes = new Map(saved.map(({ column, box }) => [column, box]));
  const originals = new Map(table.columns.map((column) => [column.name, column.original ?? column]));
  const answered = new Map<string, Uint8Array>();
  const columns = table.columns.map((column) => {
    const [original, box] = [column.original ?? column, boxes.get(column.name)];
    if (!box) return boxes.has(column.name) ? original : column;
    const rows =
      answered.get(box.question[0]) ??
      answeredRows(
        box.question.flatMap((name) => originals.get(name) ?? []),
        table.rowCount,
      );
    answered.set(box.question[0], rows);
    return asYesNo(original, box, rows);
  });
  return { ...table, columns };
}
