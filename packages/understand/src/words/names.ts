import { foldedName, topic, type Words } from "./match.js";

const samplingWeight = topic("samplingWeight");
const weight = topic("weight");
const physical = topic("physical");
const count = topic("count");

/**
 * Whether a column's name or text calls it a weight: `sampling` where it can mean nothing else, and `any` where it could
 * also be the weight of a body.
 * @example
 * ```js
 * import { namesWeight } from "@chimap/understand";
 * console.log(namesWeight("Pondération"), namesWeight("poids"), namesWeight("weight_kg")); // sampling any undefined
 * ```
 */
export function namesWeight(text: string, words?: Words): "sampling" | "any" | undefined {
  if (text.length > 60 || text.includes("?")) return undefined;
  const name = foldedName(text).replace(/ \d+$/, "");
  const sampling = samplingWeight(words).is(name);
  if (!sampling && (weight(words).find(name) ?? samplingWeight(words).find(name)) === undefined) return undefined;
  if (physical(words).find(name) !== undefined) return undefined;
  return sampling ? "sampling" : "any";
}

/**
 * Whether a column's name is one that a frequency table gives its counts.
 * @example
 * ```js
 * import { namesCount } from "@chimap/understand";
 * console.log(namesCount("Effectif"), namesCount("Number of children")); // true false
 * ```
 */
export function namesCount(text: string, words?: Words): boolean {
  return text.length <= 40 && count(words).is(foldedName(text));
}
