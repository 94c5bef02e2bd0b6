// The lines of each table. Every line is the mean of some value of a case: for a share, a 0 or a 1.
import type { GroupKey } from "@chimap/source";
import { labelKey, parseNumber, range, unknownName, quote, type Label } from "@chimap/table";
import type { NamedParts } from "../codebook/definitions.js";
import { joinLabels } from "../codebook/entries.js";
import { answersOf, type SurveyColumn } from "../plan/column.js";
import type { Banner } from "./banner.js";
import type { FigureTable } from "./result.js";
import { promoterValue, recommendationPoints, scoresOf, topAndBottom } from "./scores.js";

export interface Line {
  table: FigureTable;
  label: Label;
  /** Its values are 0 and 1. */
  isShare: boolean;
  /** For a net: what it adds up. */
  answers?: string;
  /** From the keys of its block. NaN for a case that is not in its base. */
  valueOf(keys: readonly number[]): number;
}

/** Lines that are made from the same sums. */
export interface Block {
  variable: string;
  keys: GroupKey[];
  lines: Line[];
}

/** A scale's answers run from lowest to highest, whatever order the file declares. */
export function answerBlock(column: SurveyColumn, nets: readonly NamedParts[] = []): Block {
  const { name, variable, scale, question } = column;
  const answers = answersOf(variable);
  const lineOf = (table: FigureTable, label: string, isShare: boolean, valueOf: (answer: string) => number): Line => {
    const values = variable.labels.map((answer) => (answer === null ? NaN : valueOf(answer)));
    return { table, label, isShare, valueOf: ([code]) => values[code] };
  };
  const net = ({ name: label, parts }: NamedParts): Line => ({
    ...lineOf("nets", label, true, (answer) => Number(parts.includes(answer))),
    answers: joinLabels(parts),
  });
  const isRating = scale?.kind === "rating" && question?.type !== "ranking";
  const offered = [...new Set([...(scale?.steps ?? []), ...answers])];
  const own = nets.map((one) => ({ ...one, parts: one.parts.map((part) => spelledAmong(offered, part, name)) }));
  const ends = isRating && scale.steps.length >= 4 ? topAndBottom(scale) : [];
  const lines = [
    ...offered
      .filter((label) => answers.includes(label))
      .map((label) => lineOf("answers", label, true, (answer) => Number(answer === label))),
    ...[...ends.filter((end) => !own.some((one) => one.name === end.name)), ...own].map(net),
  ];
  const points = recommendationPoints(column);
  if (points)
    lines.push({
      ...lineOf("nets", "NPS", false, (answer) => promoterValue(points.get(answer))),
      answers: "9 to 10, less 0 to 6",
    });
  const scores = isRating ? scoresOf(scale) : points;
  if (scores) lines.push({ ...lineOf("means", "", false, (answer) => scores.get(answer) ?? NaN), label: null });
  return { variable: name, keys: [name], lines };
}

function spelledAmong(labels: readonly string[], typed: string, column: string): string {
  const found =
    labels.find((label) => label === typed) ??
    labels.find((label) => labelKey(label, "case") === labelKey(typed, "case"));
  if (found === undefined) throw unknownName(typed, labels, `In the codebook, a net of ${quote(column)}`, "label");
  return found;
}

/** A code for no answer, such as 99, is no part of a mean. */
export function numberBlock({ name, declined, unsure }: SurveyColumn): Block {
  const codes = [...declined, ...unsure].map((label) => parseNumber(label, "."));
  const valueOf = ([value]: readonly number[]): number => (codes.includes(value) ? NaN : value);
  return {
    variable: name,
    keys: [{ number: name }],
    lines: [{ table: "means", label: null, isShare: false, valueOf }],
  };
}

/** A net of a multi-select counts those who ticked any of its boxes, each once. */
export function boxNetBlock(question: string, boxes: readonly SurveyColumn[], nets: readonly NamedParts[]): Block {
  const items = boxes.map(({ item, name }) => item ?? name);
  const lines = nets.map(({ name, parts }): Line => {
    const chosen = parts.map((part) => {
      const byName = boxes.findIndex((box) => box.name === part);
      return byName >= 0 ? byName : items.indexOf(spelledAmong(items, part, question));
    });
    return {
      table: "nets",
      label: name,
      isShare: true,
      answers: joinLabels(chosen.map((k) => items[k])),
      valueOf(codes) {
        const answers = chosen.map((k) => boxes[k].variable.labels[codes[k]]);
        if (answers.every((answer) => answer === null)) return NaN;
        return Number(answers.some((answer, at) => answer === (boxes[chosen[at]].tick ?? "yes")));
      },
    };
  });
  return { variable: question, keys: boxes.map(({ name }) => name), lines };
}

/** An item's mean rank is among those who ranked it. Its share of firsts is among those who ranked anything. */
export function rankingBlock(question: string, columns: readonly SurveyColumn[]): Block {
  const answers = [...new Set(columns.flatMap(({ variable }) => answersOf(variable)))];
  const holdPlaces = answers.some((answer) => parseInt(answer) === 1);
  const items = holdPlaces ? columns.map(({ item, label }) => item ?? label) : answers;
  const answerAt = (codes: readonly number[], k: number): Label => columns[k].variable.labels[codes[k]];
  // A number far past the last place was mistyped.
  const asPlace = (place: number): number => (place >= 1 && place <= 2 * items.length ? place : NaN);
  const placeOf = (codes: readonly number[], item: number): number =>
    holdPlaces
      ? asPlace(parseInt(answerAt(codes, item) ?? ""))
      : columns.findIndex((_, k) => answerAt(codes, k) === items[item]) + 1 || NaN;
  const ranksAny = (codes: readonly number[]): boolean => range(items.length).some((item) => placeOf(codes, item) > 0);
  const lines = items.flatMap((label, item): Line[] => [
    { table: "ranks", label, isShare: false, valueOf: (codes) => placeOf(codes, item) },
    {
      table: "firsts",
      label,
      isShare: true,
      valueOf: (codes) => (ranksAny(codes) ? Number(placeOf(codes, item) === 1) : NaN),
    },
  ]);
  return { variable: question, keys: columns.map(({ name }) => name), lines };
}

export function derivedBlock({ name, variables, groups, groupsOf }: Banner): Block {
  const lines = groups.map((label, group): Line => ({
    table: "answers",
    label,
    isShare: true,
    valueOf: (codes) => Number(groupsOf(codes)?.includes(group) ?? NaN),
  }));
  return { variable: name, keys: variables, lines };
}
