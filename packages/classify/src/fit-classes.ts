import { modelHeader, type Field } from "@chimap/core/extend";
import { dot } from "@chimap/numeric";
import type { RunContext, Steps } from "@chimap/plugin";
import { finiteOrNull, type Note } from "@chimap/table";
import { estimate, type Estimates } from "./estimate.js";
import * as messages from "./messages.js";
import { type ClassifierModel } from "./model.js";
import type { ClassifySettings } from "./options.js";
import type { Performance } from "./performance.js";
import { logOddsOnMap } from "./plane.js";
import { logistic } from "./problem.js";
import { type Coefficient, type Driver } from "./result.js";
import { predictionFields } from "./scoring.js";
import type { Setting } from "./setting.js";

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
export function* fitClasses(setting: Setting, options: ClassifySettings, context: RunContext): Steps<Classification> {
  const { source, map, plane, target } = setting;
  const categories = map.model.variables.flatMap(({ recipe, categories: own }) =>
    own.map(({ label, share }) => ({ variable: recipe.name, label, share })),
  );
  if (categories.length > MAX_CATEGORIES)
    throw messages.tooManyCategories({ categories: categories.length, limit: MAX_CATEGORIES });

  // A study's report then repeats no fit that was made for the classifier alone.
  const key = ["classifier", options, categories, source.settings.questions, context.seed];
  const found =
    source.remember?.<Estimates | undefined>(key, () => undefined) ??
    (yield* estimate(setting, categories, options, context));
  const { fits, ranking, notes } = source.remember?.(key, () => found) ?? found;

  const others = target.labels.filter((label) => label !== null && label !== fits[0].label);
  const model: ClassifierModel = {
    ...modelHeader("classify"),
    map: map.model,
    target: target.name,
    estimator: options.estimator,
    otherwise: others.length === 1 ? others[0] : null,
    classes: fits.map(({ label, whole }) => ({
      label,
      intercept: whole.intercept,
      coefficients: [...whole.coefficients],
    })),
  };
  return {
    classes: fits.map(({ whole, performance }) => ({
      probabilityAtOrigin: logistic(whole.intercept + dot(whole.coefficients, plane.origin)),
      ...performance,
    })),
    probabilitiesAt: (positions) => logOddsOnMap(plane, fits[0].whole, positions, positions[0].length).map(logistic),
    fields: yield* predictionFields(source, model),
    coefficients: fits.flatMap(({ label, whole, errors }) =>
      categories.map((category, j) => ({
        class: label,
        ...category,
        coefficient: whole.coefficients[j],
        standardError: finiteOrNull(errors[j]),
      })),
    ),
    ...ranking,
    model,
    notes,
  };
}
