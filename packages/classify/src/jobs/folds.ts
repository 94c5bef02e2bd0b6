import { factorise, solve, type Factor } from "@chimap/numeric";
import { betaOf, designOf, type Design, type Logistic } from "../design/design.js";
import type { Layout } from "../design/layout.js";
import { times, together, type Work } from "../design/work.js";
import type { Information } from "../information.js";
import { refit, trainingOf } from "../refit.js";
import type { Submodel } from "../submodels.js";
import { fitLogistic, type Estimator } from "../logistic.js";
import { logOddsOnMap, type Plane } from "../plane.js";
import { tallyPredictions, type Tally } from "../performance.js";

export interface FoldSetting {
  layout: Layout;
  weights: Float64Array;
  /** For each fold, the share of each pattern that it holds. */
  folds: readonly Float64Array[];
  /** For each class, its outcomes and the model that all the rows give. */
  classes: readonly { outcomes: Uint8Array; whole: Logistic; information: Pick<Information, "matrix" | "leverages"> }[];
  estimator: Estimator;
  plane: Plane;
  coordinates: readonly Float64Array[];
}

export interface FoldTask {
  positive: number;
  fold: number;
}

export interface FoldFit {
  model: Logistic;
  full: Tally;
  onMap: Tally;
}

/** Fits a model without each of some folds, and scores it on that fold. */
export function start(
  setting: FoldSetting,
  design: Design = designOf(setting.layout),
  onPass?: () => void,
): (tasks: FoldTask[]) => FoldFit[] {
  const { weights, folds, classes, estimator, plane, coordinates } = setting;
  const factors: Factor[] = [];
  // With fewer cases, each has more leverage, and all together less information.
  const growth = folds.length / (folds.length - 1);
  /** A fold's fit with the leverages of the fit to all the rows. It inverts nothing, and saves rounds that do. */
  function* roughFit({ positive, fold }: FoldTask): Work<Float64Array> {
    const { outcomes, whole, information } = classes[positive];
    const factor = (factors[positive] ??= factorise(information.matrix, design.size));
    const leverages = information.leverages.map((leverage) => growth * leverage);
    const training = trainingOf({ weights, outcomes }, leverages, folds[fold]);
    const full: Submodel = {
      project: (beta) => beta,
      solve: (score) => solve(factor, score).map((value) => growth * value),
    };
    return (yield* refit(design, training, full, betaOf(design, whole))).beta;
  }
  function* fitWithout({ positive, fold }: FoldTask): Work<FoldFit> {
    const { outcomes } = classes[positive];
    const near = estimator === "firth" ? yield* roughFit({ positive, fold }) : undefined;
    const training = weights.map((weight, i) => weight * (1 - folds[fold][i]));
    const model = yield* fitLogistic({ design, outcomes, weights: training }, estimator, near);
    const held = weights.map((weight, i) => weight * folds[fold][i]);
    return {
      model,
      full: tallyPredictions(yield* times(betaOf(design, model)), 0, outcomes, held),
      onMap: tallyPredictions(logOddsOnMap(plane, model, coordinates, design.rowCount), 0, outcomes, held),
    };
  }
  return (tasks) => together(design, tasks.map(fitWithout), onPass);
}
