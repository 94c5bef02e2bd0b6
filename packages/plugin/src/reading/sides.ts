import { wait, type Source, type Steps, type Variable } from "@chimap/source";
import { isInputError, selectName, selectNames, type Label, type Text } from "@chimap/table";
import { yesOrNo } from "@chimap/understand";
import * as messages from "./two-way-messages.js";

/** One side of a table, or one variable of a banner: a single choice, or a multi-select. */
export interface Side {
  name: string;
  /** The answers, or the boxes. */
  labels: Label[];
  multiple: boolean;
  /** One for a single choice, and one for each box of a multi-select. */
  parts: SidePart[];
}

export interface SidePart {
  variable: Variable;
  /** For each of the variable's categories, the position of its label on the side; or one of the two below. */
  places: number[];
}

export const UNANSWERED = -1;
export const UNTICKED = -2;

/** A column by its name; or a multi-select by its question, or by a pattern that selects its boxes. */
export function* sideNamed(source: Source, text: string, place: Text): Steps<Side> {
  const { names, settings } = source;
  const name = text.trim();
  const question = settings.questions?.find((one) => one.type === "multi-select" && one.name === name);
  const isColumn = names.includes(text) || names.includes(name);
  const boxes = isColumn ? [] : (question?.columns ?? selected(names, text));
  if (boxes.length < 2) {
    const choices = [...names, ...(settings.questions ?? []).filter(({ ticks }) => ticks).map((one) => one.name)];
    const [variable] = yield* wait(source.variables(boxes.length ? boxes : [selectName(choices, text, place)]));
    return singleSide(variable);
  }
  const variables = yield* wait(source.variables(boxes));
  const known = settings.questions?.find(({ columns }) => boxes.every((box) => columns.includes(box)));
  const parts = variables.map((variable, position) => {
    const tick = tickOf(source, variable);
    if (tick === undefined) throw messages.notTickBoxes({ pattern: text, column: variable.name });
    const placeOf = (label: Label): number => (label === tick ? position : UNTICKED);
    return { variable, places: variable.labels.map((label) => (label === null ? UNANSWERED : placeOf(label))) };
  });
  const labels = known ? boxes.map((box) => known.items[known.columns.indexOf(box)]) : withoutCommonEnds(boxes);
  return { name: known?.name ?? name, labels, multiple: true, parts };
}

export function singleSide(variable: Variable): Side {
  // Missing answers are the last category.
  const labels = variable.labels.filter((label) => label !== null);
  const places = variable.labels.map((label, code) => (label === null ? UNANSWERED : code));
  return { name: variable.name, labels, multiple: false, parts: [{ variable, places }] };
}

/** The answer that means a ticked box, unless the variable is no box. Nobody need have ticked it. */
export function tickOf({ settings }: Source, { name, labels }: Variable): string | undefined {
  const question = settings.questions?.find(({ columns }) => columns.includes(name));
  const planned = question?.ticks?.[question.columns.indexOf(name)];
  if (planned !== undefined) return planned;
  const answers = labels.filter((label) => label !== null);
  const meanings = answers.map((label) => (/^[01]$/.test(label) ? label === "1" : yesOrNo(label)));
  if (answers.length > 2 || meanings.includes(undefined)) return undefined;
  return answers[meanings.indexOf(true)] ?? "yes";
}

function selected(names: readonly string[], pattern: string): string[] {
  try {
    return selectNames(names, [pattern], "");
  } catch (error) {
    if (isInputError(error)) return [];
    throw error;
  }
}

/** The names without the words that all of them start or end with. */
export function withoutCommonEnds(names: readonly string[]): string[] {
  let rests = names.map((name): string[] => name.match(/[\p{L}\p{N}\p{M}]+|[^]/gu) ?? []);
  const isShared = (end: number): boolean =>
    rests.every((rest) => rest.length > 1 && rest.at(end) === rests[0].at(end));
  while (isShared(0)) rests = rests.map((rest) => rest.slice(1));
  while (isShared(-1)) rests = rests.map((rest) => rest.slice(0, -1));
  return rests.map((rest) => rest.join(""));
}
