import type { Source, Steps, Variable } from "@chimap/plugin";
import { groupBy } from "@chimap/table/internal";
import { nonAnswerOf, recogniseScale } from "@chimap/understand";
import { sampleOf } from "../sample.js";
import { answersOf, type QuestionType, type SurveyColumn } from "./column.js";
import { numericScale } from "./numeric-scales.js";
import { stemOf } from "./stems.js";

const BOX = /^(?:yes|no|0|1|true|false|ja|nein|oui|non|s[ií])$/i;

/** The answer that means a ticked box. */
function tickOf(variable: Variable): string | undefined {
  return answersOf(variable).find((label) => /^(?:yes|1|true|ja|oui|s[ií])$/i.test(label));
}

/** Groups the columns that share a question and the same kind of answers. */
export function* findQuestions(columns: readonly SurveyColumn[], source: Source): Steps<void> {
  const candidates = columns.filter(({ variable }) => variable.kind === "categorical" || variable.kind === "constant");
  const stems = new Map(candidates.map((column) => [column, stemOf(column.variable)]));
  for (const [key, members] of groupBy(candidates, (column) => stems.get(column)?.key)) {
    const items = key === undefined ? [] : alike(members);
    if (key === undefined || items.length < 2) continue;
    // Two names that differ in one digit are as often a column and its recode.
    if (items.length === 2 && items.every(({ name }) => /^\d$/.test(name.slice(key.length)))) continue;
    const texts = new Set(items.map((column) => stems.get(column)?.text));
    const [text] = texts.size === 1 ? texts : [];
    const question = { name: text ?? key, type: yield* typeOf(items, source) };
    // One item may lack some of the answers, so the scale is that of them all.
    const offered = [
      ...new Set(
        items.flatMap(({ variable, declined }) =>
          (variable.declared ?? answersOf(variable)).filter((label) => !declined.includes(label)),
        ),
      ),
    ];
    const scale =
      recogniseScale(offered) ??
      (question.type === "grid"
        ? numericScale(
            offered.filter((label) => !nonAnswerOf(label)),
            true,
          )
        : undefined);
    for (const column of items)
      Object.assign(column, {
        question,
        item: text === undefined ? column.variable.title : stems.get(column)?.item,
        scale: scale ?? column.scale,
        tick: question.type === "multi-select" ? (tickOf(column.variable) ?? "yes") : undefined,
      });
  }
}

/** The members whose answers are mostly those that the others have too. */
function alike(members: readonly SurveyColumn[]): SurveyColumn[] {
  const keysOf = ({ variable }: SurveyColumn): string[] =>
    answersOf(variable)
      .filter((label) => !nonAnswerOf(label))
      .map((label) => label.toLowerCase());
  const uses = groupBy(members.flatMap(keysOf), (key) => key);
  const isCommon = (key: string): boolean => (uses.get(key)?.length ?? 0) >= Math.max(2, members.length / 2);
  return members.filter((column) => keysOf(column).filter(isCommon).length > 0.6 * keysOf(column).length);
}

function* typeOf(items: readonly SurveyColumn[], source: Source): Steps<QuestionType> {
  const answers = items.flatMap(({ variable }) => answersOf(variable));
  if (answers.every((label) => BOX.test(label))) return "multi-select";
  const places = answers.every(
    (label) => /^\d+(?:st|nd|rd|th)?$/.test(label) && parseInt(label) >= 1 && parseInt(label) <= items.length,
  );
  return places && (yield* isRanking(items, source)) ? "ranking" : "grid";
}

/** In a ranking, nearly nobody gives two items the same place. */
function* isRanking(items: readonly SurveyColumn[], source: Source): Steps<boolean> {
  const sample = yield* sampleOf(
    source,
    items.map(({ name }) => name),
  );
  const columns = items.map(({ name }) => sample.column(name));
  let [tied, ranked] = [0, 0];
  for (let row = 0; row < Math.min(sample.rowCount, 2000); row++) {
    const places = columns.map(({ labels, codes }) => labels[codes[row]]).filter((label) => label !== null);
    if (places.length > 1) ranked++;
    if (new Set(places).size < places.length) tied++;
  }
  return tied < 0.1 * ranked;
}
