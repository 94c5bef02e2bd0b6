import type { Variable } from "@chimap/plugin";
import { InputError, listOf, quote, sum, unknownName } from "@chimap/table";
import { isWriteIn } from "@chimap/understand";
import { ROLES, type QuestionType, type Role, type SurveyColumn } from "../columns/column.js";

/** One column's decisions, as a user may edit them. A field that is absent is decided as usual. */
export interface CodebookEntry {
  name: string;
  label?: string;
  role?: Role;
  /** What the role was when the codebook was written, unless this was edited by mistake. */
  use?: string | null;
  question?: string | null;
  questionType?: QuestionType | null;
  tick?: string;
  order?: string[];
  scale?: "rating" | "range" | null;
  declined?: string[];
  unsure?: string[];
}

/** Labels as one cell of a flat record. */
export function joinLabels(labels: readonly string[]): string {
  return labels.map((label) => label.replace(/[\\|]/g, "\\$&")).join(" | ");
}

function splitLabels(text: string): string[] {
  return (text.match(/(?:\\[\s\S]|[^\\|])+/g) ?? [])
    .map((part) => part.trim().replace(/\\([\s\S])/g, "$1"))
    .filter((label) => label !== "");
}

/** The `use` that each role has. It is there to be read; `role` is the field to edit. */
export function useOf(role: Role): string {
  return role === "demographic" ? "supplementary" : role === "ignored" ? "left out" : role;
}

/** A scale's steps, lowest first, and then the other answers. What one person typed is nobody's category, and is not listed. */
export function listedOrder({ scale }: Pick<SurveyColumn, "scale">, { labels, counts }: Variable): string[] {
  const cases = sum(counts);
  const answers = labels.filter((label, i): label is string => label !== null && !isWriteIn(label, counts[i], cases));
  return [...new Set([...(scale?.steps ?? []), ...answers])];
}

/** Takes the inspect command's result, or an object with its `columns`. */
export function parseCodebook(codebook: object): Map<string, CodebookEntry> {
  const { tables, columns: bare } = codebook as { tables?: { columns?: unknown }; columns?: unknown };
  const columns = tables?.columns ?? bare;
  if (!Array.isArray(columns))
    throw new InputError(
      "bad-codebook",
      'The codebook has no list of "columns". Write one with: chimap inspect FILE --out codebook.json',
    );
  return new Map(columns.map(parseEntry).map((entry) => [entry.name, entry]));
}

/** Those that are read, then those that only report. */
const FIELDS =
  "name label role question questionType tick scale order declined unsure kind categories missing use reason title".split(
    " ",
  );

function parseEntry(record: Record<string, unknown> | null, position: number): CodebookEntry {
  if (typeof record?.name !== "string")
    throw new InputError("bad-codebook", `Entry ${position + 1} of the codebook has no "name".`);
  const { name } = record;
  const unknown = Object.keys(record).find((field) => !FIELDS.includes(field));
  if (unknown !== undefined) throw unknownName(unknown, FIELDS, `In the codebook, ${quote(name)}`, "field");
  const refuse = (field: string, wanted: string): never => {
    throw new InputError(
      "bad-codebook",
      `In the codebook, the ${quote(field)} of ${quote(name)} must be ${wanted}, but is ${JSON.stringify(record[field])}.`,
    );
  };
  const text = (field: string): string | null | undefined => {
    const value = record[field];
    return value === undefined || value === null || typeof value === "string" ? value : refuse(field, "text");
  };
  const choice = <Choice extends string>(field: string, choices: readonly Choice[]): Choice | null | undefined => {
    const value = text(field);
    return value && !choices.includes(value as Choice)
      ? refuse(field, `one of ${listOf(choices.map(quote), 9)}`)
      : (value as Choice | null | undefined);
  };
  const labels = (field: string): string[] | undefined => {
    const value = record[field];
    return Array.isArray(value) ? value.map(String) : value === undefined ? undefined : splitLabels(text(field) ?? "");
  };
  const role = choice("role", ROLES) || undefined;
  return {
    name,
    label: text("label") || undefined,
    role,
    use: text("use"),
    question: text("question"),
    questionType: choice("questionType", ["multi-select", "ranking", "grid"]),
    tick: text("tick") || undefined,
    order: labels("order"),
    scale: choice("scale", ["rating", "range"]),
    declined: labels("declined"),
    unsure: labels("unsure"),
  };
}
