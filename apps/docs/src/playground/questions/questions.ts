import type { Questionnaire, Tally } from "../protocol.js";

export type Column = Questionnaire["columns"][number];

/** One column, or several that were asked as one. */
export interface Item {
  /** Its first column's name, which a change of title leaves alone. */
  key: string;
  title: string;
  columns: Column[];
  isGroup: boolean;
}

export const ROLES: Partial<Record<string, string>> = {
  active: "Analysed",
  supplementary: "Only describes",
  demographic: "Demographic",
  weight: "Weight",
  count: "Count",
  id: "Identifier",
  ignored: "Left out",
};

export const GROUP_TYPES = { grid: "Grid", "multi-select": "Tick all that apply", ranking: "Ranking" };
export const SCALES = { "": "Choice, in no order", rating: "Rating scale", range: "Ordered ranges" };

const KINDS: Partial<Record<string, string>> = {
  number: "Number",
  identifier: "Identifier",
  text: "Free text",
  timestamp: "Date or time",
  constant: "One answer",
  empty: "Empty",
};

export function itemsOf(columns: readonly Column[]): Item[] {
  const items = new Map<string, Item>();
  for (const column of columns) {
    const { name, label, question } = column;
    const id = JSON.stringify(question === null ? name : [question]);
    const item = items.get(id) ?? { key: name, title: question ?? label, columns: [], isGroup: question !== null };
    items.set(id, item);
    item.columns.push(column);
  }
  return [...items.values()];
}

export function typeOf({ columns: [{ questionType, kind, scale }], isGroup }: Item): string {
  if (isGroup) return GROUP_TYPES[questionType as keyof typeof GROUP_TYPES] ?? "Group";
  return KINDS[kind] ?? SCALES[scale ?? ""];
}

/** The answers of all its columns, in the order of the fullest. */
export function answersOf({ columns }: Item): Column["answers"] {
  const pooled = new Map<string, Tally>();
  for (const { answers } of columns.toSorted((a, b) => b.answers.length - a.answers.length))
    for (const answer of answers) {
      const earlier = pooled.get(answer.label);
      pooled.set(answer.label, earlier ? { ...earlier, count: earlier.count + answer.count } : answer);
    }
  return [...pooled.values()];
}

/** A column's label, less the title that its whole question shares. */
export function itemLabel({ label, question }: Column): string {
  const rest = question !== null && label.startsWith(question) ? label.slice(question.length) : label;
  return rest.replace(/^[\s:-]+/, "") || label;
}
