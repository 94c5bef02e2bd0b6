import {
  InputError,
  labelText,
  quote,
  quoteAll,
  range,
  subtable,
  sum,
  transpose,
  type Crosstab,
  type Label,
  type Note,
} from "@chimap/table";
import { TOTAL_WORD } from "./totals.js";

/** "Male %", but not a category such as "50% or more". */
const PERCENT_LABEL = /(?<!\d\s?)%|\b(?:per ?cent(?:age)?s?|pct|prozent)\b/i;
const STATISTIC = /^(?:mean|median|avg|std\.? ?(?:dev|err)\w*|standard (?:deviation|error)|s\.?[de]\.?)(?:$|[ (.:])/i;
const NET = /\bNET\b|^[Nn]et[: ]|\([Nn]et\)|^(?:[Tt]op|[Bb]ottom) ?(?:\d|two|three)\b/;
/** In a longer list, such words are terms like any other. */
const MOST_LINES = 200;

/**
 * Leaves out the rows and columns that a published table works out from the others: percentages beside counts, a base
 * beside percentages, means, and nets. `marked` says which cells carry a percent sign. The result says whether what
 * remains is percentages.
 */
export function withoutDerivedLines(table: Crosstab, marked: Uint8Array): { crosstab: Crosstab; notes: Note[] } {
  const [height, width] = [table.rowLabels.length, table.columnLabels.length];
  const isTelling = (label: Label): boolean =>
    [PERCENT_LABEL, STATISTIC, NET].some((pattern) => pattern.test(label ?? ""));
  // This spares a large table of plain counts several copies.
  if (!marked.includes(1) && ![...table.rowLabels, ...table.columnLabels].some(isTelling))
    return { crosstab: { ...table, percent: false }, notes: [] };
  const signs = { ...table, values: Float64Array.from(marked) };
  const rows = derivedRows(table, signs, "row");
  const keptRows = range(height).filter((i) => !rows.left.includes(i));
  const [rest, restSigns] = [table, signs].map((whole) => transpose(subtable(whole, keptRows, range(width))));
  const columns = derivedRows(rest, restSigns, "column");

  const notes = [
    { side: "row", labels: rows.left.map((i) => table.rowLabels[i] ?? "%") },
    { side: "column", labels: columns.left.map((j) => labelText(table.columnLabels[j])) },
  ].flatMap(({ side, labels }) =>
    labels.length
      ? [
          {
            code: "derived-left-out",
            message: `Left out the ${side}${labels.length > 1 ? "s" : ""} ${quoteAll([...new Set(labels)])}, as worked out from the others. Use --totals keep to analyse all.`,
          },
        ]
      : [],
  );
  const crosstab = subtable(
    table,
    keptRows,
    range(width).filter((j) => !columns.left.includes(j)),
  );
  return { crosstab: { ...crosstab, percent: rows.percent || columns.percent }, notes };
}

function derivedRows(table: Crosstab, signs: Crosstab, side: string): { left: number[]; percent: boolean } {
  const width = table.columnLabels.length;
  const labels = table.rowLabels.map((label) => label ?? "");
  const rowOf = ({ values }: Crosstab, i: number): Float64Array => values.subarray(i * width, (i + 1) * width);
  const filled = range(labels.length).filter((i) => rowOf(table, i).some(Boolean));
  const isPercent = (i: number): boolean =>
    PERCENT_LABEL.test(labels[i]) || rowOf(table, i).every((value, j) => value === 0 || rowOf(signs, i)[j]);
  const worked =
    labels.length > MOST_LINES
      ? []
      : filled.filter((i) => STATISTIC.test(labels[i]) || (NET.test(labels[i]) && isNet(table, i, side)));
  const [percents, counts] = [true, false].map((wanted) =>
    filled.filter((i) => !worked.includes(i) && isPercent(i) === wanted),
  );
  const plainCounts = counts.filter((i) => !TOTAL_WORD.test(labels[i]));
  if (!percents.length) return { left: worked, percent: false };
  // Some tables print the sign in their first row only.
  if (percents.length === 1 && percents[0] === filled[0] && !PERCENT_LABEL.test(labels[percents[0]]))
    return { left: worked, percent: true };
  if (plainCounts.length > 1) return { left: [...worked, ...percents], percent: false };
  // One row of counts beside several of percentages is their base.
  return { left: [...worked, ...(percents.length > 1 ? counts : [])], percent: true };
}

/** A net adds up a run of neighbouring rows. One that does not may count people once across overlapping answers. */
function isNet({ rowLabels, columnLabels, values }: Crosstab, net: number, side: string): boolean {
  const width = columnLabels.length;
  const others = range(rowLabels.length).filter((i) => !NET.test(rowLabels[i] ?? ""));
  for (const start of others.keys()) {
    const rest = values.slice(net * width, (net + 1) * width);
    for (const [parts, i] of others.slice(start).entries()) {
      for (let j = 0; j < width; j++) rest[j] -= values[i * width + j];
      if (
        parts > 0 &&
        sum(rest.map(Math.abs)) <= Math.min(width, 0.02 * sum(values.subarray(net * width, (net + 1) * width)))
      )
        return true;
    }
  }
  if (!/^NET\b|\(NET\)/.test(rowLabels[net] ?? "")) return false;
  throw new InputError(
    "ambiguous-total",
    `The ${side} ${quote(labelText(rowLabels[net]))} is named like a net of other ${side}s, but is not their sum. Remove it from the file, or use --totals keep to analyse every ${side} as it is.`,
  );
}
