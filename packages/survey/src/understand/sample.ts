import { wait, type Source, type Steps, type Variable } from "@chimap/plugin";
import type { Coded, Label } from "@chimap/table";

/** Rows to judge patterns by: all of a survey, or a fixed sample of a large file. */
export interface Sample {
  rowCount: number;
  /** Cases for each row, under `count`. */
  counts?: Float64Array;
  has(name: string): boolean;
  column(name: string): SampledColumn;
}

export type SampledColumn = Coded & { labels: Label[] };

const SIZE = 20_000;

/** Its seed is fixed, so that the user's seed never changes a plan. It lacks the variables that still have an open question. */
export function* sampleOf(source: Source, wanted: readonly Variable[]): Steps<Sample> {
  const variables = wanted.filter(({ decisions }) => !decisions?.some((decision) => "choices" in decision));
  // Looking at a column is not analysing it, so its notes must not reach the result.
  const looking = variables.some(({ decisions }) => decisions) ? yield* wait(source.refine({ silent: true })) : source;
  const names = variables.map(({ name }) => name);
  const { codes, counts, rowNumbers } = yield* wait(
    looking.rows({ variables: names, sample: { size: SIZE, seed: 1 } }),
  );
  const columns = new Map(
    variables.map(({ name, labels }, q) => [name, { labels, codes: codes[q], size: labels.length }]),
  );
  return {
    rowCount: rowNumbers.length,
    counts,
    has: (name) => columns.has(name),
    column: (name) => columns.get(name) as SampledColumn,
  };
}

/** The cases in the rows that pass a test. */
export function casesWhere({ rowCount, counts }: Sample, test: (row: number) => boolean): number {
  let cases = 0;
  for (let row = 0; row < rowCount; row++) if (test(row)) cases += counts ? counts[row] : 1;
  return cases;
}

/** 1 for each row that has an answer, and 0 for the others. */
export function answeredIn({ labels, codes }: SampledColumn, declined: readonly string[] = []): Uint8Array {
  const isAnswer = Uint8Array.from(labels, (label) => Number(label !== null && !declined.includes(label)));
  const answered = new Uint8Array(codes.length);
  for (let row = 0; row < answered.length; row++) answered[row] = isAnswer[codes[row]];
  return answered;
}
