import { rowsWhere } from "@chimap/table/internal";
import { betaOf, designOf, type Design, type Logistic } from "../design/design.js";
import type { Layout } from "../design/layout.js";
import { together, type Work } from "../design/work.js";
import type { Information } from "../information.js";
import { refit, trainingOf, type Point } from "../refit.js";
import { submodelsOf } from "../submodels.js";

export interface DriverSetting {
  layout: Layout;
  outcomes: Uint8Array;
  weights: Float64Array;
  information: Pick<Information, "matrix" | "leverages">;
  /** For each fold, the share of each pattern that it holds, and the model that was fitted without it. */
  folds: readonly Float64Array[];
  models: readonly Logistic[];
}

/** For each of some sets of variables, and each fold: the log loss of each pattern that it holds, once the set is left out. */
export function start(
  setting: DriverSetting,
  design: Design = designOf(setting.layout),
  onPass?: () => void,
): (sets: number[][]) => Float64Array[][] {
  const { outcomes, information } = setting;
  const without = submodelsOf(information.matrix, design.size);
  const folds = setting.folds.map((shares, fold) => ({
    training: trainingOf(setting, information.leverages, shares),
    beta: betaOf(design, setting.models[fold]),
    held: heldPatterns(shares),
  }));
  function* refits(sets: readonly number[][]): Generator<Work<Float64Array>> {
    for (const variables of sets) {
      const submodel = without(variables.flatMap((q) => design.places[q]).filter((j) => j >= 0));
      for (const { training, beta, held } of folds) yield lossesOf(refit(design, training, submodel, beta), held);
    }
  }
  function* lossesOf(fit: Work<Point>, held: Uint32Array): Work<Float64Array> {
    const { logOdds } = yield* fit;
    return Float64Array.from(held).map((i) => softPlus(outcomes[i] ? -logOdds[i] : logOdds[i]));
  }
  return (sets) => {
    const losses = together(design, refits(sets), onPass);
    return sets.map(() => losses.splice(0, folds.length));
  };
}

export function heldPatterns(shares: Float64Array): Uint32Array {
  return rowsWhere(shares.length, (i) => shares[i] > 0);
}

/** log(1 + exp(x)), without overflow. */
function softPlus(x: number): number {
  return Math.max(0, x) + Math.log1p(Math.exp(-Math.abs(x)));
}
