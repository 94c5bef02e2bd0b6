import type { Note } from "./message.js";
import { listOf, quote } from "./words.js";

/** Column names that are trimmed, never empty, and distinct. */
export function usableNames(given: readonly string[]): { names: string[]; notes: Note[] } {
  const trimmed = given.map((name) =>
    name
      .replace(/[\u200B\uFEFF]/g, "")
      .trim()
      .normalize(),
  );
  const taken = new Set(trimmed);
  const lastCopy = new Map<string, number>();
  const renamed: string[] = [];
  const names = trimmed.map((own, j) => {
    const base = own || `column ${j + 1}`;
    const isFirst = own ? !lastCopy.has(own) : !taken.has(base);
    let [name, copy] = [base, lastCopy.get(base) ?? 1];
    while (!isFirst && taken.has(name)) name = `${base} (${++copy})`;
    lastCopy.set(base, copy);
    taken.add(name);
    // An empty corner, above the row labels, is usual.
    if (name !== own && j > 0) renamed.push(quote(name));
    return name;
  });
  const message = `Columns with an empty or repeated name were named ${listOf(renamed)}.`;
  return { names, notes: renamed.length ? [{ code: "columns-renamed", message }] : [] };
}
