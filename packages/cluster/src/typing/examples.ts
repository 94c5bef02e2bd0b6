import type { Random } from "@chimap/numeric";
import { wait, type Scoring, type Source, type Steps, type Variable } from "@chimap/plugin";
import { matchCategories, reopen, UNSEEN } from "@chimap/plugin/scoring";
import { binLabels, quantileCuts } from "@chimap/source";
import { option, range, selectNames, type Model, type Note } from "@chimap/table";
import { offsetsOf, takeRows } from "@chimap/table/internal";
import { pickCases } from "../choose/resample.js";
import { bestOf } from "../data/nearest.js";
import { takeCases } from "../data/patterns.js";
import { drawSample } from "../data/sample.js";
import * as refusals from "../messages/refusals.js";
import { SCORINGS } from "../scoring.js";
import type { TypingSettings } from "./options.js";
import type { Examples } from "./select.js";

/** A question as the tool asks it. */
interface Asked extends Pick<Variable, "recipe" | "labels"> {
  wording: string;
}

/** A model of segments of records, taken apart. */
interface Segmenter extends Pick<Scoring, "scores" | "rules"> {
  variables: readonly Pick<Variable, "recipe" | "labels">[];
  names: string[];
}

const MOST_CASES = 4000;
/** Nobody picks their age from a hundred steps: a number is asked in this many bands. */
const BANDS = 6;

export function segmenterOf(model: Model): Segmenter {
  const scoring = SCORINGS.get(model.analysis)?.(model);
  const output = scoring?.outputs.find(({ field }) => field === "clusterName");
  if (
    !scoring ||
    output?.type !== "argmax" ||
    !("variables" in scoring.terms) ||
    scoring.sumBy ||
    scoring.terms.numbers?.length
  )
    throw refusals.notTypable({ analysis: model.analysis });
  return {
    variables: scoring.terms.variables.map(({ recipe, labels }) => ({ recipe, labels: [...labels] })),
    scores: output.scores.map((score) => scoring.scores[score]),
    names: output.values.map(String),
    rules: scoring.rules,
  };
}

/** The rows' segments by the model, beside their answers to the questions that the tool may ask. */
export function* examplesOf(
  input: Source,
  segmenter: Segmenter,
  options: TypingSettings,
  seed: number,
  random: Random,
): Steps<{ examples: Examples; asked: Asked[]; notes: Note[] }> {
  const recipes = segmenter.variables.map(({ recipe }) => recipe);
  const names = recipes.map(({ name }) => name);
  const { source, notes } = yield* reopen(input, segmenter.rules ?? { filters: [], answered: [] }, recipes);
  const { maps, notes: unseen } = yield* matchCategories(source, segmenter.variables, options);
  const variables = yield* wait(source.variables(names));
  const known = offsetsOf(segmenter.variables.map(({ labels }) => labels.length));
  const scores = segmenter.scores.map(({ constant, values }) => ({
    constant,
    values: maps.flatMap((map, q) => map.map((code) => (code === UNSEEN ? 0 : values[known[q] + code]))),
  }));
  const { patterns } = yield* drawSample(source, variables, seed, 1);
  const picks = pickCases(patterns.cases, MOST_CASES, random);
  const cases = takeCases(patterns, picks);

  const allowed = options.ask ? selectNames(names, options.ask, option("ask"), "question") : names;
  const columns = variables.flatMap((variable, q) =>
    allowed.includes(variable.name) ? [{ q, ...askedAs(variable, segmenter.variables[q].labels, maps[q]) }] : [],
  );
  const width = columns.length;
  const offsets = Int32Array.from(offsetsOf(columns.map(({ labels }) => labels.length)));
  const cells = new Int32Array(cases.size * width).map((_, at) => {
    const { q, codes } = columns[at % width];
    return offsets[at % width] + codes[cases.cells[Math.floor(at / width) * cases.width + q] - cases.offsets[q]];
  });
  const silent = columns.flatMap(({ labels }) => labels.map((label) => label === null));
  const answers = { ...cases, width, offsets, cells, silent, votes: [], ordered: [] };
  const segments = takeRows(bestOf(patterns, scores).clusters, picks);
  return { examples: { answers, segments, k: scores.length }, asked: columns, notes: [...notes, ...unseen] };
}

/** The tool's labels, with a missing answer last, and its code for each of the variable's. */
function askedAs(variable: Variable, known: Variable["labels"], map: readonly number[]): Asked & { codes: number[] } {
  const { recipe, weights } = variable;
  const wording = variable.title ?? variable.name;
  const { cuts: steps = [] } = recipe;
  if (steps.length < 2 * BANDS) {
    const labels = [...known.filter((label) => label !== null), null];
    return { recipe, labels, wording, codes: map.map((code) => labels.indexOf(known[code] ?? null)) };
  }
  const stepOf = variable.labels.map((label) => binLabels(steps).indexOf(label ?? ""));
  const answered = range(stepOf.length).filter((code) => stepOf[code] >= 0);
  const firstSteps = quantileCuts(
    answered.map((code) => stepOf[code]),
    answered.map((code) => weights[code]),
    BANDS,
  );
  const cuts = firstSteps.map((step) => steps[step - 1]);
  const codes = stepOf.map((step) => (step < 0 ? cuts.length + 1 : firstSteps.filter((first) => first <= step).length));
  return { recipe: { ...recipe, cuts }, labels: [...binLabels(cuts), null], wording, codes };
}
