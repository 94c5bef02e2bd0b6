import type { MixedSums } from "@chimap/source";
import { range, sum, type Score } from "@chimap/table";
import { greatest, numbered, sumOf } from "../syntax.js";
import { crossSql, type CodedSql } from "./cross.js";
import { scoreLayers } from "./groups.js";
import type { Scope } from "./scope.js";

/** One scan: each row's weight is divided among the groups by the softmax of its scores, and summed by category. */
export async function mixSql(
  scope: Scope,
  variables: readonly CodedSql[],
  scores: readonly Score[],
): Promise<MixedSums> {
  const groups = range(scores.length);
  // Past -700, the exponential underflows.
  const odds = numbered(
    "e",
    groups.map((k) => `exp(greatest(s${k} - top, -7e2))`),
  );
  const tables = await crossSql(scope, "Dividing rows among classes", {
    layers: [
      ...scoreLayers(scope.database.dialect, variables, scores),
      [["top", greatest(groups.map((k) => `s${k}`))]],
      odds,
      [["total", sumOf(odds.map(([name]) => name))]],
    ],
    rows: [{ sql: "0", size: 1 }],
    columns: variables,
    measures: [...groups.map((k) => `sum(weight * e${k} / total)`), "sum(weight * (top + ln(total)))"],
  });
  // Every row has exactly one category of the first variable.
  const totals = Float64Array.from(tables, (table) => sum(table.subarray(0, variables[0].size)));
  return { sizes: totals.slice(0, -1), counts: tables.slice(0, -1), logLikelihood: totals[scores.length] };
}
