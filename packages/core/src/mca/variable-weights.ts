import { option, parseNumber, sum } from "@chimap/table";
import { parseAssignment } from "@chimap/table/internal";
import * as messages from "../messages/mca.js";
import type { McaDesign } from "./design.js";

/** Each active variable's say, from VAR=NUMBER. One that is not named has 1, and then all are scaled to sum to 1. */
export function variableWeights({ source, active }: McaDesign, given: readonly string[] = []): number[] {
  const weights = active.map(() => 1);
  for (const text of given) {
    const { names, value } = parseAssignment(source.names, text, option("variableWeight"));
    const weight = parseNumber(value, ".");
    if (!(weight > 0)) throw messages.badVariableWeight({ value: text });
    if (!active.some(({ name }) => names.includes(name)))
      throw messages.namesNoActiveVariable({ option: "variableWeight", value: text });
    for (const [q, { name }] of active.entries()) if (names.includes(name)) weights[q] = weight;
  }
  const total = sum(weights);
  const areEqual = weights.every((weight) => weight === weights[0]);
  return weights.map((weight) => (areEqual ? 1 / weights.length : weight / total));
}
