import type { RunContext, Steps } from "@chimap/plugin";
import type { Counts } from "@chimap/table";
import { possibleKs, type KRequest } from "../choose/k.js";
import { weighKs } from "../choose/weigh.js";
import type { Answers } from "../data/answers.js";
import { answerOf, type Fit } from "../data/aside.js";
import { recallFor, searchKey } from "../data/recall.js";
import type { Sample } from "../data/sample.js";
import type { Design } from "../design/design.js";
import { placeOnMap, type Placed } from "../explain/map.js";
import { poseProblem, type Problem } from "../mixture/problem.js";
import type { ClassFigures } from "../result.js";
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

/** All that comes before the fit to every row. */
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

  function* prepare(): Steps<Ground> {
    const pairs = yield* countPairs(design);
    const placed = yield* placeOnMap(withPairsCounted(design, pairs), sample, false, context);
    return { pairs, placed, problem: areAllSearched(answers) ? rows().problem : poseProblem(answers, options.prior) };
  }

  const choosing = { ...options, request, possible, compare, searchAt: search, prepare };
  const { test, candidates = [], order, ground } = yield* weighKs(design, answers, choosing, context);
  return { test, compared: candidates, order, ...ground, searchAt };
}
