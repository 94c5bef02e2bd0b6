import type { Source, Variable } from "@chimap/plugin";
import type { Note } from "@chimap/table";
import type { Answers } from "../data/answers.js";
import type { Patterns } from "../data/patterns.js";
import * as messages from "../messages/notes.js";
import type { StepValues } from "./numbers.js";
import type { SegmentSettings } from "./options.js";
import { findScales, type Measure } from "./ratings.js";
import { votesOf } from "./votes.js";

/** How the active variables count. */
export interface Basis {
  votes: number[];
  /** For each category: it is missing or passive, or off the scale of a measure. */
  silent: boolean[];
  /** Every variable whose answers are steps, whether or not they are measured as such. */
  scales: Measure[];
  /** The variables that count as numbers. The others count as categories. */
  measures: Measure[];
  notes: Note[];
}

/** `passive` has a flag for each category. */
export function basisOf(
  source: Source,
  active: readonly Variable[],
  passive: readonly boolean[],
  { variableWeight, ratings }: Pick<SegmentSettings, "variableWeight" | "ratings">,
  numberValues: StepValues = new Map(),
): Basis {
  const { votes, notes } = votesOf(source, active, variableWeight);
  const rated = findScales(source, active, ratings);
  const numbers = active.flatMap(({ name, labels }, q) => {
    const values = numberValues.get(name);
    return values ? [{ variable: q, values: labels.map((label) => values.get(label ?? "")?.mean ?? NaN) }] : [];
  });
  const mode = ratings ?? (source.settings.questions ? "ordered" : "categories");
  const measured = mode === "categories" ? [] : rated;
  const relative = measured.filter(({ family }) => family !== undefined).length;
  if (measured.length) notes.push(messages.ratingsOrdered({ ratings: measured.length, relative }));

  const measures = [...measured, ...numbers];
  const unanswered = active.flatMap(({ labels }, q) => {
    const values = measures.find(({ variable }) => variable === q)?.values;
    return labels.map((label, code) => label === null || Number.isNaN(values?.[code]));
  });
  const silent = unanswered.map((flag, j) => flag || passive[j]);
  return { votes, silent, scales: [...rated, ...numbers], measures, notes };
}

/** Whether every variable is a set of categories that counts once, as in the textbook. */
export function isPlain({ votes, measures }: Basis): boolean {
  return !measures.length && votes.every((vote) => vote === 1);
}

export function answersOf(patterns: Patterns, { votes, silent, scales }: Basis): Answers {
  const inOrder = ({ values }: Measure, first: number): boolean =>
    values.filter((_, code) => !silent[first + code]).every((value, i, all) => value >= all[Math.max(0, i - 1)]);
  const ordered = votes.map((_, q) =>
    scales.some((scale) => scale.variable === q && inOrder(scale, patterns.offsets[q])),
  );
  return { ...patterns, votes, silent, ordered };
}
