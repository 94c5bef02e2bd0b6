import { wait, type Source, type Steps } from "@chimap/plugin";
import { isComplex, mapGroupedSums, type GroupedSums, type GroupKey } from "@chimap/source";
import type { Counts } from "@chimap/table";

/** As `mapGroupedSums`. Without strata or clusters, the sets of just two variables all come from one count, which is far faster. */
export function* mapSums<Value>(
  source: Source,
  sets: readonly GroupKey[][],
  use: (sums: GroupedSums, set: number) => Value,
): Steps<Value[]> {
  const isPair = (keys: GroupKey[]): keys is string[] =>
    !isComplex(source.settings) && keys.length === 2 && keys.every((key) => typeof key === "string");
  const [rows, columns] = [0, 1].map((side) => [...new Set(sets.filter(isPair).map((pair) => pair[side]))]);
  const values = new Array<Value>(sets.length);
  if (rows.length) {
    const counts = yield* wait(source.count({ rows, columns, moments: true }));
    for (const [set, keys] of sets.entries())
      if (isPair(keys)) values[set] = use(filledCells(counts, rows.indexOf(keys[0]), columns.indexOf(keys[1])), set);
  }
  const others = [...sets.keys()].filter((set) => !isPair(sets[set]));
  if (!others.length) return values;
  const found = yield* mapGroupedSums(source, { sets: others.map((set) => sets[set]), byUnit: true }, (sums, k) =>
    use(sums, others[k]),
  );
  others.forEach((set, k) => (values[set] = found[k]));
  return values;
}

function filledCells(counts: Counts, row: number, column: number): GroupedSums {
  const { rowOffsets, columnOffsets } = counts;
  const width = columnOffsets[columnOffsets.length - 1];
  const down: number[] = [];
  const across: number[] = [];
  const cells: number[] = [];
  for (let i = rowOffsets[row]; i < rowOffsets[row + 1]; i++)
    for (let j = columnOffsets[column]; j < columnOffsets[column + 1]; j++) {
      if (!counts.weights[i * width + j]) continue;
      down.push(i - rowOffsets[row]);
      across.push(j - columnOffsets[column]);
      cells.push(i * width + j);
    }
  const pick = (sums: Float64Array): Float64Array => new Float64Array(cells.map((cell) => sums[cell]));
  return {
    keys: [down, across],
    weights: pick(counts.weights),
    cases: pick(counts.cases),
    squares: pick(counts.squares),
  };
}
