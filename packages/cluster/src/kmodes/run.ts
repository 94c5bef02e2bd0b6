import { identityFields } from "@chimap/core/extend";
import type { RunContext, Source, Steps } from "@chimap/plugin";
import { columnTable } from "@chimap/table";
import type { Candidate } from "../choose/compare.js";
import { firstLargeEnough } from "../choose/floor.js";
import { parseK, possibleKs } from "../choose/k.js";
import { markChosen } from "../choose/prefer.js";
import { weighKs } from "../choose/weigh.js";
import type { Answers } from "../data/answers.js";
import type { Fit } from "../data/aside.js";
import { recallFor, searchKey } from "../data/recall.js";
import { drawSample } from "../data/sample.js";
import { answersOf, isPlain } from "../design/basis.js";
import { designSegments, type Design } from "../design/design.js";
import { conclude } from "../explain/conclude.js";
import { mapClusters, placeOnMap, type Placed } from "../explain/map.js";
import { assignRows, clusterFields } from "../membership.js";
import * as messages from "../messages/notes.js";
import type { KmodesResult } from "../result.js";
import { byModes } from "./by-modes.js";
import { byPrototypes } from "./by-prototypes.js";
import { compareKs } from "./compare.js";
import { givenModes } from "./given.js";
import type { KmodesSettings } from "./options.js";

const MOST_CATEGORIES = 20_000;

export function* runKmodes(input: Source, options: KmodesSettings, context: RunContext): Steps<KmodesResult> {
  const design = yield* designSegments(input, options, MOST_CATEGORIES);
  const { source, active, totals, basis } = design;
  const given = yield* givenModes(source, active, options);
  const request = parseK(given ? String(given.length) : options.k);
  const sample = yield* drawSample(source, active, context.seed, request.least);
  const possible = possibleKs(request, sample.patterns.size, totals.cases);
  const answers = answersOf(sample.patterns, basis);

  const plain = isPlain(basis) && !options.passive?.length && options.missing !== "passive";
  const missingCounts = plain || options.missing === "category";
  const fitted = missingCounts ? withMissingAsAnswers(answers, design) : answers;
  const way = plain
    ? byModes(design, sample, given, options, context)
    : byPrototypes(design, fitted, given, { ...options, floor: request.automatic }, context);
  const recall = recallFor(design, fitted, context.seed);
  function compare(ks: number[]): Fit<Candidate[]> {
    const measures = plain ? undefined : basis.measures;
    const candidates = { answers: fitted, measures, ks, cases: totals.cases, seed: context.seed };
    const key = ["candidates", searchKey(options), ks];
    return { recall, key, task: { candidates }, run: () => compareKs(candidates, context.progress) };
  }
  const prepare = (): Steps<Placed> => placeOnMap(design, sample, missingCounts, context);
  const choosing = { ...options, request, possible, compare, searchAt: way.searchAt, prepare };
  const { test, candidates, order, ground: placed } = yield* weighKs(design, answers, choosing, context);
  const fit = yield* firstLargeEnough(order, request, way.fitAt);
  const k = fit.scores.length;

  const found = { ...fit, sample, test, missingCounts };
  const { names, verdict, tables, notes, model } = yield* conclude(design, found, options);
  const map = mapClusters(placed, found);
  const rows = context.wants("individuals") ? yield* assignRows(source, active, fit.scores) : undefined;
  if (missingCounts && active.some(({ labels }) => labels.includes(null))) notes.push(messages.missingCategory());
  return {
    formatVersion: 1,
    analysis: "kmodes",
    summary: { n: totals.cases, k, ...fit.figures, ...verdict },
    tables: {
      ...tables,
      candidates: markChosen(candidates, k),
      individuals:
        rows && columnTable([...identityFields(rows), ...clusterFields(rows.groups, names), ...(map.fields ?? [])]),
      ...map.tables,
    },
    notes: [...notes, ...(map.notes ?? [])],
    model,
  };
}

/** A missing rating or number stays silent: it has no place on the scale. */
function withMissingAsAnswers(answers: Answers, { active, basis }: Design): Answers {
  const counted = active.flatMap(({ labels }, q) =>
    labels.map((label) => label === null && !basis.measures.some(({ variable }) => variable === q)),
  );
  return { ...answers, silent: answers.silent.map((silent, j) => silent && !counted[j]) };
}
