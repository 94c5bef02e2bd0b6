import { reconstruct } from "@chimap/core";
import { coordinateFields, identityFields } from "@chimap/core/extend";
import {
  runOnTable,
  type AnalysisInput,
  type ApplyInput,
  type RunContext,
  type Source,
  type StepAnalysis,
  type Steps,
} from "@chimap/plugin";
import { applyOnTable } from "@chimap/plugin/internal";
import { columnTable, sum, toTable, type Data, type Model, type Result } from "@chimap/table";
import { describeClassifier } from "./describe.js";
import { fitClasses } from "./fit-classes.js";
import { parseClassifier } from "./model.js";
import { PLOTTED, surfaceOf } from "./on-map.js";
import { classifyNeeds, classifyOptions, type ClassifySettings } from "./options.js";
import { useClassifier, type Classifier } from "./outside.js";
import type { ClassifyResult } from "./result.js";
import { classifierScoring } from "./scoring.js";
import { settingOf } from "./setting.js";

export type ClassifyOptions = AnalysisInput<typeof classifyOptions> & { target: string };

export const classifyAnalysis: StepAnalysis<typeof classifyOptions, ClassifyResult> = {
  name: "classify",
  title: "A classifier on the map",
  description: "Predict one variable from the others, and draw the prediction on the MCA map.",
  examples: [
    ["credit.csv --target risk --positive bad --out risk.html", "Draw the probability of a bad loan on the map"],
    ["credit.csv --target risk --bin months=4 --save model.json", "Save a model that scores new rows"],
  ],
  options: classifyOptions,
  needs: classifyNeeds,
  tables: {
    classes: { kind: "summary", respondents: false },
    origin: { kind: "summary", respondents: false },
    coefficients: { kind: "summary", respondents: false },
    drivers: { kind: "summary", respondents: false },
    dimensions: { kind: "summary", respondents: false },
    categories: { kind: "summary", respondents: false },
    variables: { kind: "summary", respondents: false },
    axes: { kind: "summary", respondents: false },
    individuals: { kind: "detail", respondents: true },
    surface: { kind: "detail", respondents: false },
    region: { kind: "detail", respondents: false },
  },
  mainTables: ["individuals"],
  charts: ["classifier", "drivers", "map", "scree"],
  run: runClassify,
  describe: describeClassifier,
  report: { layouts: ["records"], order: 80, options: (given) => (given.target === undefined ? undefined : given) },
  scoring: (model) => classifierScoring(parseClassifier(model)),
};

/**
 * Logistic regression of `target` on the other variables, drawn on their MCA map. With `classifier`, that is drawn instead.
 * @example
 * ```js
 * import { classify } from "@chimap/classify";
 * const people = Array.from({ length: 60 }, (_, i) => ({ size: `s${i % 3}`, shift: `t${i % 4}`, late: i % 3 > i % 2 }));
 * console.log(classify(people, { target: "late" }).summary.auc);
 * ```
 */
export function classify(data: Data, options: ClassifyOptions, classifier?: Classifier): ClassifyResult {
  return runOnTable(
    { ...classifyAnalysis, run: (source, settings, context) => runClassify(source, settings, context, classifier) },
    toTable(data),
    options,
  );
}

/**
 * Scores new rows with a result's `model`, or the parsed JSON of a saved one.
 * @example
 * ```js
 * import { apply, classify } from "@chimap/classify";
 * const people = Array.from({ length: 60 }, (_, i) => ({ size: `s${i % 3}`, shift: `t${i % 4}`, late: i % 3 > i % 2 }));
 * const { model } = classify(people, { target: "late" });
 * console.log(apply(model, [{ size: "s2", shift: "t0" }]).tables.individuals);
 * ```
 */
export function apply(model: Model, data: Data, options?: ApplyInput): Result {
  return applyOnTable([classifyAnalysis], model, toTable(data), options);
}

function* runClassify(
  source: Source,
  options: ClassifySettings,
  context: RunContext,
  classifier?: Classifier,
): Steps<ClassifyResult> {
  const setting = yield* settingOf(source, options, context);
  const { map, rows, target } = setting;
  const found = classifier ? useClassifier(setting, classifier) : yield* fitClasses(setting, options, context);

  const known = sum(target.weights.filter((_, i) => target.labels[i] !== null));
  const classes = setting.positives.map((positive, c) => {
    const share = target.weights[positive] / known;
    return {
      label: String(target.labels[positive]),
      share,
      ...found.classes[c],
      baselineAccuracy: Math.max(share, 1 - share),
    };
  });
  const { label: positive, ...first } = classes[0];
  const { n, dims, totalInertia } = map.summary;
  const { dimensions, categories, variables, axes } = map.tables;
  const wantsSurface = dims >= PLOTTED && (context.wants("surface") || context.wants("region"));
  return {
    formatVersion: 1,
    analysis: "classify",
    summary: {
      n,
      target: target.name,
      positive,
      ...first,
      estimator: classifier ? null : options.estimator,
      folds: classifier ? null : options.folds,
      skill: found.skill ?? null,
      dims,
      totalInertia,
    },
    tables: {
      classes,
      origin: reconstruct(map.model, []),
      coefficients: found.coefficients,
      drivers: found.drivers,
      dimensions,
      categories,
      variables,
      axes,
      individuals: columnTable([
        ...identityFields(rows),
        ...(rows.weights ? [["weight", rows.weights] as const] : []),
        ["class", Array.from(setting.classes, (code) => target.labels[code])],
        ...coordinateFields(rows.coordinates),
        ...found.fields,
      ]),
      ...(wantsSurface ? surfaceOf(rows.coordinates, found.probabilitiesAt) : {}),
    },
    notes: [...setting.notes, ...found.notes],
    model: found.model,
  };
}
