import { covarianceOf } from "@chimap/source";
import { range, sum } from "@chimap/table";
import { fTail } from "../distributions/tails.js";
import { scoreTest, type Sample, type ScoreTest } from "../inference/grouped-tests.js";

export type PairedTestName = "mcnemar" | "mcnemar-exact" | "cochran-q" | "marginal-homogeneity";

export interface PairedTest extends ScoreTest {
  test: PairedTestName | null;
  /** The cases that answered every question, and those of them that did not give the same answer to all. */
  n: number;
  changed: number;
  /** Each question's weighted share of each answer. */
  shares: number[][];
}

/** With fewer changes than this, McNemar's test is the exact binomial one. */
const FEW_CHANGES = 25;
/** Any other test needs this many changes, at their effective size, and two for each degree of freedom. */
const LEAST_CHANGES = 10;

/**
 * Tests that the same people's answers to several questions have the same shares. It is the Mantel-Haenszel test with a
 * layer for each person, of which McNemar's, Cochran's Q and Stuart and Maxwell's are cases. `answers` has, for each
 * question, each group's answer from 0 to `size`, or -1.
 */
export function pairedTest({ design, sums }: Sample, answers: readonly Int32Array[], size: number): PairedTest {
  const complete = range(sums.weights.length).filter((group) => answers.every((own) => own[group] >= 0));
  const changing = complete.filter((group) => answers.some((own) => own[group] !== answers[0][group]));
  const over = (groups: number[], amounts: Float64Array): number => sum(groups.map((group) => amounts[group]));
  const n = over(complete, sums.cases);
  const changed = over(changing, sums.cases);
  const scale = n / over(complete, sums.weights);
  const shares = answers.map((own) =>
    range(size).map(
      (k) =>
        (over(
          complete.filter((group) => own[group] === k),
          sums.weights,
        ) *
          scale) /
        n,
    ),
  );

  // The last question and the last answer follow from the others.
  const count = answers.length;
  const free = range(count - 1).flatMap((q) => range(size - 1).map((k) => ({ q, k })));
  const ownShares = (group: number): number[] =>
    range(size).map((k) => answers.filter((own) => own[group] === k).length / count);
  const deviationsOf = (group: number): number[] => {
    const own = ownShares(group);
    return free.map(({ q, k }) => Number(answers[q][group] === k) - own[k]);
  };
  const deviations = new Float64Array(free.length);
  const spread = new Float64Array(size * size);
  for (const group of changing) {
    const weight = sums.weights[group] * scale;
    const own = ownShares(group);
    deviationsOf(group).forEach((value, at) => (deviations[at] += weight * value));
    for (const k of range(size))
      for (const l of range(size)) spread[k * size + l] += weight * own[k] * (Number(k === l) - own[l]);
  }
  const simple = Float64Array.from(
    free.flatMap((a) => free.map((b) => ((count * Number(a.q === b.q) - 1) / (count - 1)) * spread[a.k * size + b.k])),
  );
  const isComplete = new Set(complete);
  const actual = design.weighted
    ? covarianceOf(design, sums, free.length, (group, add) => {
        if (isComplete.has(group))
          deviationsOf(group).forEach((value, at) => add(at, (value - deviations[at] / n) * scale));
      })
    : undefined;
  const found = { ...scoreTest(deviations, simple, actual), n, changed, shares };

  if (
    free.length === 1 &&
    !design.weighted &&
    changed < FEW_CHANGES &&
    changing.every((group) => Number.isInteger(sums.cases[group]))
  )
    return {
      ...found,
      test: "mcnemar-exact",
      pValue: signTest(Math.round(changed / 2 - Math.abs(deviations[0])), changed),
    };
  const effective = over(changing, sums.weights) ** 2 / over(changing, sums.squares);
  if (found.pValue === null || !(effective >= Math.max(LEAST_CHANGES, 2 * found.df)))
    return { ...found, test: null, pValue: null };
  if (size > 2) return { ...found, test: "marginal-homogeneity" };
  return { ...found, test: count > 2 ? "cochran-q" : "mcnemar" };
}

/** Twice the chance of so few heads in so many tosses. The binomial's tail is that of an F ratio. */
function signTest(fewer: number, tosses: number): number {
  if (2 * fewer >= tosses) return 1;
  return Math.min(1, 2 * fTail((tosses - fewer) / (fewer + 1), 2 * (fewer + 1), 2 * (tosses - fewer)));
}
