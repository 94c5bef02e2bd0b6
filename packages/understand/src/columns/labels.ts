import { labelKey, type Decision, type Label, type LabelMatch, type Note } from "@chimap/table";
import { MACHINE_MISSING, tidy } from "@chimap/table/internal";
import * as messages from "../messages/columns.js";

export interface CleanOptions {
  /** Trim labels, merge spellings and recognise NA. Files get this; data from a program only on request. */
  clean?: boolean;
  labelCase?: "keep" | "merge";
  /** The labels that mean a missing answer, in place of the default rule for NA. */
  na?: readonly string[];
}

export interface Cleaning {
  match: LabelMatch;
  /** Labels that are read as missing. */
  missing: string[];
  /** Each label's category. */
  cleaned: Label[];
  /** A question among them must be answered before the column is used. */
  notes: Note[];
}

/** Decides which of a column's labels are missing answers and which are spellings of one category. */
export function cleanLabels(
  name: string,
  labels: readonly Label[],
  counts: ArrayLike<number>,
  options: CleanOptions,
): Cleaning {
  const clean = options.clean === true || options.labelCase !== undefined;
  const tidied = labels.map((label) => (label !== null && clean ? tidy(label) || null : label));
  const present = tidied.filter((label, i): label is string => label !== null && counts[i] > 0);
  const notes: Decision[] = [];

  const naIsCode =
    clean && !options.na && present.includes("NA") && isCodeList(tidied.filter((label) => label !== null));
  if (naIsCode) notes.push(messages.naIsALabel({ column: name }));
  const missing = [...(options.na ?? (clean ? [...(naIsCode ? [] : ["NA"]), ...MACHINE_MISSING] : []))];
  const foundMissing = missing.filter((label) => present.includes(label));
  if (foundMissing.length && !options.na) notes.push(messages.naIsMissing({ column: name, labels: foundMissing }));

  const answers = tidied.map((label) => (label !== null && missing.includes(label) ? null : label));
  if (!clean) return { match: "exact", missing, cleaned: answers, notes };

  const match = options.labelCase === "keep" ? "spacing" : "case";
  const { cleaned, merged } = mergeSpellings(answers, counts, match);
  if (!merged.length) return { match, missing, cleaned, notes };

  const byCase = merged.find((group) => new Set(group.map((label) => labelKey(label, "spacing"))).size > 1);
  if (byCase && !options.labelCase && answers.every((label) => label === null || [...label].length <= 2)) {
    notes.push(messages.ambiguousLabelCase({ column: name, labels: byCase }));
    return { match: "spacing", missing, cleaned: mergeSpellings(answers, counts, "spacing").cleaned, notes };
  }
  const asked = options.labelCase === "merge";
  notes.push(messages.labelsMerged({ column: name, labels: merged.length, byCase: !!byCase, asked }, merged));
  return { match, missing, cleaned, notes };
}

/** Upper-case codes such as EMEA and APAC, among which NA is one more. Shouted answers are not codes. */
function isCodeList(labels: readonly string[]): boolean {
  const others = labels.filter((label) => label !== "NA");
  const isAnswer = /^(YES|TRUE|FALSE|MALE|FEMALE|AGREE|DISAGREE|NEVER|LOW|HIGH|OUI|JA|NEIN)$/;
  if (others.every((label) => label === "NO" || label === "SI")) return false;
  return others.every((label) => /^\p{Lu}{2}[\p{Lu}&/-]*$/u.test(label) && !isAnswer.test(label));
}

/** Gives each label the commonest spelling of its key. `merged` lists the groups, that spelling first. */
function mergeSpellings(
  labels: readonly Label[],
  counts: ArrayLike<number>,
  match: LabelMatch,
): { cleaned: Label[]; merged: string[][] } {
  const cleaned = [...labels];
  const merged: string[][] = [];
  for (const members of sameKeys(labels, match)) {
    const totals = new Map<string, number>();
    for (const i of members) totals.set(labels[i] as string, (totals.get(labels[i] as string) ?? 0) + counts[i]);
    // Ties go by spelling, never by which row came first.
    const ranked = [...totals].sort(([a, m], [b, n]) => n - m || (a < b ? 1 : -1));
    for (const i of members) cleaned[i] = ranked[0][0];
    const used = ranked.filter(([, total]) => total > 0).map(([spelling]) => spelling);
    if (used.length > 1) merged.push(used);
  }
  return { cleaned, merged: merged.sort(([a], [b]) => (a < b ? -1 : 1)) };
}

/** The positions of each set of labels that share a key. A column of ids has millions of keys, and only those that repeat get a list. */
function sameKeys(labels: readonly Label[], match: LabelMatch): Iterable<number[]> {
  const firsts = new Map<string, number>();
  const groups = new Map<number, number[]>();
  for (let i = 0; i < labels.length; i++) {
    const label = labels[i];
    if (label === null) continue;
    const key = labelKey(label, match);
    const first = firsts.get(key);
    if (first === undefined) firsts.set(key, i);
    else if (groups.has(first)) groups.get(first)?.push(i);
    else groups.set(first, [first, i]);
  }
  return groups.values();
}
