import { build } from "esbuild";
import { afterEach, beforeAll, expect, test, vi } from "vitest";
import { alongside, shareOut } from "../src/threads/index.js";

type Shared = { factor: number; fault?: "throws" | "dies" };

/** Squares slowly, and says which thread did. */
function start({ factor, fault }: Shared) {
  const { isMainThread } = process.getBuiltinModule("node:worker_threads");
  return (task: number) => {
    if (task < 0) throw new RangeError(`bad task ${task}`);
    if (!isMainThread && fault === "throws") throw new Error("only in a helper");
    if (!isMainThread && fault === "dies") process.exit(1);
    if (isMainThread) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    return { value: factor * task * task, helped: !isMainThread };
  };
}

async function scriptOf(starter: string): Promise<string> {
  const contents = `import { serveJob } from "../src/threads/index.ts"; serveJob(${starter});`;
  const built = await build({ stdin: { contents, resolveDir: import.meta.dirname }, bundle: true, write: false });
  return built.outputFiles[0].text;
}

let script = "";
beforeAll(async () => {
  script = await scriptOf(start.toString());
});
afterEach(() => vi.unstubAllEnvs());

function run(threads: number, shared: Shared, tasks: number[], isLong = false) {
  vi.stubEnv("CHIMAP_THREADS", String(threads));
  const { done, value } = shareOut({ start, script }, shared, tasks, { isLong }).next();
  expect(done).toBe(true);
  return value as ReturnType<ReturnType<typeof start>>[];
}

const upTo = (length: number) => Array.from({ length }, (_, i) => i);

test.each([2, 3])("%i threads give the results in order, without the event loop", (threads) => {
  const results = run(threads, { factor: 3 }, upTo(1000));
  expect(results.map(({ value }) => value)).toEqual(upTo(1000).map((i) => 3 * i * i));
  expect(results.some(({ helped }) => helped)).toBe(true);
});

test("a limit of one thread is kept", () => {
  expect(run(1, { factor: 1 }, upTo(60), true).some(({ helped }) => helped)).toBe(false);
});

test.each(["throws", "dies"] as const)("the caller does the tasks of a helper that %s", (fault) => {
  const results = run(2, { factor: 1, fault }, upTo(60), true);
  expect(results).toEqual(upTo(60).map((i) => ({ value: i * i, helped: false })));
});

test("the first task's error is the one thrown", () => {
  expect(() => run(2, { factor: 1 }, [1, -1, -2, -3, 2], true)).toThrow(new RangeError("bad task -1"));
});

test.each([
  [2, undefined, true],
  [2, "throws", false],
  [1, undefined, false],
] as const)(
  "with %i threads and the fault %s, tasks alongside other steps get done",
  async (threads, fault, helped) => {
    vi.stubEnv("CHIMAP_THREADS", String(threads));
    const shared = { factor: 3, fault };
    const job = {
      start: () => start(shared),
      script: await scriptOf(`() => (${start.toString()})(${JSON.stringify(shared)})`),
    };
    function* other(): Generator<unknown, string> {
      yield "a step";
      return "done";
    }
    for (const task of [2, 5]) {
      const steps = alongside(job, task, other);
      expect([steps.next().value, steps.next().value]).toEqual([
        "a step",
        [{ value: 3 * task * task, helped }, "done"],
      ]);
    }
  },
);

test("after other steps fail, a kept thread never gives the answer to the task that was given up", async () => {
  vi.stubEnv("CHIMAP_THREADS", "2");
  const shared = { factor: 3 };
  const job = {
    start: () => start(shared),
    script: await scriptOf(`() => (${start.toString()})(${JSON.stringify(shared)})`),
  };
  function answerTo(task: number, fails = false): unknown {
    const steps = alongside(job, task, function* () {
      yield "a step";
      if (fails) throw new Error("given up");
    });
    steps.next();
    return (steps.next().value as unknown[])[0];
  }
  expect(answerTo(1)).toEqual({ value: 3, helped: true });
  expect(() => answerTo(2, true)).toThrow("given up");
  expect(answerTo(4)).toEqual({ value: 48, helped: true });
});
