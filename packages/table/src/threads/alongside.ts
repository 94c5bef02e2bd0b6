import type { Job } from "./job.js";
import { startThread, threadLimit, type Thread, type Waiting } from "./thread.js";

const PATIENCE_MS = 60_000;
const WAIT_MS = 200;

/** A job's threads are kept, as their code runs twice as fast the second time. Null is for a job whose thread failed. */
const idle = new WeakMap<object, Thread[] | null>();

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
  const thread = kept === null ? undefined : (kept?.pop() ?? (yield* launch(job.script)));
  if (!thread) return [job.start(null)(task), yield* meanwhile()];
  thread.post(task);
  let reply;
  try {
    const own = yield* meanwhile();
    for (let waited = 0; reply === undefined && waited < PATIENCE_MS; waited += WAIT_MS) {
      onWait?.();
      reply = yield* thread.receive(WAIT_MS);
    }
    idle.set(job, reply ? [...(idle.get(job) ?? []), thread] : null);
    return [reply ? (reply.result as Result) : job.start(null)(task), own];
  } finally {
    if (!reply) thread.stop();
  }
}

function* launch(script: string): Waiting<Thread | undefined> {
  const thread = threadLimit() > 1 ? yield* startThread(script) : undefined;
  thread?.post(null);
  if (thread && (yield* thread.receive(thread.launchMs)) === undefined) return thread;
  thread?.stop();
  return undefined;
}
