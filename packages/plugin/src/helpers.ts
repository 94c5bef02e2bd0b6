import { runAsync, type Steps } from "@chimap/source";
import { chooseVariables as choosing, type Choice } from "./reading/choose.js";
import { readAnyTwoWay as readingTwoWay } from "./reading/questions-two-way.js";
import type { TwoWay } from "./reading/two-way.js";

/**
 * An answer that may have to wait for a database: `await` it. An analysis that must also run synchronously is a generator,
 * and takes it with `yield*`.
 */
export type Pending<Value> = Steps<Value> & Pick<Promise<Value>, "then" | "catch" | "finally">;

/** Nothing runs until the answer is asked for, in either way. */
function pending<Value>(steps: Steps<Value>): Pending<Value> {
  let started: Promise<Value> | undefined;
  const promise = (): Promise<Value> => (started ??= runAsync(steps));
  return Object.assign<Steps<Value>, Omit<Pending<Value>, keyof Steps<Value>>>(steps, {
    then: (onValue, onError) => promise().then(onValue, onError),
    catch: (onError) => promise().catch(onError),
    finally: (onEnd) => promise().finally(onEnd),
  });
}

/**
 * The variables that `vars` and `drop` select, or with no `vars`, every categorical one. `taken` are columns that have
 * another role. With `keepNumbers`, the caller uses the measurements, so they are not noted as left out.
 * @example
 * ```js
 * import { chooseVariables, tableSource } from "@chimap/plugin";
 * import { sampleRecords } from "@chimap/plugin/testing";
 * import { toTable } from "@chimap/table";
 * const { variables } = await chooseVariables(tableSource(toTable(sampleRecords())), { drop: ["region"] });
 * console.log(variables.map(({ name }) => name));
 * ```
 */
export function chooseVariables(...args: Parameters<typeof choosing>): Pending<Choice> {
  return pending(choosing(...args));
}

/**
 * A two-way table: the input itself, or the rows that answered both of two questions, crossed. Either may be a multi-select.
 * @example
 * ```js
 * import { readTwoWay, tableSource } from "@chimap/plugin";
 * import { sampleRecords } from "@chimap/plugin/testing";
 * import { toTable } from "@chimap/table";
 * const { crosstab } = await readTwoWay(tableSource(toTable(sampleRecords())), { rows: "drink", columns: "size" });
 * console.log(crosstab.rowLabels);
 * ```
 */
export function readTwoWay(...args: Parameters<typeof readingTwoWay>): Pending<TwoWay> {
  return pending(readingTwoWay(...args));
}
