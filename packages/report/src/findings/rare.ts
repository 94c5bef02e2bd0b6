// Answers that so few gave that they may be somebody's own words, or tell who took part.
import { sum, type Result } from "@chimap/table";
import { onceEach } from "@chimap/table/internal";
import { isOtherOption } from "@chimap/understand";
import { recordsOf, type Item, type Question, type Share } from "@chimap/viz/internal";
import type { Evidence } from "./evidence.js";
import { FEWEST_NAMED, FEWEST_TYPED, isOneChoice, isOwnWording } from "./own-words.js";

type Answer = Item["answers"][number];

/** Where people could type, a share as small as this may be a few who typed the same. */
const LEAST_TYPED = 0.005;
const FEWEST_OFFERED = 2;

/** The options of one question often open alike, as "Yes, once" and "Yes, twice" do. */
function openingOf(label: string): string {
  return label.split(" ", /^\p{L}+[,:]/u.test(label) ? 1 : 2).join(" ");
}

function ticksOf({ answers, tick }: Item): number {
  return answers.find(({ label }) => label === tick)?.count ?? 0;
}

/** What many people gave to any question is one of the form's options. */
const optionsOf = onceEach(({ columns }: Evidence): Set<string> => {
  const common = [...columns.values()].flatMap(({ item }) =>
    (item.tick === null ? item.answers : [{ label: item.name, count: ticksOf(item) }]).filter(
      ({ count }) => count >= Math.max(FEWEST_NAMED, LEAST_TYPED * item.base),
    ),
  );
  return new Set(common.map(({ label }) => label));
});

/** Whether its boxes were cut out of one cell, where what people type stands among them. */
function wasOneCell({ items: [{ variable }] }: Question, { notes }: Result): boolean {
  const columns = notes.flatMap(({ code, params }) => (code === "lists-split" ? (params?.columns as string[]) : []));
  return columns.some((column) => variable.startsWith(`${column}: `));
}

/**
 * A question as it may be drawn. The rare answers to a choice, but for a scale's steps, go under "Other". Those of a list are left out, since one
 * person may have given several. `fewer` is the count that they fell short of. With no `least`, all are kept.
 */
export function withoutRareAnswers(
  question: Question,
  evidence: Evidence,
  least: number,
): { shown: Question; fewer?: number } {
  const { type, demographic, items } = question;
  const [item] = items;
  const isList = type === "multi-select" && wasOneCell(question, evidence.toplines as Result);
  const given = isList ? items.map((box) => ({ label: box.name, count: ticksOf(box) })) : item.answers;
  if (!least || given.length < 3 || !(isList || isOneChoice(question))) return { shown: question };
  const couldType = isList || given.some(({ label }) => label === "Other");
  const ofChoice = couldType ? Math.max(FEWEST_TYPED, Math.ceil(LEAST_TYPED * item.base)) : FEWEST_OFFERED;
  const fewer = demographic ? Math.max(least, ofChoice) : ofChoice;
  const common = given.filter(({ count }) => count >= fewer).map(({ label }) => openingOf(label));
  const wasOffered = (label: string): boolean =>
    optionsOf(evidence).has(label) || (!couldType && common.includes(openingOf(label)));
  const hidden = given
    .slice(isList ? 0 : item.steps)
    .filter(({ label, count }) => count > 0 && count < fewer && isOwnWording(label))
    .map(({ label }) => label)
    .filter((label) => demographic || !wasOffered(label));
  const said = hidden.length ? fewer : undefined;
  if (isList) {
    const kept = items.filter(({ name }) => !hidden.includes(name));
    return kept.length ? { shown: { ...question, items: kept }, fewer: said } : { shown: question };
  }
  const answers = [...item.answers.slice(0, item.steps), ...pooled(item.answers.slice(item.steps), hidden)];
  return { shown: { ...question, items: [{ ...item, answers }] }, fewer: said };
}

/**
 * Toplines with only the answers that a report's charts draw. An answer that is off a scale and that few gave keeps only its
 * total, since the group of those few tells what else they said.
 */
export function withDrawnAnswers(toplines: Result, evidence: Evidence, least: number): Result {
  if (!least) return toplines;
  const drawn = new Map(
    evidence.questions
      .flatMap((question) => withoutRareAnswers(question, evidence, least).shown.items)
      .map((item) => [item.variable, item]),
  );
  const answers = recordsOf<Share>(toplines, "answers").filter(({ variable, label, by }) => {
    const { answers: own = [], steps = 0 } = drawn.get(variable) ?? {};
    const at = own.findIndex((answer) => answer.label === String(label));
    return at >= 0 && (by === null || at < steps || own.length < 3 || own[at].count >= least);
  });
  return { ...toplines, tables: { ...toplines.tables, answers } };
}

/** The form's own "Other" and what was typed under it are one bar. */
function pooled(answers: Answer[], hidden: readonly string[]): Answer[] {
  const others = answers.filter(({ label }) => hidden.includes(label) || label === "Other" || isBareOther(label));
  if (!hidden.length && others.length < 2) return answers;
  const [share, count] = (["share", "count"] as const).map((field) => sum(others.map((one) => one[field])));
  return [...answers.filter((one) => !others.includes(one)), { label: "Other", share, count }];
}

function isBareOther(label: string): boolean {
  return isOtherOption(label) && /^\p{L}+(?: ?[(:].*)?$/u.test(label);
}
