import { createRandom } from "@chimap/numeric";
import { asModel, type RunContext, type Source, type Steps } from "@chimap/plugin";
import { range, sum, type Score } from "@chimap/table";
import { tally } from "@chimap/table/internal";
import * as messages from "../messages/notes.js";
import * as refusals from "../messages/refusals.js";
import { scorecardOf } from "../models/scorecard.js";
import { examplesOf, segmenterOf } from "./examples.js";
import type { TypingSettings } from "./options.js";
import type { TypingResult } from "./result.js";
import type { Examples, Rule } from "./select.js";
import { FOLDS, validateLengths } from "./validate.js";

const USUAL_LONGEST = 20;
/** Where no length reaches the accuracy asked for, the shortest that is within this of the best is taken. */
const NEARLY = 0.01;
/** Points are whole numbers, so that a sheet, a query and a pencil all add them up alike. */
const POINTS_PER_LOGIT = 100;

export function* runTyping(
  input: Source,
  options: TypingSettings,
  { seed, progress }: RunContext,
): Steps<TypingResult> {
  const segmenter = segmenterOf(asModel(options.model));
  const random = createRandom(seed);
  const { examples, asked, notes } = yield* examplesOf(input, segmenter, options, seed, random);
  const { answers, segments, k } = examples;
  if (answers.size < FOLDS * k) throw refusals.tooFewToType({ cases: answers.size, least: FOLDS * k });
  if (options.length !== undefined && options.length > asked.length)
    throw refusals.toolTooLong({ length: options.length, questions: asked.length });

  const lengths = validateLengths(examples, Math.max(USUAL_LONGEST, options.length ?? 0), random, progress);
  const best = Math.max(...lengths.map(({ accuracy }) => accuracy));
  const enough = best >= options.accuracy ? options.accuracy : best - NEARLY;
  const length = options.length ?? 1 + lengths.findIndex(({ accuracy }) => accuracy >= enough);
  if (options.length === undefined && best < options.accuracy)
    notes.push(messages.accuracyNotReached({ wanted: options.accuracy, best, longest: lengths.length }));

  const { rule, accuracy, bySegment } = lengths[length - 1];
  const active = rule.questions.map((q) => asked[q]);
  const minAnswered = Math.ceil(length / 2);
  const rules = {
    ...segmenter.rules,
    filters: [...(segmenter.rules?.filters ?? [])],
    answered: [{ variables: active.map(({ recipe }) => recipe.name), atLeast: minAnswered }],
  };
  const model = scorecardOf("typing", { rules, active }, inPoints(rule, examples), segmenter.names);
  const sizes = tally(segments, k, answers.weights);
  return {
    formatVersion: 1,
    analysis: "typing",
    summary: { n: answers.size, k, length, minAnswered, accuracy, baseline: Math.max(...sizes) / sum(sizes) },
    tables: {
      lengths: lengths.map((one, i) => ({
        length: i + 1,
        variable: asked[one.rule.questions[i]].recipe.name,
        accuracy: one.accuracy,
        leastAccuracy: Math.min(...one.bySegment.filter((share) => share !== null)),
        chosen: i + 1 === length,
      })),
      recall: model.names.map((name, c) => ({
        cluster: c + 1,
        name,
        accuracy: bySegment[c],
        start: model.constants[c],
      })),
      points: model.variables.flatMap(({ labels, points }, q) =>
        labels.flatMap((label, code) =>
          label === null
            ? []
            : points[code].map((own, c) => ({
                item: q + 1,
                question: active[q].wording,
                label,
                cluster: c + 1,
                points: own,
              })),
        ),
      ),
    },
    notes,
    model,
  };
}

/** Only differences between segments matter, so each answer gives the least favoured segment 0. */
function inPoints({ questions, constants, coefficients }: Rule, { answers: { offsets }, k }: Examples): Score[] {
  const pointsOf = (logits: Float64Array): Float64Array =>
    logits.map((logit) => Math.round(POINTS_PER_LOGIT * (logit - Math.min(...logits))));
  const categories = questions.flatMap((q) => range(offsets[q + 1] - offsets[q]).map((code) => offsets[q] + code));
  const points = categories.map((j) => pointsOf(coefficients.subarray(j * k, (j + 1) * k)));
  return Array.from(pointsOf(constants), (constant, c) => ({ constant, values: points.map((own) => own[c]) }));
}
