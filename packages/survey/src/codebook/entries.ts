import { quote, unknownName, type Table } from "@chimap/table";
import { OTHER } from "@chimap/understand";
import * as messages from "../messages/codebook.js";
import { answersOf, type SurveyColumn } from "../plan/column.js";
import { QUESTION_TYPES, ROLES, type Gate, type QuestionType, type Role } from "../plan/facts.js";
import { parseDefinitions, splitConditions, type NamedParts } from "./definitions.js";
import { recordsOfSheet } from "./sheet.js";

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
  skipped?: string[];
  askedIf?: Gate | null;
  writeIns?: boolean;
  nets?: NamedParts[];
  /** The groups of a variable that the data lacks, each with its conditions. */
  derived?: NamedParts[];
}

/** By each column's name. */
export type Codebook = ReadonlyMap<string, CodebookEntry>;

/** Labels as one cell of a flat record. */
export function joinLabels(labels: readonly string[]): string {
  return labels.map((label) => label.replace(/[\\|]/g, "\\$&")).join(" | ");
}

export function splitLabels(text: string): string[] {
  return (text.match(/(?:\\[\s\S]|[^\\|])+/g) ?? [])
    .map((part) => part.trim().replace(/\\([\s\S])/g, "$1"))
    .filter((label) => label !== "");
}

/** The `use` that each role has. It is there to be read; `role` is the field to edit. */
export function useOf(role: Role): string {
  const uses: Partial<Record<Role, string>> = { demographic: "supplementary", ignored: "left out" };
  return uses[role] ?? role;
}

/** A scale's steps, lowest first, and then the other answers. */
export function listedOrder({ scale, variable }: Pick<SurveyColumn, "scale" | "variable">): string[] {
  return [...new Set([...(scale?.steps ?? []), ...answersOf(variable)])];
}

/** A gate as one cell: `Q4 = Yes | Sometimes`, or `Q4 != Never`. */
export function joinGate({ column, labels, negate }: Gate): string {
  return `${column} ${negate ? "!=" : "="} ${joinLabels(labels)}`;
}

function splitGate(name: string, askedIf: string): Gate {
  const [, column, sign, labels] = /^(.+?) (!?=) (.+)$/s.exec(askedIf) ?? /^(.+?)(!?=)(.+)$/s.exec(askedIf) ?? [];
  if (!column) throw messages.badGate({ column: name, askedIf });
  return { column, labels: splitLabels(labels), negate: sign === "!=" };
}

/** Takes the result of `inspect`, an object with its `columns`, or the table that is read from its sheet "columns". */
export function parseCodebook(codebook: object): Codebook {
  const { tables, columns: bare } = codebook as { tables?: { columns?: unknown }; columns?: unknown };
  const columns = "rowCount" in codebook ? recordsOfSheet(codebook as Table) : (tables?.columns ?? bare);
  if (!Array.isArray(columns)) throw messages.noColumns();
  return new Map(columns.map(parseEntry).map((entry) => [entry.name, entry]));
}

/** Those that are read, then those that only report. */
const FIELDS =
  "name label role question questionType tick scale order declined unsure skipped askedIf writeIns nets derived kind categories missing use reason rule title".split(
    " ",
  );

function parseEntry(record: Record<string, unknown> | null, position: number): CodebookEntry {
  if (typeof record?.name !== "string") throw messages.entryUnnamed({ position: position + 1 });
  // Codebooks of format version 1 may call a list's write-ins by a longer name.
  const name = record.name.replace(/: Other \(given once\)$/, `: ${OTHER}`);
  const unknown = Object.keys(record).find((field) => !FIELDS.includes(field));
  if (unknown !== undefined) throw unknownName(unknown, FIELDS, `In the codebook, ${quote(name)}`, "field");
  const refuse = (field: string, choices?: readonly string[]): never => {
    throw messages.badField({ column: name, field, value: record[field], choices });
  };
  const text = (field: string): string | null | undefined => {
    const value = record[field];
    return value === undefined || value === null || typeof value === "string" ? value : refuse(field);
  };
  const choice = <Choice extends string>(field: string, choices: readonly Choice[]): Choice | null | undefined => {
    const value = text(field);
    return value && !choices.includes(value as Choice) ? refuse(field, choices) : (value as Choice | null | undefined);
  };
  const labels = (field: string): string[] | undefined => {
    const value = record[field];
    return Array.isArray(value) ? value.map(String) : value === undefined ? undefined : splitLabels(text(field) ?? "");
  };
  const definitions = (field: string, split: (text: string) => string[]): NamedParts[] | undefined =>
    record[field] ? (parseDefinitions(record[field], split) ?? refuse(field)) : undefined;
  const role = choice("role", ROLES) || undefined;
  const askedIf = text("askedIf");
  const writeIns = choice("writeIns", ["merge", "keep"]);
  return {
    name,
    nets: definitions("nets", splitLabels),
    derived: definitions("derived", splitConditions),
    label: text("label") || undefined,
    role,
    use: text("use"),
    question: text("question"),
    questionType: choice("questionType", QUESTION_TYPES),
    tick: text("tick") || undefined,
    order: labels("order"),
    scale: choice("scale", ["rating", "range"]),
    declined: labels("declined"),
    unsure: labels("unsure"),
    skipped: labels("skipped"),
    askedIf: askedIf ? splitGate(name, askedIf) : askedIf === undefined ? undefined : null,
    writeIns: writeIns ? writeIns === "merge" : undefined,
  };
}
