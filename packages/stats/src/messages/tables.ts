import { fault, formatCount, note, option, plural, say } from "@chimap/table";
import type { ColumnLabels, InputError, Note } from "@chimap/table";
import { largestColumns } from "@chimap/table/internal";

export function weightedTable(): Note {
  return note(
    "weighted-table",
    {},
    {
      text: "The cells are sums of sampling weights, not numbers of cases.",
      detail: "Do not test them as counts.",
      advice: say`Run the test on the records, with ${option("weight")}.`,
    },
  );
}

export function emptyTable(): InputError {
  return fault("table-too-small", {}, { text: "The table is empty: no case has both a row and a column." });
}

export function indicatorTooLarge(
  params: { rows: number; categories: number; limit: number },
  columns: readonly ColumnLabels[],
): InputError {
  return fault("too-many-cells", params, {
    text: `${plural(params.rows, "row")} by ${formatCount(params.categories)} categories passes the limit of ${formatCount(params.limit)} cells.`,
    detail: `The largest columns are ${largestColumns(columns)}.`,
    advice: say`Choose fewer with ${option("vars")}, or fewer rows with ${option("where")}. No analysis needs this table.`,
  });
}
