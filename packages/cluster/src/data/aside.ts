import script from "#scripts/fits";
import type { RunContext, Source, Steps } from "@chimap/plugin";
import { alongside } from "@chimap/table/threads";
import { preferredKs, type Judged } from "../choose/prefer.js";
import { start, type FitTask, type Stage } from "../jobs/fits.js";
import type { TypeTest } from "../types/test.js";
import type { Answers } from "./answers.js";
import type { Recall } from "./recall.js";

/** Long work, whose answer a study remembers. */
export interface Fit<Value = unknown> {
  recall: Recall;
  key: unknown;
  run(): Value;
  /** The same work for another thread. */
  task?: FitTask;
}

export function answerOf<Value>({ recall, key, run }: Fit<Value>): Value {
  return recall(key, run);
}

const job = { start, script };
/** With fewer answers, a fit is over before another thread would have started. */
const LEAST_ANSWERS = 50_000;

/** A thread pays where the caller has other work, or where a session runs often enough to keep it warm. */
export function threadPays(source: Source, { cells }: Answers, { meanwhile }: RunContext): boolean {
  return source.remember !== undefined && (source.reuse ?? meanwhile) !== undefined && cells.length >= LEAST_ANSWERS;
}

interface Fits {
  test?: Fit<TypeTest>;
  candidates?: Fit<Judged[]>;
  /** At each possible k. */
  searches: Map<number, Fit | undefined>;
}

/**
 * Has another thread do the fits, with the search at the k that they prefer, and remembers their answers. This one takes
 * other steps meanwhile, and gives theirs.
 */
export function* setAside<Value>(fits: Fits, meanwhile: () => Steps<Value>, { progress }: RunContext): Steps<Value> {
  const errand = {
    test: stageOf(fits.test),
    candidates: stageOf(fits.candidates),
    searches: new Map([...fits.searches].map(([k, search]) => [k, stageOf(search)])),
  };
  const [likeliest] = preferredKs([...fits.searches.keys()], errand.test.known, errand.candidates.known);
  if (![errand.test, errand.candidates, errand.searches.get(likeliest)].some((stage) => stage?.task))
    return yield* meanwhile();
  const [done, own] = yield* alongside(job, errand, meanwhile, () => progress("Finding segments"));
  remember(fits.test, done.test);
  remember(fits.candidates, done.candidates);
  remember(fits.searches.get(done.k), done.found);
  return own;
}

function stageOf<Value>(fit?: Fit<Value>): Stage<Value> {
  const known = remember(fit, undefined);
  return known ? { known } : { task: fit?.task };
}

/** What the study knows of a fit, once it has been offered this answer. */
function remember<Value>(fit: Fit<Value> | undefined, answer: Value | undefined): Value | undefined {
  return fit?.recall(fit.key, () => answer);
}
