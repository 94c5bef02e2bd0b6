import type { Column, Table } from "@chimap/table";
import { isFilled } from "@chimap/table/internal";
import { areSilentRespondents, FEW_ANSWERS } from "@chimap/understand";

/**
 * The table with its empty rows put back, if they are respondents who answered nothing. `places` has, for each of them,
 * the number of the row that follows it.
 */
export function withSilentRows(table: Table, places: readonly number[]): Table | undefined {
  const { columns, rowCount } = table;
  const blanks = columns.map(({ labels }) => labels.indexOf(null));
  if (!places.length || blanks.includes(-1)) return undefined;
  const answers = new Uint32Array(rowCount);
  for (const { labels, codes } of columns) {
    const filled = labels.map(isFilled);
    for (let row = 0; row < rowCount; row++) answers[row] += +filled[codes[row]];
  }
  const nearlyEmpty = answers.filter((count) => count <= FEW_ANSWERS * columns.length).length;
  if (!areSilentRespondents(places.length, nearlyEmpty)) return undefined;

  const widened = (column: Column, j: number): Column => {
    const { codes } = column;
    const longer = new (codes.constructor as Uint32ArrayConstructor)(rowCount + places.length).fill(blanks[j]);
    for (const [added, end] of [...places, rowCount].entries()) {
      const start = places[added - 1] ?? 0;
      longer.set(codes.subarray(start, end), start + added);
    }
    return { ...column, codes: longer };
  };
  const lines = table.lines?.map(([row, line]): [number, number] => [
    row + places.filter((place) => place <= row).length,
    line,
  ]);
  return { ...table, rowCount: rowCount + places.length, columns: columns.map(widened), lines };
}
