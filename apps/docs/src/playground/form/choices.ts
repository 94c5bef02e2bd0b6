// What a field offers to choose from.
import { valueAt } from "../project/project.js";
import { isFieldwork, itemsOf, wordingOf, type Column } from "../questions/questions.js";
import { columns, project, questionnaire } from "../store.js";
import { keyBeside, type Field } from "./fields.js";
import { choiceLabel, picksColumns } from "./labels.js";

export interface Choice {
  name: string;
  label: string;
  /** The question that it is an item of. */
  group?: string;
}

/** The options that take only one kind of column. Any other is offered every column. */
const TAKE_ANSWERS = ["by", "against", "rows", "columns", "target", "color", "control", "sup"];
const TAKE_GROUPS = ["by", "color"];
const TAKE_NUMBERS = ["weight", "numeric", "supNumeric"];
/** These also take a whole tick-all question, whose boxes are then the groups. */
const TAKE_TICKS = ["toplines.by", "ca.rows", "ca.columns", "crosstab.rows", "crosstab.columns"];
/** Left empty, these are worked out from the data. */
const AUTOMATIC = ["weight", "positive", "vars", "numeric"];

export function defaultOf({ declaration }: Field): unknown {
  return "default" in declaration ? declaration.default : undefined;
}

/** Nothing, for a field that is typed in. */
export function choicesOf(field: Field): Choice[] | undefined {
  const { name, declaration } = field;
  if (name === "positive") return answersOf(valueAt(project.value, keyBeside(field, "target")));
  if (declaration.type !== "choice") return picksColumns(declaration) ? columnsFor(field) : undefined;
  const others = declaration.choices.filter((choice) => choice !== defaultOf(field));
  return others.map((choice) => ({ name: choice, label: choiceLabel(name, choice) }));
}

/** What it means to choose nothing. */
export function emptyChoiceOf(field: Field): string {
  if (field.required) return "Choose…";
  if (defaultOf(field) !== undefined) return choiceLabel(field.name, String(defaultOf(field)));
  return field.declaration.type === "choice" || AUTOMATIC.includes(field.name) ? "Automatic" : "None";
}

function answersOf(column: unknown): Choice[] {
  const answers = questionnaire.value?.columns.find(({ name }) => name === column)?.answers ?? [];
  return answers.filter(({ meaning }) => meaning !== "declined").map(({ label }) => ({ name: label, label }));
}

function columnsFor(field: Field): Choice[] {
  const chosen = [valueAt(project.value, field.key)].flat();
  const isOffered = (column: Column): boolean => chosen.includes(column.name) || suits(field, column);
  if (!questionnaire.value) return columns.value;
  const offered = questionnaire.value.columns.filter(isOffered);
  // A questionnaire ends with the groups that are most often compared.
  const comesFirst = ({ role }: Column): number => Number(TAKE_GROUPS.includes(field.name) && role === "demographic");
  offered.sort((a, b) => comesFirst(b) - comesFirst(a));
  return columnChoices(offered, TAKE_TICKS.includes(field.key));
}

/** A list is as wide as its longest option. */
const LONGEST = 90;
const cut = (text: string): string => (text.length > LONGEST ? `${text.slice(0, LONGEST).trimEnd()}…` : text);

/** Columns under their questions' words, with the survey tool's own records last. */
export function columnChoices(offered: readonly Column[], takesTicks = false): Choice[] {
  const items = itemsOf(offered).sort((a, b) => Number(isFieldwork(a)) - Number(isFieldwork(b)));
  return items.flatMap((item): Choice[] => {
    const { key, title, columns: own, isGroup } = item;
    const wording = wordingOf(item);
    if (!isGroup) return [{ name: key, label: wording ? `${title}: ${cut(wording)}` : title }];
    const whole = takesTicks && own[0].questionType === "multi-select" ? [title] : [];
    return [
      ...whole.map((name) => ({ name, label: `${title} (all its boxes)`, group: cut(title) })),
      ...own.map(({ name, label }) => ({ name, label, group: cut(title) })),
    ];
  });
}

function suits({ name: option, key }: Field, { kind, role, answers }: Column): boolean {
  // Tables cut a number into bands by themselves.
  if (key === "toplines.by" && kind === "number") return role !== "weight" && role !== "ignored";
  if (TAKE_ANSWERS.includes(option)) return kind === "categorical" && answers.length !== 1;
  // A column of a few different numbers is taken for answers.
  if (TAKE_NUMBERS.includes(option)) return kind === "number" || answers.some(({ label }) => /^-?[\d.,]+$/.test(label));
  return true;
}
