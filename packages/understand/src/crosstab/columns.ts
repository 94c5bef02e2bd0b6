import {
  InputError,
  quote,
  quoteAll,
  range,
  selectNames,
  toTable,
  type Column,
  type Label,
  type Note,
  type Table,
} from "@chimap/table";
import { isDash, isFilled, looksNumeric, tally } from "@chimap/table/internal";

export const RECORDS_ADVICE =
  "If the file has one row a case, name the two columns to cross with --rows and --columns, and any column of counts with --count.";

/** Finds a crosstab's column of row labels and its columns of amounts, and sets aside row numbers and remarks. */
export function crosstabColumns(
  table: Table,
  { id, vars, drop = [] }: { id?: string; vars?: readonly string[]; drop?: readonly string[] },
): { head: Column; columns: Column[]; notes: Note[] } {
  const names = table.columns.map(({ name }) => name);
  const chosen = new Set(vars ? selectNames(names, vars, "--vars") : names);
  const dropped = new Set([
    ...selectNames(names, drop, "--drop"),
    ...names.filter((name) => !chosen.has(name) && name !== id),
  ]);
  const kept = table.columns.filter((column, j) => j === 0 || !dropped.has(column.name));
  if (id === undefined && kept[0].labels.every(isNumeric)) {
    if (names.every((name, j) => name === `column ${j + 1}`))
      return { head: rowNumbers(table.rowCount), columns: kept, notes: [] };
    if (names.every(isNumeric))
      throw new InputError(
        "no-labels",
        `The table has no labels: its first row and column hold numbers too. Use --header-row 0 if all of them are counts, or --id ${quote(names[0])} if they are labels.`,
      );
  }
  const [first] = kept;
  const wordy = kept.filter(
    ({ labels }) => labels.some((label) => isFilled(label) && !isDash(label)) && !labels.some(isNumeric),
  );
  const numbered = isRowNumbers(first);
  // Numbers in the first column are labels, such as years, unless they only count the rows or the labels stand last.
  const labelling = wordy.filter(
    (column) =>
      column.labels.length === table.rowCount &&
      (numbered ? column === kept[1] : wordy.length === 1 && column === kept.at(-1)),
  );
  const head = kept.find(({ name }) => name === id) ?? (kept.length > 2 && labelling.length ? labelling[0] : first);

  const others = kept.filter(
    (column) => column !== head && !dropped.has(column.name) && !(column === first && numbered),
  );
  const texts = others.filter((column) => wordy.includes(column));
  const stray = texts.find((column) => others.length - texts.length < 2 || !wordy.includes(head) || !isRemarks(column));
  if (stray)
    throw new InputError(
      "not-a-crosstab",
      `A crosstab has row labels and then counts, but column ${quote(stray.name)} holds ${quote(String(stray.labels.find(isFilled)))}. ` +
        `${RECORDS_ADVICE} Otherwise leave that column out with --drop, or name it with --id if it labels the rows.`,
    );
  const notes = texts.length
    ? [
        {
          code: "column-left-out",
          message: `Left out ${quoteAll(texts.map(({ name }) => name))} (text beside the counts).`,
        },
      ]
    : [];
  return { head, columns: others.filter((column) => !texts.includes(column)), notes };
}

function rowNumbers(rowCount: number): Column {
  return toTable({ row: range(rowCount).map((i) => i + 1) }).columns[0];
}

/** As R and pandas write them. */
function isRowNumbers({ labels, codes }: Column): boolean {
  const start = Number(labels[codes[0]]);
  return (start === 0 || start === 1) && codes.every((code, row) => labels[code] === String(start + row));
}

/** Remarks are mostly blank, or all different. A variable of records is filled in, and repeats. */
function isRemarks({ name, labels, codes }: Column): boolean {
  const blanks = tally(codes, labels.length)[labels.indexOf(null)] ?? 0;
  return blanks >= codes.length / 2 || labels.length === codes.length || /^(?:remarks?|notes?|comments?)$/i.test(name);
}

function isNumeric(label: Label): boolean {
  return label !== null && looksNumeric(withoutFootnoteMark(label) ?? "");
}

/** "95*", "95†", "95 (a)", "95[1]", "95 (57%)" and "57% (95)" are all 95. */
export function withoutFootnoteMark(label: Label): Label {
  return (
    label
      ?.trimEnd()
      .replace(/^([\d.,]+) ?\([\d.,]+ ?%\)$|^[\d.,]+ ?% ?\((?:n ?= ?)?([\d.,]+)\)$/, "$1$2")
      .replace(/(?<=[\d%])\s?(?:[*†‡§]{1,3}|[¹²³⁴ᵃᵇᶜ]|\([a-z]\)|\[\w\])$/, "") ?? null
  );
}
