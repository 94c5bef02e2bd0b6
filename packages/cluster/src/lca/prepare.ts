import type { RunContext, Steps } from "@chimap/plugin";
import type { Counts } from "@chimap/table";
import { possibleKs, type KRequest } from "../choose/k.js";
import { preferredKs } from "../choose/prefer.js";
import { weighKs } from "../choose/weigh.js";
import type { Answers } from "../data/answers.js";
import { answerOf, setAside, threadPays, type Fit } from "../data/aside.js";
import { recallFor, searchKey } from "../data/recall.js";
import type { Sample } from "../data/sample.js";
import type { Design } from "../design/design.js";
import { placeOnMap, type Placed } from "../explain/map.js";
import { poseProblem, type Problem } from "../mixture/problem.js";
import type { ClassFigures } from "../result.js";
import { typesToFind } from "../types/find.js";
import type { TypeTest } from "../types/test.js";
import { areAllSearched, compareClasses, findClasses, searchRows } from "./find.js";
import type { LcaSettings } from "./options.js";
import { countPairs, withPairsCounted } from "./pairs.js";

interface Choice {
  test?: TypeTest;
  compared: ClassFigures[];
  /** The values of k, the best first. */
  order: number[];
}

/** What does not depend on the classes. */
interface Ground {
  /** Of the whole sample. */
  problem: Problem;
  pairs: Counts;
  placed: Placed;
}

/** All that comes before the fit to every row. Where threads pay, they do the longest parts, and the rest is done meanwhile. */
export function* prepareFits(
  design: Design,
  sample: Sample,
  answers: Answers,
  request: KRequest,
  options: LcaSettings,
  context: RunContext,
): Steps<Choice & Ground & { searchAt(k: number): ReturnType<typeof findClasses> }> {
  const { seed } = context;
  const possible = possibleKs(request, answers.size, design.totals.cases);
  const recall = recallFor(design, answers, seed);
  let searched: ReturnType<typeof searchRows> | undefined;
  const rows = (): ReturnType<typeof searchRows> => (searched ??= searchRows(answers, options, seed));
  const search = (k: number): Fit<ReturnType<typeof findClasses>> => ({
    recall,
    key: ["classes", searchKey(options), k],
    task: { classes: { answers, k, options, seed } },
    run: () => findClasses(rows(), k, options, context),
  });
  const searchAt = (k: number): ReturnType<typeof findClasses> => answerOf(search(k));
  const compare = (ks: number[]): Fit<ClassFigures[]> => ({
    recall,
    key: ["figures", options.prior, ks, request.asked],
    task: { figures: { answers, ks, asked: request.asked, options, seed } },
    run: () => compareClasses(rows().problem, ks, request.asked, context),
  });

  function* choose(): Steps<Choice> {
    const {
      test,
      ks,
      candidates = [],
    } = yield* weighKs(design, answers, { ...options, request, possible, compare }, context);
    const byBic = (k: number): number => -(candidates.find((one) => one.k === k)?.bic ?? Number.MAX_VALUE);
    return { test, compared: candidates, order: preferredKs(ks, test, byBic) };
  }

  function* survey(): Steps<Ground> {
    const pairs = yield* countPairs(design);
    const placed = yield* placeOnMap(withPairsCounted(design, pairs), sample, false, context);
    return { pairs, placed, problem: areAllSearched(answers) ? rows().problem : poseProblem(answers, options.prior) };
  }

  if (!threadPays(design.source, answers, context)) return { ...(yield* choose()), ...(yield* survey()), searchAt };
  const surveyWhileSearching = (k: number): Steps<Ground> => setAside([search(k)], survey, context);
  if (request.compare || !options.judge) {
    const choice = yield* choose();
    return { ...choice, ...(yield* surveyWhileSearching(choice.order[0])), searchAt };
  }
  // With k given, the search need not wait for the test.
  const types = typesToFind(design, answers, context);
  if (context.meanwhile) yield* setAside([types, search(possible[0])], context.meanwhile, context);
  const ground = yield* setAside([types], () => surveyWhileSearching(possible[0]), context);
  return { ...(yield* choose()), ...ground, searchAt };
}
