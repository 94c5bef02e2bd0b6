import { mcaScores, ownCategories } from "@chimap/core/extend";
import { wait, type RunContext, type Steps } from "@chimap/plugin";
import { isWeighted } from "@chimap/source";
import { quote, sum, type Label, type Note } from "@chimap/table";
import { scoreColumns } from "@chimap/table/internal";
import { categoryTotals, designOf } from "./design/design.js";
import { together, type Work } from "./design/work.js";
import { questionsOf, rankDrivers } from "./drivers.js";
import { informationAt, standardErrors, type Information } from "./information.js";
import { fitLogistic, type LogisticFit } from "./logistic.js";
import * as messages from "./messages.js";
import { PLOTTED } from "./on-map.js";
import type { ClassifySettings } from "./options.js";
import { readPatterns } from "./patterns.js";
import type { Performance } from "./performance.js";
import type { Problem } from "./problem.js";
import type { Driver } from "./result.js";
import type { Setting } from "./setting.js";
import { crossValidate, dealFolds } from "./validate.js";

/** All that takes long, as plain data. */
export interface Estimates {
  fits: { label: string; whole: LogisticFit; errors: number[]; performance: Performance }[];
  ranking?: { skill: number; drivers: Driver[] };
  notes: Note[];
}

/** One class against the rest, from all the rows. */
interface WholeFit {
  label: string;
  outcomes: Uint8Array;
  whole: LogisticFit;
  errors: number[];
  information: Pick<Information, "matrix" | "leverages">;
  notes: Note[];
}

/** With fewer, some mix of the answers can part the classes whatever they are (Cover, 1965). */
const LEAST_CASES_A_PARAMETER = 2;

export function* estimate(
  setting: Setting,
  categories: readonly { variable: string; label: Label }[],
  { estimator, folds: foldCount }: ClassifySettings,
  { seed, progress }: RunContext,
): Steps<Estimates> {
  const { map, plane, target } = setting;
  const { layout, classes, cases, weights } = yield* readPatterns(setting);
  const design = designOf(layout);
  const folds = dealFolds(cases, foldCount, seed);
  const maps = ownCategories(map.model);
  const coordinates = scoreColumns(
    design.variables,
    mcaScores(map.model, maps).axes.slice(0, PLOTTED),
    design.rowCount,
  );

  const { source } = setting;
  const inflation = Math.sqrt((yield* wait(source.totals())).effectiveSize / map.summary.effectiveSize);
  const labels = setting.positives.map((positive) => String(target.labels[positive]));
  const problems = setting.positives.map((positive) => ({
    design,
    weights,
    outcomes: new Uint8Array(classes.length).map((_, i) => Number(classes[i] === positive)),
  }));
  function* fitWhole(problem: Problem, c: number): Work<WholeFit> {
    const whole = yield* fitLogistic(problem, estimator);
    const separated = estimator === "ml" ? separatedCategories(problem).map((j) => categories[j]) : [];
    const notes: Note[] = [];
    if (separated.length) notes.push(messages.separation({ class: labels[c], categories: separated }));
    else if (!whole.converged) notes.push(messages.notConverged({ class: labels[c], estimator }));
    const information = yield* informationAt(problem, whole);
    const errors = yield* standardErrors(problem, information, isWeighted(source.settings) ? cases : undefined);
    const { matrix, leverages } = information;
    return { label: labels[c], outcomes: problem.outcomes, whole, errors, information: { matrix, leverages }, notes };
  }
  const task = `Fitting ${labels.length > 1 ? "each class" : quote(labels[0])}`;
  const fits = together(design, problems.map(fitWhole), () => progress(task));
  const starts = fits.map(({ outcomes, whole, information }) => ({ outcomes, whole, information }));
  const foldSetting = { layout, weights, folds, classes: starts, estimator, plane, coordinates };
  const validated = yield* crossValidate(design, foldSetting, progress);

  const questions = questionsOf(
    source,
    map.model.variables.map(({ recipe }) => recipe.name),
  );
  const [{ outcomes, information }] = fits;
  const validation = { layout, weights, cases, outcomes, information, folds, models: validated[0].models, inflation };
  const ranks = validated[0].performance.auc !== null;
  const counts = { cases: sum(cases), parameters: design.size };
  const isOverfitted = counts.cases < LEAST_CASES_A_PARAMETER * counts.parameters;
  return {
    fits: fits.map(({ label, whole, errors }, c) => ({
      label,
      whole,
      errors: errors.map((error) => inflation * error),
      performance: validated[c].performance,
    })),
    ranking: ranks ? yield* rankDrivers(design, validation, questions, progress) : undefined,
    notes: [...(isOverfitted ? [messages.fewCases(counts)] : []), ...fits.flatMap(({ notes }) => notes)],
  };
}

/** The categories whose cases all have one outcome. */
function separatedCategories({ design, outcomes, weights }: Problem): number[] {
  const [negatives, positives] = [0, 1].map((outcome) =>
    categoryTotals(
      design,
      weights.map((weight, i) => (outcomes[i] === outcome ? weight : 0)),
    ).flatMap((totals) => [...totals]),
  );
  return [...negatives.keys()].filter((j) => (negatives[j] === 0) !== (positives[j] === 0));
}
