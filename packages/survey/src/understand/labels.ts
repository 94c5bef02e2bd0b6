import type { Decision } from "@chimap/table";
import { groupBy } from "@chimap/table/internal";
import { isCode, stemOf } from "@chimap/understand";
import * as messages from "../messages/columns.js";
import type { SurveyColumn } from "../plan/column.js";

/** Openings that a long question can lose and still be understood. */
const OPENING =
  /^(?:(?:in general|generally(?: speaking)?|overall|in your opinion|personally|given the \w+|under normal \w+),\s*)?(?:(?:do you (?:consider yourself(?: to be)?|think(?: that)?|ever)|would you say(?: that)?|is it|have you ever|are you)\s+)?/i;
const LONG = 40;

/** Gives each column a short name. Labels stay distinct: where two would be the same, both keep their names. */
export function findLabels(columns: readonly SurveyColumn[]): Decision[] {
  const labels = columns.map((column) => labelOf(column).replace(/\s+/g, " ").trim() || column.name);
  const uses = groupBy(
    [...labels, ...columns.flatMap(({ name }, i) => (name === labels[i] ? [] : [name]))],
    (label) => label,
  );
  return columns.flatMap(({ name }, i) =>
    labels[i] !== name && uses.get(labels[i])?.length === 1
      ? [messages.shortLabel({ column: name, label: labels[i] })]
      : [],
  );
}

function labelOf({ name, variable, question, item }: SurveyColumn): string {
  if (question && item)
    return question.type === "grid" && !isCode(question.name)
      ? item
      : `${item} (${question.type === "ranking" ? "rank" : keyWord(question.name)})`;
  const text = variable.title && isCode(name) ? variable.title.replace(/ - Selected Choice$/, "") : name;
  if (text.length <= LONG) return text;
  const own = stemOf({ ...variable, name: text, title: undefined })?.item;
  const rest = own ? `${own} (${keyWord(text.slice(0, -own.length))})` : text.replace(OPENING, "");
  return rest.charAt(0).toUpperCase() + rest.slice(1);
}

/** A question's last word is usually its verb: "Which of these have you seen?" */
function keyWord(question: string): string {
  if (question.length <= 12) return question;
  const words = question.split(/[?.:(]/)[0].match(/[\p{L}\d']+/gu) ?? [question];
  return words
    .slice(/^(?:of|to|in|for|with|about|at|from|on|any|most|it)$/i.test(words[words.length - 1]) ? -2 : -1)
    .join(" ");
}
