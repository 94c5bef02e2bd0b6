import type { Job } from "./job.js";
import { startThread, threadLimit, type Thread, type Waiting } from "./thread.js";

const PATIENCE_MS = 60_000;
const WAIT_MS = 40;
/** A warm thread is worth waiting this long for. */
const LEFTOVER_MS = 300;

/** A job's threads are kept, as their code runs twice as fast the second time. Null is for a job whose thread failed. */
const idle = new WeakMap<object, Thread[] | null>();
/** The kept threads whose last task was given up, and may still be running. */
const owing = new WeakSet<Thread>();

/**
 * The results of a task, which another thread does, and of steps that this one takes meanwhile. Failing that, it does both.
 * `onWait` is called while it has only to wait, and may throw to stop.
 */
export function* alongside<Task, Result, Own>(
  job: Job<null, Task, Result>,
  task: Task,
  meanwhile: () => Waiting<Own>,
  onWait?: () => void,
): Waiting<[Result, Own]> {
  const kept = idle.get(job);
  const warm = yield* onceFree(kept?.pop());
  const thread = kept === null ? undefined : (warm ?? (yield* launch(job.script)));
  if (!thread) return [job.start(null)(task), yield* meanwhile()];
  thread.post(task);
  let reply, own;
  try {
    own = yield* meanwhile();
    for (let waited = 0; reply === undefined && waited < PATIENCE_MS; waited += WAIT_MS) {
      onWait?.();
      reply = yield* thread.receive(WAIT_MS);
    }
  } catch (error) {
    if (warm && reply === undefined) {
      owing.add(warm);
      keep(job, warm);
    } else thread.stop();
    throw error;
  }
  if (reply) keep(job, thread);
  else {
    thread.stop();
    idle.set(job, null);
  }
  return [reply ? (reply.result as Result) : job.start(null)(task), own];
}

function keep(job: object, thread: Thread): void {
  idle.set(job, [...(idle.get(job) ?? []), thread]);
}

function* onceFree(thread?: Thread): Waiting<Thread | undefined> {
  return thread && owing.delete(thread) ? yield* keptIf(thread, LEFTOVER_MS, Boolean) : thread;
}

function* launch(script: string): Waiting<Thread | undefined> {
  const thread = threadLimit() > 1 ? yield* startThread(script) : undefined;
  thread?.post(null);
  return thread && (yield* keptIf(thread, thread.launchMs, (reply) => reply === undefined));
}

/** The thread, if what it replies within this time passes. Otherwise it is stopped, as it is if the wait is aborted. */
function* keptIf(thread: Thread, patience: number, passes: (reply: unknown) => boolean): Waiting<Thread | undefined> {
  let isKept = false;
  try {
    isKept = passes(yield* thread.receive(patience));
    return isKept ? thread : undefined;
  } finally {
    if (!isKept) thread.stop();
  }
}
