import { dot, factorise } from "@chimap/numeric";
import type { Source } from "@chimap/plugin";
import { range, sum, type Progress } from "@chimap/table";
import type { Information } from "./information.js";
import type { Logistic } from "./logistic.js";
import type { Problem } from "./problem.js";
import { refit, type Training } from "./refit.js";
import type { Driver } from "./result.js";

/** A variable, or all those of a grid or a multi-select, by their positions. */
export interface Question {
  name: string;
  variables: number[];
}

export function questionsOf({ settings }: Source, names: readonly string[]): Question[] {
  const single = names.map((name, q) => ({ name, variables: [q] }));
  const left = new Set(names);
  const sets = (settings.questions ?? [])
    .map(({ name, columns }) => ({
      name,
      variables: columns.filter((column) => left.delete(column)).map((column) => names.indexOf(column)),
    }))
    .filter(({ variables }) => variables.length);
  const questions = [...sets, ...single.filter(({ name }) => left.has(name))];
  // Where one grid is all there is, its items are what can be compared.
  return questions.length > 1 ? questions : single;
}

export interface Validation {
  problem: Problem;
  cases: Float64Array;
  information: Information;
  /** For each fold, the share of each pattern that it holds, and the model that was fitted without it. */
  folds: readonly Float64Array[];
  models: readonly Logistic[];
  /** By how much clusters widen a standard error. */
  inflation: number;
}

/** On large data, only as many folds are refitted as hold this many patterns. The intervals are those of the cases that they hold. */
const ENOUGH_PATTERNS = 20_000;
/** The normal quantile of a 95% interval. */
const Z = 1.959964;

/**
 * What is lost without each question. Skill is the share of the log loss of always giving the base rate that a model
 * saves on cases that it has not seen. A question's own is the fall in skill when each fold's model is fitted again without it.
 */
export function rankDrivers(
  validation: Validation,
  questions: readonly Question[],
  progress: Progress,
): { skill: number; drivers: Driver[] } | undefined {
  const { design, weights, outcomes } = validation.problem;
  const used = validation.folds.slice(
    0,
    Math.max(2, Math.ceil((validation.folds.length * ENOUGH_PATTERNS) / design.rowCount)),
  );
  const heldWeight = sum(used.map((shares) => dot(shares, weights)));
  const positives = weights.map((weight, i) => weight * outcomes[i]);
  const rate = sum(used.map((shares) => dot(shares, positives))) / heldWeight;
  // The folds of a large file may hold no case of a very rare class.
  if (!(rate > 0 && rate < 1)) return undefined;
  const baseLoss = -(rate * Math.log(rate) + (1 - rate) * Math.log(1 - rate));
  const folds = used.map((shares, fold) => prepareFold(validation, shares, validation.models[fold], heldWeight));

  /** For each fold, the log loss of each pattern that it holds. */
  function lossesWithout(variables: readonly number[]): Float64Array[] {
    const kept = range(design.size).filter(
      (j) => !variables.some((q) => j >= design.offsets[q] && j < design.offsets[q + 1]),
    );
    const factor = factorise(validation.information.matrix, design.size, kept);
    return folds.map(({ training, projected, held }) => {
      const logOdds = refit(training, factor, projected);
      return Float64Array.from(held, (i) => softPlus(outcomes[i] ? -logOdds[i] : logOdds[i]));
    });
  }
  const meanOf = (values: Float64Array[]): number => sum(folds.map(({ masses }, fold) => dot(masses, values[fold])));
  const full = lossesWithout([]);
  const drivers = questions.map(({ name, variables }, done) => {
    progress("Ranking the questions", done / questions.length);
    const rises = lossesWithout(variables).map((losses, fold) =>
      losses.map((loss, i) => (loss - full[fold][i]) / baseLoss),
    );
    const skill = meanOf(rises);
    const variance = sum(
      folds.map(({ squares }, fold) =>
        dot(
          squares,
          rises[fold].map((rise) => (rise - skill) ** 2),
        ),
      ),
    );
    const standardError = validation.inflation * Math.sqrt(variance);
    return {
      question: name,
      variables: variables.length,
      skill,
      standardError,
      low: skill - Z * standardError,
      high: skill + Z * standardError,
    };
  });
  return { skill: 1 - meanOf(full) / baseLoss, drivers: drivers.sort((a, b) => b.skill - a.skill) };
}

interface Fold {
  training: Training;
  projected: Float64Array;
  /** The patterns that it holds, their shares of all the folds' weight, and the sums of their cases' squared shares. */
  held: number[];
  masses: Float64Array;
  squares: Float64Array;
}

/** Each pattern's leverage is added as half a positive and half a negative case, as Firth's penalty does, so that every refit is finite. */
function prepareFold(
  { problem, cases, information }: Validation,
  shares: Float64Array,
  model: Logistic,
  total: number,
): Fold {
  const { design, weights, outcomes } = problem;
  const { size, offsets } = design;
  const [negatives, positives] = [0, 1].map((outcome) =>
    weights.map(
      (weight, i) => (1 - shares[i]) * ((outcomes[i] === outcome ? weight : 0) + information.leverages[i] / 2),
    ),
  );
  // The first variable's categories carry the constant.
  const beta = model.coefficients.map((value, j) => (j < offsets[1] ? value + model.intercept : value));
  const held = range(shares.length).filter((i) => shares[i] > 0);
  return {
    training: { design, positives, negatives },
    projected: beta.map((_, j) => dot(beta, information.matrix.subarray(j * size, (j + 1) * size))),
    held,
    masses: Float64Array.from(held, (i) => (shares[i] * weights[i]) / total),
    squares: Float64Array.from(held, (i) => (shares[i] * (weights[i] / total) ** 2) / cases[i]),
  };
}

/** log(1 + exp(x)), without overflow. */
function softPlus(x: number): number {
  return Math.max(0, x) + Math.log1p(Math.exp(-Math.abs(x)));
}
