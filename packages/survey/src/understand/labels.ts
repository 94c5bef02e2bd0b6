import type { Variable } from "@chimap/plugin";
import type { Decision } from "@chimap/table";
import { groupBy } from "@chimap/table/internal";
import { isCode, keyWord, languageOf, plainText, shortQuestion, stemOf, type Words } from "@chimap/understand";
import * as messages from "../messages/columns.js";
import { answersOf, type Question, type SurveyColumn } from "../plan/column.js";

/** A name up to this length is a label as it stands. */
const LONG = 40;
const MOST_RIVALS = 30;

/** Gives each column the shortest of its possible labels that no other column has. */
export function findLabels(columns: readonly SurveyColumn[], words?: Words): Decision[] {
  const keyWords = keyWordsOf(columns, words);
  const choices = columns.map((column) =>
    [...labelsOf(column, keyWords, words), plainText(column.name)].map((label) => label.replace(/\s+/g, " ").trim()),
  );
  const names = new Set(columns.map(({ name }) => name));
  const owners = groupBy(
    choices.flatMap((own) => [...new Set(own)]),
    (label) => label,
  );
  return columns.flatMap(({ name }, i) => {
    const isFree = (label: string): boolean => label !== "" && owners.get(label)?.length === 1 && !names.has(label);
    const label = choices[i].find((choice) => choice === name || isFree(choice)) ?? name;
    return label === name ? [] : [messages.shortLabel({ column: name, label })];
  });
}

function keyWordsOf(columns: readonly SurveyColumn[], words?: Words): Map<Question, string> {
  const questions = [...new Set(columns.flatMap(({ question }) => question ?? []))];
  return new Map(
    questions.map((question) => {
      const rivals = questions.filter((other) => other !== question && other.type === question.type);
      return [
        question,
        keyWord(
          question.name,
          rivals.slice(0, MOST_RIVALS).map(({ name }) => name),
          words,
        ),
      ];
    }),
  );
}

/** Shortest first. Two grids may have the same items, and two questions the same last word. */
function labelsOf(
  { name, variable, question, item }: SurveyColumn,
  keyWords: Map<Question, string>,
  words?: Words,
): string[] {
  // A column that is headed by its item alone has no more to say.
  if (question && item && item !== name) {
    const qualified = [`${item} (${keyWords.get(question)})`, `${item} (${shortQuestion(question.name, words)})`];
    if (question.type === "ranking") return [`${item} (rank)`, ...qualified];
    return question.type === "grid" && !isCode(question.name) ? [item, ...qualified] : qualified;
  }
  const isTitled = variable.title !== undefined && isCode(name);
  const text = plainText(isTitled ? String(variable.title).replace(/ - Selected Choice$/, "") : name);
  const withCode = isTitled ? [`${shortQuestion(text, words)} (${name})`] : [];
  const stem = text.length > LONG ? stemOf({ name: text }) : undefined;
  // What follows a colon may be the question itself: "Think of your last trip: was it on time?"
  const hasItem = stem?.text !== undefined && (text.endsWith("]") || stem.text.endsWith("?"));
  const own = hasItem ? [`${stem.item} (${keyWord(String(stem.text), [], words)})`] : [];
  return [...own, shortQuestion(text, words), ...withCode];
}

/** Answers lose their markup, unless two of them would become one. */
export function findMarkup(variables: readonly Variable[]): Decision[] {
  return variables.flatMap((variable) => {
    const labels = variable.kind === "categorical" ? answersOf(variable) : [];
    const byText = groupBy(labels, plainText);
    const recode = [...byText].flatMap(([text, [label, ...alike]]): [string, string][] =>
      text === label || alike.length ? [] : [[label, text]],
    );
    return recode.length ? [messages.markup({ column: variable.name, recode })] : [];
  });
}

/** The language of the questions and of the answers that were offered. */
export function findLanguage(columns: readonly SurveyColumn[], words?: Words): Decision[] {
  const texts = columns.flatMap(({ name, variable }) => [variable.title ?? name, ...answersOf(variable).slice(0, 12)]);
  const language = languageOf(texts, words);
  return language ? [messages.language({ language })] : [];
}
