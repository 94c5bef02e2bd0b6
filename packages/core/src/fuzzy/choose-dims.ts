import { createRandom, distinctRows, type Random } from "@chimap/numeric";
import type { RunContext } from "@chimap/plugin";
import type { RowFacts } from "@chimap/source";
import { range, sum, type Codes, type Progress } from "@chimap/table";
import { takeRows } from "@chimap/table/internal";
import { countGappy, type GappyTable } from "./fill.js";
import { membershipAt, positionsOf } from "./gaps.js";
import { fitImputation } from "./iterate.js";

/** The choice is made on at most this many cases. */
const MOST_CASES = 5000;
const HIDDEN_SHARE = 0.05;
/** Small tables are tried several times, until about this many answers have been hidden. */
const ENOUGH_HIDDEN = 5000;
const MOST_TRIALS = 10;
/** Comparing errors needs no more precision than this. */
const TOLERANCE = 1e-3;

interface Sample {
  codes: Codes[];
  weights: Float64Array;
}

/** A sample with some answers hidden. */
interface Trial {
  table: GappyTable;
  truth: Codes[];
}

/** The number of axes, up to `most`, that best gives back answers that were hidden on purpose. */
export function chooseDims(
  codes: readonly Codes[],
  sizes: readonly number[],
  facts: RowFacts,
  most: number,
  { seed, progress }: RunContext,
): number {
  const random = createRandom(seed);
  const sample = drawCases(codes, sizes, facts, random);
  const hidden = HIDDEN_SHARE * sample.weights.length * sizes.length;
  const trials = range(Math.min(MOST_TRIALS, Math.ceil(ENOUGH_HIDDEN / hidden))).map(() =>
    hideAnswers(sample, sizes, random),
  );
  let best = { dims: 0, error: Infinity };
  // Past the best number the error rises, so two more are enough to try.
  for (let dims = 0; dims <= Math.min(most, best.dims + 2); dims++) {
    const error = sum(trials.map((trial) => errorOf(trial, dims, progress)));
    if (error < best.error) best = { dims, error };
  }
  return best.dims;
}

/** Evenly spaced cases in the order of their answers, so that neither the rows' order nor their counting matters. */
function drawCases(codes: readonly Codes[], sizes: readonly number[], facts: RowFacts, random: Random): Sample {
  const coded = codes.map((own, q) => ({ codes: own, size: sizes[q] + 1 }));
  const { columns, cases, caseWeights } = distinctRows(coded, range(codes[0].length), facts);
  const total = sum(cases);
  const picks = new Uint32Array(Math.min(MOST_CASES, Math.max(cases.length, Math.round(total))));
  const start = random();
  for (let i = 0, pattern = 0, passed = cases[0]; i < picks.length; i++) {
    while (passed <= ((i + start) * total) / picks.length && pattern + 1 < cases.length) passed += cases[++pattern];
    picks[i] = pattern;
  }
  return { codes: columns.map((column) => takeRows(column.codes, picks)), weights: takeRows(caseWeights, picks) };
}

function hideAnswers({ codes, weights }: Sample, sizes: readonly number[], random: Random): Trial {
  const shown = codes.map((own, q) => Uint16Array.from(own, (code) => (random() < HIDDEN_SHARE ? sizes[q] : code)));
  return { table: countGappy(shown, sizes, weights), truth: codes };
}

/** The weighted squared error of the memberships that stand in for the hidden answers. */
function errorOf({ table, truth }: Trial, dims: number, progress: Progress): number {
  const fit = fitImputation(table, dims, TOLERANCE, progress);
  if (!fit) return Infinity;
  const { gaps, masses, lackers } = table;
  const positions = positionsOf(gaps, fit.imputation);
  let error = 0;
  for (const [q, { rows }] of lackers.entries())
    for (const i of rows) {
      const answer = gaps.offsets[q] + truth[q][gaps.rows[i]];
      if (answer === gaps.offsets[q + 1]) continue;
      for (let j = gaps.offsets[q]; j < gaps.offsets[q + 1]; j++)
        error += masses[i] * (membershipAt(fit.imputation, positions, i, j) - Number(j === answer)) ** 2;
    }
  return error;
}
