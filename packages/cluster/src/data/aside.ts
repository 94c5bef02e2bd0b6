import script from "#scripts/fits";
import type { RunContext, Source, Steps } from "@chimap/plugin";
import { alongside } from "@chimap/table/threads";
import type { Answers } from "./answers.js";
import type { Recall } from "./recall.js";
import { start, type FitTask } from "../jobs/fits.js";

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

/** Has another thread do the fits, and remembers their answers. This one takes other steps meanwhile, and gives theirs. */
export function* setAside<Value>(
  fits: readonly Fit[],
  meanwhile: () => Steps<Value>,
  { progress }: RunContext,
): Steps<Value> {
  const open = fits.filter(({ recall, key, task }) => task && !recall<unknown>(key, () => undefined));
  const tasks = open.map(({ task }) => task as FitTask);
  if (!tasks.length) return yield* meanwhile();
  const [answers, own] = yield* alongside(job, tasks, meanwhile, () => progress("Finding segments"));
  for (const [i, { recall, key }] of open.entries()) recall(key, () => answers[i]);
  return own;
}
