import { sum, type FlatRecord, type Result } from "@chimap/table";
import { groupBy } from "@chimap/table/internal";
import * as messages from "../messages.js";
import { labelOf, recordsOf } from "../tables.js";

export interface Answer {
  label: string;
  share: number;
}

/** One column of a question, with its answers in order. The first `steps` of them are a scale, lowest first. */
export interface Item {
  name: string;
  answers: Answer[];
  steps: number;
  base: number;
  tick: string | null;
}

export interface Question {
  title: string;
  type: string;
  rating: boolean;
  items: Item[];
}

/** The totals of a toplines result, question by question. */
export function questionsOf(result: Result): Question[] {
  const answers = groupBy(
    recordsOf(result, "answers").filter(({ by }) => by === null),
    ({ variable }) => variable,
  );
  const itemOf = ({ variable, item, steps, tick }: FlatRecord): Item => {
    const own = answers.get(variable) ?? [];
    return {
      name: String(item ?? variable),
      answers: own.map(({ label, share }) => ({ label: labelOf(label), share: Number(share) })),
      steps: Number(steps),
      base: Number(own[0]?.base ?? 0),
      tick: tick as string | null,
    };
  };
  return [...groupBy(recordsOf(result, "questions"), ({ question }) => String(question))].map(([title, records]) => ({
    title,
    type: String(records[0].type),
    rating: records[0].scale === "rating",
    items: records.map(itemOf),
  }));
}

/** By its number, its text, or the start of its text. */
export function findQuestion(questions: readonly Question[], asked: string): Question {
  const found =
    questions[Number(asked) - 1] ??
    questions.find(({ title }) => title === asked) ??
    questions.find(({ title }) => title.toLowerCase().startsWith(asked.toLowerCase()));
  if (found) return found;
  throw messages.unknownQuestion({ asked, questions: questions.length });
}

const MOST_BARS = 15;

/** A scale keeps its order, best first. Other answers go from the commonest down, and a long tail is added up. */
export function barsOf({ type, rating, items }: Question): (Answer & { aside?: boolean })[] {
  const byShare = (answers: Answer[]): Answer[] => answers.toSorted((a, b) => b.share - a.share);
  if (type === "multi-select")
    return byShare(
      items.map(({ name, answers, tick }) => ({
        label: name,
        share: answers.find(({ label }) => label === tick)?.share ?? 0,
      })),
    );
  const [{ answers, steps }] = items;
  if (steps)
    return [
      ...(rating ? answers.slice(0, steps).reverse() : answers.slice(0, steps)),
      ...answers.slice(steps).map((answer) => ({ ...answer, aside: true })),
    ];
  if (answers.every(({ label }) => /^[-\d]/.test(label)) && answers.length <= 2 * MOST_BARS) return answers;
  const shown = byShare(answers).slice(0, MOST_BARS);
  const tail = byShare(answers).slice(MOST_BARS);
  return tail.length > 1
    ? [...shown, { label: `${tail.length} others`, share: sum(tail.map(({ share }) => share)), aside: true }]
    : [...shown, ...tail];
}
