import type { NumberProducts } from "@chimap/source";
import { range } from "@chimap/table";
import { chunksOf, withLayers } from "../syntax.js";
import { centreNumbers } from "./number-sums.js";
import { fetchOnce, inTurn, keptRows, type Scope } from "./scope.js";

/** A query with more aggregates than this is slow to plan. */
const MOST_SUMS = 500;

/** One scan for the means, and one for the products of up to 31 numbers. */
export async function multiplyNumbersSql(
  scope: Scope,
  numbers: readonly string[],
): Promise<Omit<NumberProducts, "decimals">> {
  const { layers, centred, found } = await centreNumbers(scope, numbers);
  const size = numbers.length;
  const pairs = range(size).flatMap((a) => range(a + 1).map((b) => ({ a, b })));
  const products = new Float64Array(size * size);
  await inTurn(chunksOf(pairs, MOST_SUMS), async (chunk) => {
    const sums = chunk.map(({ a, b }) => `sum(weight * ${centred[a][0]} * ${centred[b][0]})`);
    const [row] = await fetchOnce(
      scope,
      "Multiplying numbers",
      `SELECT ${sums.join(", ")} FROM ${withLayers(keptRows(scope), layers)}`,
    );
    for (const [i, { a, b }] of chunk.entries()) products[a * size + b] = products[b * size + a] = Number(row[i]);
  });
  return { means: found.map(([mean]) => mean), products };
}
