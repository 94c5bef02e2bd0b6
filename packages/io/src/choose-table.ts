// Which of a file's several tables is the data: a workbook's sheets, or a JSON document's arrays.

export interface Candidate {
  cells: number;
  /** Its columns' names. */
  names: readonly string[];
  /** The texts of each of its columns. Those of the searched rows are enough. */
  columns: readonly (readonly (string | null | undefined)[])[];
}

/** A table with this many times the cells of any other is the data, beside a cover or notes. */
const DOMINANCE = 3;

/** How many rows a codebook gives to a column, on average. */
const MOST_CODES = 20;
/** How many of a table's rows are searched for the names of another's columns. */
export const SEARCHED_ROWS = 20_000;

/** The table that plainly holds the data, or else all that may. */
export function chooseTable<Given extends Candidate>(tables: readonly Given[]): Given[] {
  const described = tables.filter(
    (table) => !tables.some((other) => describes(table, other) && !describes(other, table)),
  );
  const candidates = described.length ? described : [...tables];
  const [largest, ...others] = candidates.toSorted((a, b) => b.cells - a.cells);
  // A smaller table with the same columns is another wave or group, and no less the data.
  const isPlain = others.every((other) => largest.cells >= DOMINANCE * other.cells && !haveLikeColumns(largest, other));
  return isPlain ? [largest] : candidates;
}

/** A codebook lists the columns of the data down one of its own. */
function describes(table: Candidate, other: Candidate): boolean {
  if (table === other || other.names.length < 2) return false;
  return table.columns.some((texts) => {
    const shared = sharedCount(other.names, texts);
    // It may list only the columns that have codes.
    const isMostlyNames = shared >= other.names.length / 2 || shared > new Set(texts.filter(Boolean)).size / 2;
    return shared > 1 && isMostlyNames && isListing(texts);
  });
}

/** Each text once, or in one short run. Records hold the names of their own crosstab's columns too, but not like this. */
export function isListing(texts: Candidate["columns"][number]): boolean {
  const filled = texts.filter(Boolean);
  const runs = filled.filter((text, i) => text !== filled[i - 1]);
  return new Set(runs).size === runs.length && filled.length <= MOST_CODES * runs.length;
}

function haveLikeColumns(a: Candidate, b: Candidate): boolean {
  return sharedCount(a.names, b.names) > Math.min(a.names.length, b.names.length) / 2;
}

function sharedCount(names: readonly string[], texts: Candidate["columns"][number]): number {
  const present = new Set(texts.map((text) => text?.trim().toLowerCase()));
  return names.filter((name) => present.has(name.trim().toLowerCase())).length;
}
