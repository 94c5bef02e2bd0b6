import type { Steps } from "@chimap/source";
import { nextTurn } from "@chimap/table/threads";

const BETWEEN_PAUSES_MS = 15;

/** `runAsync` with pauses. Steps on data in memory wait for nothing, so without them no event could abort the signal. */
export async function runUntilAborted<Value>(steps: Steps<Value>, signal: AbortSignal): Promise<Value> {
  let pausedAt = performance.now();
  async function answerTo(asked: unknown): Promise<unknown> {
    const answer = await asked;
    if (performance.now() - pausedAt > BETWEEN_PAUSES_MS) {
      await nextTurn();
      pausedAt = performance.now();
    }
    signal.throwIfAborted();
    return answer;
  }
  let step = steps.next();
  while (!step.done)
    step = await answerTo(step.value).then(
      (value) => steps.next(value),
      (error: unknown) => steps.throw(error),
    );
  return step.value;
}
