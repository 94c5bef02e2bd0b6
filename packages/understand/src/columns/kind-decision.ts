import type { Decision } from "@chimap/table";
import * as messages from "../messages/columns.js";
import { MAX_NUMERIC_CATEGORIES, type ColumnKind } from "./kind.js";

/** The kinds of column that are not analysed as categories. */
export type OtherKind = Exclude<ColumnKind, "categorical">;

/** What a column of each kind holds. */
export const KIND_REASONS: Record<OtherKind, string> = {
  identifier: "an identifier",
  text: "free text",
  timestamp: "dates or times",
  constant: "the same in every row",
  empty: "empty",
  number: `numbers with more than ${MAX_NUMERIC_CATEGORIES} values`,
};

/** What `kindOf` saw. */
const KIND_EVIDENCE: Record<OtherKind, string> = {
  identifier: "Its values seldom repeat, are very many codes, or are mostly addresses.",
  text: "Much of what it holds was said only once.",
  timestamp: "It has many different values, and nearly all are dates or times.",
  constant: "It has one value.",
  empty: "It has no value.",
  number: `It has more than ${MAX_NUMERIC_CATEGORIES} different values, and nearly all are numbers.`,
};

/**
 * The decision to leave out the columns of one kind.
 * @example
 * ```js
 * import { kindDecision } from "@chimap/understand";
 * console.log(kindDecision("text", ["Comments"]).message); // Left out "Comments" (free text).
 * ```
 */
export function kindDecision(kind: OtherKind, columns: string[]): Decision {
  return messages.columnsLeftOut({ columns, kind }, KIND_REASONS[kind], KIND_EVIDENCE[kind]);
}
