import { shallowRef } from "vue";
import type { Abandon, Fault, Jobs, Progress, Reply } from "./protocol.js";

export type Outcome<Value> = { value: Value } | { fault: Fault } | { cancelled: true };
export type ValueOf<Name extends keyof Jobs> = Awaited<ReturnType<Jobs[Name]>>;

interface Waiting {
  name: keyof Jobs;
  args: unknown[];
  settle(outcome: Outcome<unknown>): void;
}

/** Ending the worker loses the file that it has read, so a job that nobody wants any more gets this long to stop. */
export const GRACE_MS = 3000;
/** A change asks for its jobs within this time, and one of them may be the very job that it gave up. */
const ASKING_MS = 10;

/** What to say of a job until it tells of its own progress. */
const DOING: Partial<Record<keyof Jobs, string>> = {
  outline: "Understanding the file",
  questionnaire: "Understanding the questions",
  view: "Analysing",
  picture: "Drawing",
  alternative: "Finding segments",
  deliver: "Writing",
};

/** What the worker is doing, if anything. */
export const progress = shallowRef<Progress>();

let worker: Worker | undefined;
let running: Waiting | undefined;
let queue: Waiting[] = [];

/** Runs a job in the worker, after those that were asked for before it. */
export function ask<Name extends keyof Jobs>(
  name: Name,
  args: Parameters<Jobs[Name]>,
  signal?: AbortSignal,
): Promise<Outcome<ValueOf<Name>>> {
  return new Promise((settle) => {
    const job = { name, args, settle } as Waiting;
    queue.push(job);
    signal?.addEventListener("abort", () => {
      queue = queue.filter((other) => other !== job);
      settle({ cancelled: true });
      const isIdle = (): boolean => running === job && !queue.some((other) => isSame(other, job));
      if (running !== job) return;
      setTimeout(() => isIdle() && worker?.postMessage("abandon" satisfies Abandon), ASKING_MS);
      setTimeout(() => isIdle() && stop({ cancelled: true }), GRACE_MS);
    });
    startNext();
  });
}

const isSame = (a: Waiting, b: Waiting): boolean =>
  a.name === b.name && JSON.stringify(a.args) === JSON.stringify(b.args);

export function cancelAll(): void {
  for (const { settle } of queue.splice(0)) settle({ cancelled: true });
  if (running) stop({ cancelled: true });
}

function startNext(): void {
  if (running) return;
  running = queue.shift();
  progress.value = running && { text: DOING[running.name] ?? "Working" };
  if (running) (worker ??= startWorker()).postMessage({ name: running.name, args: running.args });
}

function startWorker(): Worker {
  const started = new Worker(new URL("./worker/main.ts", import.meta.url), { type: "module" });
  started.onerror = () => stop({ fault: { message: "The workbench could not start. Reload the page." } });
  started.onmessage = ({ data }: MessageEvent<Reply>) => {
    if (started !== worker) return;
    if ("progress" in data) progress.value = data.progress;
    else finish(data);
  };
  return started;
}

function finish(outcome: Outcome<unknown>): void {
  running?.settle(outcome);
  running = undefined;
  startNext();
}

/** A long step reads no message, so only ending the worker is sure to stop it. */
function stop(outcome: Outcome<unknown>): void {
  worker?.terminate();
  worker = undefined;
  finish(outcome);
}
