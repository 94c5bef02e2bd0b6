import type { Variable } from "@chimap/plugin";
import type { ColumnLabels } from "@chimap/table";
import type { Scale } from "@chimap/understand";

/** `demographic` is supplementary too, and also keeps a pair of two demographics out of the headline. */
export const ROLES = ["active", "supplementary", "demographic", "weight", "count", "id", "ignored"] as const;
export type Role = (typeof ROLES)[number];

export type QuestionType = "multi-select" | "ranking" | "grid";

/** Several columns that were asked as one. */
export interface Question {
  name: string;
  type: QuestionType;
}

/** What is decided about one column. */
export interface SurveyColumn {
  name: string;
  variable: Variable;
  /** A short name for people. */
  label: string;
  role: Role;
  reason: string;
  /** The code of the rule that set the role, if one did. */
  rule?: string;
  /** Where the user chose the role. No rule changes such a role. */
  setBy?: "option" | "codebook";
  /** It says who answered, or how, and not what they think. */
  demographic: boolean;
  question?: Question;
  /** Its part of the question, such as one brand of a grid. */
  item?: string;
  /** For a multi-select: the answer that means a ticked box. */
  tick?: string;
  scale?: Scale;
  /** Labels that decline to answer, which count as missing. */
  declined: string[];
  /** Labels such as "Don't know", which are answers but must not shape a map. */
  unsure: string[];
}

export function answersOf({ labels }: ColumnLabels): string[] {
  return labels.filter((label) => label !== null);
}

export function missingShare({ labels, counts }: Variable): number {
  return (counts[labels.indexOf(null)] ?? 0) / counts.reduce((a, b) => a + b, 0);
}

/** The words of a column's name, in lower case: "hhIncome_2" is hh, income and 2. */
export function wordsOf(name: string): string[] {
  return (
    name
      .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
      .toLowerCase()
      .match(/\p{L}+|\d+/gu) ?? []
  );
}
