import {
  InputError,
  labelText,
  margins,
  quote,
  quoteAll,
  range,
  subtable,
  sum,
  transpose,
  type Crosstab,
  type Note,
} from "@chimap/table";

export const TOTAL_WORD =
  /(?:^|[\s(_-])(?:(?:sub|grand)?-?tota(?:l[esit]?|al|ux)|sum(?:m[ae]|a)?|somme|(?:ins)?gesamt\p{L}*|ensemble|razem|ogółem|celkem|yhteensä|összesen|toplam|итого|всего|σύνολο|合計|合计|总计|總計|합계)(?:$|[\s):_])|^\(?(?:all|overall|margin|i alt|(?:(?:un)?weighted |effective )?(?:base|sample|n)(?: size)?|(?:number of )?(?:respondents|cases))\)?(?:$|\s*[(:=])|^all (?!(?:of )?the time|of |day|night)\p{Ll}[\p{L} ]*(?:\(.*\))?$/iu;

/** A total's name that cannot be a brand's or a group's, as "Colgate Total" and "All women" can. */
const EVERYONE = /^\S+(?: (?:sample|respondents|adults|brands|base|population))?(?: ?\(.*\)| ?%)?$/i;

/** How sure it is that a row is a total. */
type Verdict = { index: number; sure: boolean; summed: boolean };

/**
 * Leaves out a crosstab's total rows and columns. They are known by their sums, so the language does not matter;
 * a label such as "Total" settles the cases where the sums could be a coincidence.
 * `rounding` is the most by which a printed cell can differ from its true value.
 */
export function withoutTotals(
  table: Crosstab,
  rounding: number,
  choice?: "drop",
): { crosstab: Crosstab; notes: Note[] } {
  const [rows, columns] = [totalRows(table, rounding), totalRows(transpose(table), rounding)];
  const sides = [
    { side: "row", verdicts: rows, labels: table.rowLabels.map(labelText) },
    { side: "column", verdicts: columns, labels: table.columnLabels.map(labelText) },
  ];
  // A row and a column that both add up, under one label, are the two margins.
  const paired = (label: string): boolean =>
    sides.every(({ verdicts, labels }) => verdicts.some(({ index, summed }) => summed && labels[index] === label));

  const notes: Note[] = [];
  for (const { side, verdicts, labels } of sides) {
    const doubtful = verdicts.find(({ index, sure }) => !sure && !paired(labels[index]));
    const times = doubtful && timesCounted(side === "row" ? table : transpose(table), doubtful.index);
    if (doubtful && times && choice !== "drop")
      throw new InputError(
        "ambiguous-total",
        `The ${side}s add up to ${times} times the ${side} ${quote(labels[doubtful.index])}, so each case is counted ${times} times, and a test would be wrong. ` +
          `Keep one set of ${side}s${side === "column" ? " with --vars" : ""}. For a map of them all, use ca with --totals drop.`,
      );
    if (doubtful && choice !== "drop")
      throw new InputError(
        "ambiguous-total",
        `The ${side} ${quote(labels[doubtful.index])} may be a total: ` +
          (doubtful.summed
            ? `it equals the sum of the other ${side}s. `
            : `it is named like one, but the other ${side}s do not add up to it. `) +
          `Use --totals drop to leave it out, or --totals keep to analyse it.`,
      );
    if (verdicts.length)
      notes.push({
        code: "total-left-out",
        message: `Left out the total ${side}${verdicts.length > 1 ? "s" : ""} ${quoteAll(verdicts.map(({ index }) => labels[index]))}. Use --totals keep to analyse totals.`,
      });
  }
  const others = (count: number, verdicts: Verdict[]): number[] => {
    const totals = new Set(verdicts.map(({ index }) => index));
    return range(count).filter((i) => !totals.has(i));
  };
  const crosstab = notes.length
    ? subtable(table, others(table.rowLabels.length, rows), others(table.columnLabels.length, columns))
    : table;
  return { crosstab, notes };
}

/** For a banner of several variables, each of which adds up to the total: how many there are. */
function timesCounted(table: Crosstab, total: number): number | undefined {
  const { rows } = margins(table);
  const times = sum(rows) / rows[total] - 1;
  return times > 1.5 && Math.abs(times - Math.round(times)) < 0.005 ? Math.round(times) : undefined;
}

/** A word such as "all" or "sum" among the thousands of terms of a text table is a term. */
const MOST_ROWS_FOR_A_NAME_ALONE = 200;

function totalRows(table: Crosstab, rounding: number): Verdict[] {
  const [height, width] = [table.rowLabels.length, table.columnLabels.length];
  const named = table.rowLabels.map((label) => TOTAL_WORD.test(label ?? ""));
  const plain = range(height).filter((i) => !named[i]);
  if (plain.length < 2) return [];
  const rowAt = (i: number): Float64Array => table.values.subarray(i * width, (i + 1) * width);

  /** Some rows' number, and their sum in each column. */
  function partsOf(rows: readonly number[]): { count: number; sums: Float64Array } {
    const sums = new Float64Array(width);
    for (const i of rows) for (let j = 0; j < width; j++) sums[j] += table.values[i * width + j];
    return { count: rows.length, sums };
  }

  /** Rounding errors are independent, so their sum grows as the root of their number. */
  function addsUp(total: number, { count, sums }: ReturnType<typeof partsOf>, slack: number): boolean {
    const tolerance = slack * Math.min(count + 1, 2 * Math.sqrt(count + 1));
    const cells = rowAt(total);
    return (
      count > 0 && sum(cells) > 0 && cells.every((value, j) => Math.abs(value - sums[j]) <= tolerance + 1e-9 * value)
    );
  }

  const names = range(height).filter((i) => named[i]);
  const all = partsOf(plain);
  const between = (before: number, after: number): number[] => range(after - before - 1).map((i) => before + 1 + i);
  const verdicts = names.flatMap((index, k): Verdict[] => {
    const neighbours = [between(names[k - 1] ?? -1, index), between(index, names[k + 1] ?? height)];
    const summed = [all, ...neighbours.map(partsOf)].some((parts) => addsUp(index, parts, rounding));
    const atEdge = index < plain[0] || index > plain[plain.length - 1];
    if (summed) return [{ index, sure: true, summed }];
    if (!atEdge || height > MOST_ROWS_FOR_A_NAME_ALONE) return [];
    // Beside percentages or mean scores, a total is the figure for everyone, which lies among those of the groups.
    const among = liesAmong(rowAt(index), plain.map(rowAt), rounding);
    const offCentre = (i: number): number => sum(rowAt(i).map((value, j) => (value - all.sums[j] / all.count) ** 2));
    const central = among && width > 2 && plain.every((i) => offCentre(i) >= offCentre(index));
    const sure = central && table.percent === true && EVERYONE.test(table.rowLabels[index] ?? "");
    const large = plain.every((i) => sum(rowAt(i)) <= 1.05 * sum(rowAt(index)));
    return among || large ? [{ index, sure, summed }] : [];
  });
  if (verdicts.some(({ summed }) => summed) || plain.length < 3 || hasProportionalRows(table)) return verdicts;

  for (const index of [plain[plain.length - 1], plain[0]]) {
    const parts = partsOf(plain.filter((i) => i !== index));
    const filled = rowAt(index).filter((value) => value > 0);
    // With few or small cells, a row can equal the sum of the others by chance.
    const sure = parts.count >= 3 && filled.length >= 3 && sum(filled) >= 100;
    const large = filled.every((value) => value >= (parts.count >= 3 && filled.length >= 3 ? 40 : 200) * rounding);
    if (addsUp(index, parts, large ? rounding : 0))
      return [...verdicts, { index, sure: sure && addsUp(index, parts, 0), summed: true }];
  }
  return verdicts;
}

function liesAmong(row: Float64Array, others: readonly Float64Array[], rounding: number): boolean {
  return row.every(
    (value, j) =>
      others.some((other) => other[j] <= value + 2 * rounding) &&
      others.some((other) => other[j] >= value - 2 * rounding),
  );
}

/** In a table with no association at all, sums prove nothing, and leaving a row out would change no axis. */
function hasProportionalRows(table: Crosstab): boolean {
  const { rows, columns } = margins(table);
  const total = sum(rows);
  const width = columns.length;
  return table.values.every(
    (value, cell) => Math.abs(value - (rows[Math.floor(cell / width)] * columns[cell % width]) / total) <= 1e-9 * value,
  );
}
