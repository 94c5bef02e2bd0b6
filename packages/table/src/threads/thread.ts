// One thread, in Node or in a browser. Node's modules are asked for at run time, so that bundlers need not know them.
import { serve, type Job, type Port, type Reply } from "./job.js";
import { nextTurn } from "./turn.js";

/** A generator that yields only in a browser, where a thread's replies need the event loop. */
export type Waiting<T> = Generator<unknown, T, unknown>;

export interface Thread {
  /** A browser starts a thread only while the thread that asked for it waits, for about this long. */
  launchMs: number;
  post(message: unknown): void;
  /** The next reply, if it comes within so many milliseconds. */
  receive(patience: number): Waiting<Reply<unknown> | undefined>;
  stop(): void;
}

interface NodeModules {
  "node:os": { availableParallelism(): number };
  "node:worker_threads": {
    Worker: new (
      script: string,
      options: object,
    ) => { on(event: string, listener: () => void): void; unref(): void; terminate(): unknown };
    receiveMessageOnPort(port: MessagePort): { message: Reply<unknown> } | undefined;
    workerData: { port: Port; replies: Int32Array };
  };
}

interface NodeProcess {
  env: Partial<Record<string, string>>;
  getBuiltinModule?<Name extends keyof NodeModules>(name: Name): NodeModules[Name];
}

/** Each thread has a copy of the data and a heap of its own, and our jobs gain little from more. */
const MAX_THREADS = 4;

function nodeProcess(): NodeProcess | undefined {
  return (globalThis as { process?: NodeProcess }).process;
}

function nodeModule<Name extends keyof NodeModules>(name: Name): NodeModules[Name] | undefined {
  return nodeProcess()?.getBuiltinModule?.(name);
}

/** How many threads may work at once, the caller's included. */
export function threadLimit(): number {
  const chosen = Number(nodeProcess()?.env.CHIMAP_THREADS);
  if (chosen >= 1) return Math.floor(chosen);
  return Math.min(MAX_THREADS, nodeModule("node:os")?.availableParallelism() ?? navigator.hardwareConcurrency);
}

/** There is none where threads are forbidden, or where a browser's caller cannot wait. */
export function* startThread(script: string): Waiting<Thread | undefined> {
  const node = nodeModule("node:worker_threads");
  // A thenable that is no promise comes back as it is from a synchronous run, and as true from one that awaits it.
  if (!node && (yield { then: (resolve: (awaited: true) => void) => resolve(true) }) !== true) return undefined;
  try {
    return node ? nodeThread(script, node) : browserThread(script);
  } catch {
    return undefined;
  }
}

function nodeThread(script: string, node: NodeModules["node:worker_threads"]): Thread {
  const { port1: port, port2: theirs } = new MessageChannel();
  const replies = new Int32Array(new SharedArrayBuffer(4));
  const workerData = { port: theirs, replies };
  const worker = new node.Worker(script, { eval: true, workerData, transferList: [theirs], execArgv: [], env: {} });
  // The caller does the tasks of a thread that has died.
  worker.on("error", () => undefined);
  worker.unref();
  let received = 0;
  return {
    launchMs: 0,
    post: (message) => port.postMessage(message),
    // eslint-disable-next-line require-yield -- Node can block, which keeps library calls synchronous
    *receive(patience) {
      Atomics.wait(replies, 0, received, patience);
      if (Atomics.load(replies, 0) === received) return undefined;
      received++;
      return node.receiveMessageOnPort(port)?.message;
    },
    stop: () => void worker.terminate(),
  };
}

function browserThread(script: string): Thread {
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(address);
  const replies: Reply<unknown>[] = [];
  let wake: (() => void) | undefined;
  function hear(reply: Reply<unknown>): void {
    replies.push(reply);
    wake?.();
  }
  worker.onerror = (event) => {
    event.preventDefault();
    hear(null);
  };
  worker.onmessage = ({ data }: MessageEvent<Reply<unknown>>) => hear(data);
  return {
    launchMs: 30,
    post: (message) => worker.postMessage(message),
    *receive(patience) {
      if (!replies.length)
        yield new Promise<void>((resolve) => {
          wake = resolve;
          if (patience) setTimeout(resolve, patience);
          else void nextTurn().then(resolve);
        });
      return replies.shift();
    },
    stop() {
      worker.terminate();
      URL.revokeObjectURL(address);
    },
  };
}

/** What a job's script runs. */
export function serveJob(start: Job<unknown, unknown, unknown>["start"]): void {
  const given = nodeModule("node:worker_threads")?.workerData;
  if (!given) return serve(start, globalThis as unknown as Port);
  serve(start, given.port, () => {
    Atomics.add(given.replies, 0, 1);
    Atomics.notify(given.replies, 0);
  });
}
