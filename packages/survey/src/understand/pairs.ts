import { contingency, correctedV, NEAR_DUPLICATE } from "@chimap/stats";
import { crossColumns, sum } from "@chimap/table";
import { offsetsOf } from "@chimap/table/internal";
import type { Sample } from "./sample.js";

export interface PairFindings {
  /** Pairs of columns that say nearly the same, each in the order given. */
  duplicates: { first: string; second: string; strength: number }[];
  /** Whether two rare answers go together, which is how they come to make an axis. */
  rareTogether: boolean;
}

/** The usual bound for a rare category in MCA. */
export const RARE = 0.05;
/** Fewer rows than this agree by chance too easily. */
const LEAST_BASE = 30;
const MOST_LABELS = 60;
/** Recodes sit beside their originals or at the end, but all pairs of a very wide file would cost more than its analysis. */
const MOST_CATEGORIES = 3000;

export function examinePairs(sample: Sample, candidates: readonly string[]): PairFindings {
  let room = MOST_CATEGORIES;
  const names = candidates.filter(
    (name) => sample.has(name) && sample.column(name).size <= MOST_LABELS && (room -= sample.column(name).size) >= 0,
  );
  const columns = names.map(sample.column);
  const findings: PairFindings = { duplicates: [], rareTogether: false };
  if (columns.length < 2) return findings;
  const [burt] = crossColumns(columns, columns, [sample.counts]);
  const offsets = offsetsOf(columns.map(({ size }) => size));
  const cell = (j: number, k: number): number => burt[j * offsets[columns.length] + k];
  const answers = columns.map(({ labels }, q) =>
    [...labels.keys()].filter((i) => labels[i] !== null).map((i) => offsets[q] + i),
  );
  const cases = sample.counts ? sum(sample.counts) : sample.rowCount;
  const rare = answers.map((own) => own.filter((j) => cell(j, j) < RARE * cases));

  for (const [a, first] of names.entries())
    for (let b = a + 1; b < names.length; b++) {
      const values: number[] = [];
      for (const j of answers[a]) for (const k of answers[b]) values.push(cell(j, k));
      const table = contingency({ width: answers[b].length, values });
      const strength = table.n >= LEAST_BASE ? (correctedV(table) ?? 0) : 0;
      if (strength >= NEAR_DUPLICATE) findings.duplicates.push({ first, second: names[b], strength });
      // For two rare answers, this ratio is close to phi.
      else
        findings.rareTogether ||= rare[a].some((j) =>
          rare[b].some((k) => cell(j, k) >= 3 && cell(j, k) >= 0.4 * Math.sqrt(cell(j, j) * cell(k, k))),
        );
    }
  return findings;
}
