import { wait, type Source, type SparseTwoWay, type Steps, type Variable } from "@chimap/plugin";
import { readSparseTwoWay } from "@chimap/plugin/internal";
import { crossSparsely, type SparseTable } from "@chimap/table/internal";
import { wordSplitter } from "./words.js";

/** The distinct texts of each group, each split into words once. */
export interface Texts {
  twoWay: SparseTwoWay;
  rows: Variable;
  /** The words of each of the table's columns. */
  words: string[][];
}

export function* readTexts(input: Source, column: string, rows: string): Steps<Texts> {
  // As typed: cleaning would merge texts, and quote them in its notes.
  const asTyped = { name: column, column, match: "exact" as const, missing: [] };
  const source = yield* wait(input.refine({ recipes: [...(input.settings.recipes ?? []), asTyped] }));
  const twoWay = yield* readSparseTwoWay(source, { rows, columns: column });
  const split = wordSplitter();
  const [groups] = twoWay.variables as [Variable, Variable];
  return { twoWay, rows: groups, words: twoWay.crosstab.columnLabels.map((text) => split(text ?? "")) };
}

/** A sum over each group's texts, for each word: `amounts` has a value for each cell of the texts, and `times` turns it and the word's repeats into what is summed. */
export type WordSum = { amounts: Float64Array; times(repeats: number): number };

/** A table of groups by these words for each sum. All have the same cells. */
export function countWords(
  { twoWay, words }: Texts,
  vocabulary: readonly string[],
  sums: readonly WordSum[],
): SparseTable[] {
  const { height, starts, columns } = twoWay.crosstab.cells;
  const positions = new Map(vocabulary.map((word, j) => [word, j]));
  const repeatsOf = words.map((own) => {
    const repeats = new Map<number, number>();
    for (const word of own) {
      const j = positions.get(word);
      if (j !== undefined) repeats.set(j, (repeats.get(j) ?? 0) + 1);
    }
    return repeats;
  });
  const size = columns.reduce((total, text) => total + repeatsOf[text].size, 0);
  const groups = new Uint32Array(size);
  const found = new Uint32Array(size);
  const values = sums.map(() => new Float64Array(size));
  for (let i = 0, next = 0; i < height; i++)
    for (let cell = starts[i]; cell < starts[i + 1]; cell++)
      for (const [j, repeats] of repeatsOf[columns[cell]]) {
        groups[next] = i;
        found[next] = j;
        for (let s = 0; s < sums.length; s++) values[s][next] = sums[s].amounts[cell] * sums[s].times(repeats);
        next++;
      }
  return crossSparsely({ codes: groups, size: height }, { codes: found, size: vocabulary.length }, values);
}
