export type Awaitable<T> = T | Promise<T>;

/**
 * Work that may have to wait for a source. Written once as a generator, it runs synchronously on data in memory and
 * asynchronously on anything else: `yield* wait(source.count(...))` stands where `await` would.
 */
export type Steps<T> = Generator<unknown, T, unknown>;

/**
 * Takes an answer that may be a promise, as one step of a generator.
 * @example
 * ```js
 * import { runAsync, wait } from "@chimap/source";
 * function* doubled(answer) {
 *   return 2 * (yield* wait(answer));
 * }
 * console.log(await runAsync(doubled(Promise.resolve(21)))); // 42
 * ```
 */
export function* wait<T>(value: Awaitable<T>): Steps<T> {
  return (yield value) as T;
}

/**
 * Runs, as a step of other work, what is either steps itself or a promise.
 * @example
 * ```js
 * import { perform, runAsync, wait } from "@chimap/source";
 * console.log(await runAsync(perform(wait(1))), await runAsync(perform(Promise.resolve(2))));
 * ```
 */
export function* perform<T>(work: Steps<T> | Awaitable<T>): Steps<T> {
  return yield* isSteps(work) ? work : wait(work);
}

/**
 * Runs steps to their end, where no answer is a promise.
 * @example
 * ```js
 * import { runSync, wait } from "@chimap/source";
 * console.log(runSync(wait(42))); // 42
 * ```
 */
export function runSync<T>(steps: Steps<T>): T {
  let step = steps.next();
  while (!step.done) {
    if (step.value instanceof Promise)
      throw new TypeError("This source is asynchronous. Run the analysis with runAnalysis.");
    step = steps.next(step.value);
  }
  return step.value;
}

/**
 * Runs steps to their end, awaiting each answer.
 * @example
 * ```js
 * import { runAsync, wait } from "@chimap/source";
 * console.log(await runAsync(wait(Promise.resolve(42)))); // 42
 * ```
 */
export async function runAsync<T>(work: Steps<T> | Awaitable<T>): Promise<T> {
  if (!isSteps(work)) return work;
  let step = work.next();
  while (!step.done)
    step = await Promise.resolve(step.value).then(
      (value) => work.next(value),
      (error: unknown) => work.throw(error),
    );
  return step.value;
}

function isSteps<T>(work: Steps<T> | Awaitable<T>): work is Steps<T> {
  return Object.prototype.toString.call(work) === "[object Generator]";
}
