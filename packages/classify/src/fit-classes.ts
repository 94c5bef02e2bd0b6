import { mcaScores, modelHeader, ownCategories, type Field } from "@chimap/core/extend";
import { dot } from "@chimap/numeric";
import { wait, type RunContext, type Steps } from "@chimap/plugin";
import { isWeighted } from "@chimap/source";
import { finiteOrNull, quote, type Note } from "@chimap/table";
import { scoreColumns } from "@chimap/table/internal";
import { transposeTimes } from "./design.js";
import { questionsOf, rankDrivers } from "./drivers.js";
import { informationAt, standardErrors } from "./information.js";
import { fitLogistic } from "./logistic.js";
import * as messages from "./messages.js";
import { type ClassifierModel } from "./model.js";
import { logOddsOnMap, PLOTTED } from "./on-map.js";
import type { ClassifySettings } from "./options.js";
import { readPatterns } from "./patterns.js";
import { logistic, type Problem } from "./problem.js";
import { type Coefficient, type Driver } from "./result.js";
import { predictionFields } from "./scoring.js";
import type { Setting } from "./setting.js";
import { crossValidate, dealFolds, type Performance } from "./validate.js";

/** What a classifier, ours or the caller's, adds to the setting. */
export interface Classification {
  /** For each of the setting's positive classes. */
  classes: (Performance & { probabilityAtOrigin: number })[];
  /** The first class's probability at positions on the map, given as one array an axis. */
  probabilitiesAt(positions: Float64Array[]): Float64Array;
  fields: Field[];
  coefficients?: Coefficient[];
  skill?: number;
  drivers?: Driver[];
  model?: ClassifierModel;
  notes: Note[];
}

/** Each round of each fold inverts a matrix of this order. */
const MAX_CATEGORIES = 1000;

/** Logistic regression of each positive class against the rest, cross-validated. */
export function* fitClasses(
  setting: Setting,
  { estimator, folds: foldCount }: ClassifySettings,
  { seed, progress }: RunContext,
): Steps<Classification> {
  const { map, plane, target } = setting;
  const categories = map.model.variables.flatMap(({ recipe, categories: own }) =>
    own.map(({ label, share }) => ({ variable: recipe.name, label, share })),
  );
  if (categories.length > MAX_CATEGORIES)
    throw messages.tooManyCategories({ categories: categories.length, limit: MAX_CATEGORIES });
  const { design, classes, cases, weights } = yield* readPatterns(setting);
  const folds = dealFolds(cases, foldCount, seed);
  const maps = ownCategories(map.model);
  const coordinates = scoreColumns(design.columns, mcaScores(map.model, maps).axes.slice(0, PLOTTED), design.rowCount);

  const { source } = setting;
  const inflation = Math.sqrt((yield* wait(source.totals())).effectiveSize / map.summary.effectiveSize);
  const fits = setting.positives.map((positive) => {
    const label = String(target.labels[positive]);
    const outcomes = Uint8Array.from(classes, (own) => Number(own === positive));
    const problem = { design, weights, outcomes, onRound: () => progress(`Fitting ${quote(label)}`) };
    const whole = fitLogistic(problem, estimator);
    const separated = estimator === "ml" ? separatedCategories(problem).map((j) => categories[j]) : [];
    const notes: Note[] = [];
    if (separated.length) notes.push(messages.separation({ class: label, categories: separated }));
    else if (!whole.converged) notes.push(messages.notConverged({ class: label, estimator }));
    const { performance, models } = crossValidate(
      problem,
      folds,
      { estimator, whole, progress },
      { plane, coordinates },
    );
    const information = informationAt(problem, whole);
    const errors = standardErrors(problem, information, isWeighted(source.settings) ? cases : undefined);
    return {
      label,
      whole,
      errors: errors.map((error) => error * inflation),
      validation: { problem, cases, information, folds, models, inflation },
      notes,
      performance,
    };
  });
  const others = target.labels.filter((label) => label !== null && label !== fits[0].label);
  const model: ClassifierModel = {
    ...modelHeader("classify"),
    map: map.model,
    target: target.name,
    estimator,
    otherwise: others.length === 1 ? others[0] : null,
    classes: fits.map(({ label, whole }) => ({
      label,
      intercept: whole.intercept,
      coefficients: [...whole.coefficients],
    })),
  };
  const questions = questionsOf(
    source,
    map.model.variables.map(({ recipe }) => recipe.name),
  );
  const ranks = fits[0].performance.auc !== null;
  return {
    classes: fits.map(({ whole, performance }) => ({
      probabilityAtOrigin: logistic(whole.intercept + dot(whole.coefficients, plane.origin)),
      ...performance,
    })),
    probabilitiesAt: (positions) => logOddsOnMap(plane, fits[0].whole, positions, positions[0].length).map(logistic),
    fields: yield* predictionFields(setting.source, model),
    coefficients: fits.flatMap(({ label, whole, errors }) =>
      categories.map((category, j) => ({
        class: label,
        ...category,
        coefficient: whole.coefficients[j],
        standardError: finiteOrNull(errors[j]),
      })),
    ),
    ...(ranks && rankDrivers(fits[0].validation, questions, progress)),
    model,
    notes: fits.flatMap(({ notes }) => notes),
  };
}

/** The categories whose cases all have one outcome. */
function separatedCategories({ design, outcomes, weights }: Problem): number[] {
  const [negatives, positives] = [0, 1].map((outcome) =>
    transposeTimes(
      design,
      weights.map((weight, i) => (outcomes[i] === outcome ? weight : 0)),
    ),
  );
  return [...negatives.keys()].filter((j) => (negatives[j] === 0) !== (positives[j] === 0));
}
