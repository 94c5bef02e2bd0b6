import { distance as editDistance } from "fastest-levenshtein";
import type { InputError } from "./errors.js";
import type { Text } from "./message.js";
import * as messages from "./messages.js";

/**
 * The names that patterns select, in the order asked for. A pattern is a comma list of names, globs (`Q*`) and ranges
 * (`first:last`); an exact name wins, so names may hold commas, colons and stars. `question` also selects every
 * `question: option`. `place` and `noun` word the error for a pattern that selects nothing.
 * @example
 * ```js
 * import { option, selectNames } from "@chimap/table";
 * console.log(selectNames(["id", "Q1", "Q2", "age"], ["Q*,age"], option("vars"))); // ["Q1", "Q2", "age"]
 * ```
 */
export function selectNames(
  names: readonly string[],
  patterns: readonly string[],
  place: Text,
  noun = "column",
): string[] {
  const positions = new Map(names.map((name, i) => [name, i]));
  const find = (text: string): number | undefined => positions.get(text) ?? positions.get(text.trim());

  function named(text: string): string[] {
    const exact = find(text);
    if (exact !== undefined) return [names[exact]];
    for (const { index } of text.matchAll(/:/g)) {
      const [first, last] = [find(text.slice(0, index)), find(text.slice(index + 1))];
      if (first !== undefined && last !== undefined)
        return names.slice(Math.min(first, last), Math.max(first, last) + 1);
    }
    return names.filter((name) => name.startsWith(`${text.trim()}: `));
  }

  /** The longest run of comma-separated parts at the start that selects something. */
  function firstMatch(parts: string[]): { found: string[]; used: number } {
    for (let used = Math.min(parts.length, MOST_PARTS); used > 0; used--) {
      const found = named(parts.slice(0, used).join(","));
      if (found.length) return { found, used };
    }
    for (let used = 1; used <= Math.min(parts.length, MOST_PARTS); used++) {
      const glob = parts.slice(0, used).join(",").trim();
      const found = /[*?]/.test(glob) ? names.filter((name) => matchesGlob(name, glob)) : [];
      if (found.length) return { found, used };
    }
    throw unknownName(parts[0].trim(), names, place, noun);
  }

  const selected = new Set<string>();
  for (const pattern of patterns) {
    const parts = pattern.split(",");
    while (parts.length) {
      const { found, used } = parts[0].trim() === "" && parts.length < 2 ? { found: [], used: 1 } : firstMatch(parts);
      for (const name of found) selected.add(name);
      parts.splice(0, used);
    }
  }
  return [...selected];
}

/** How many comma-separated parts one name may have. */
const MOST_PARTS = 24;

/**
 * The one name that the text gives.
 * @example
 * ```js
 * import { option, selectName } from "@chimap/table";
 * console.log(selectName(["age", "region"], " age", option("by"))); // age
 * ```
 */
export function selectName(names: readonly string[], text: string, place: Text, noun = "column"): string {
  const name = [text, text.trim()].find((candidate) => names.includes(candidate));
  if (name === undefined) throw unknownName(text, names, place, noun);
  return name;
}

/** Splits `VAR=VALUE` at the first `=` that follows a name or a glob, so that either side may hold one. */
export function parseAssignment(
  names: readonly string[],
  text: string,
  place: Text,
): { names: string[]; value: string } {
  const cuts = [...text.matchAll(/=/g)].map(({ index }) => index);
  if (!cuts.length) throw messages.notAnAssignment({ value: text }, place);
  const cut = cuts.find((index) => names.includes(text.slice(0, index).trim())) ?? cuts[0];
  return { names: selectNames(names, [text.slice(0, cut)], place), value: text.slice(cut + 1) };
}

/** `*` is any run of characters and `?` any one. It never backtracks past the last star, so no pattern is slow. */
function matchesGlob(text: string, glob: string): boolean {
  let [t, g, star, resume] = [0, 0, -1, 0];
  while (t < text.length) {
    if (glob[g] === "*") [star, resume] = [g++, t];
    else if (glob[g] === "?" || glob[g] === text[t]) [t, g] = [t + 1, g + 1];
    else if (star >= 0) [t, g] = [++resume, star + 1];
    else return false;
  }
  return /^\**$/.test(glob.slice(g));
}

/**
 * The error for a name that is not among the choices. It suggests the nearest.
 * @example
 * ```js
 * import { option, unknownName } from "@chimap/table";
 * console.log(unknownName("regoin", ["age", "region"], option("by"), "column").message);
 * ```
 */
export function unknownName(text: string, names: readonly string[], place: Text, noun: string): InputError {
  return messages.unknownName({ noun, name: text, nearest: nearestName(text, names) }, names, place);
}

function nearestName(text: string, names: readonly string[]): string | undefined {
  const typed = text.toLowerCase();
  let best: string | undefined;
  let bound = Math.max(2, Math.floor(typed.length / 3) + 1);
  for (const name of names) {
    if (Math.abs(name.length - typed.length) >= bound) continue;
    const distance = editDistance(typed, name.toLowerCase());
    if (distance < bound) [best, bound] = [name, distance];
  }
  return best ?? (typed.length > 2 ? names.find((name) => name.toLowerCase().includes(typed)) : undefined);
}
