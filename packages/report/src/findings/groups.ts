// How a sentence names the people whom it compares.
import { listOf } from "@chimap/table";
import { formatWholeShare, onceEach } from "@chimap/table/internal";
import { yesOrNo } from "@chimap/understand";
import { shareOf } from "@chimap/viz/internal";
import { citeWords, findingWords, groupWords, likelierTo, stanceWords } from "../phrases/findings.js";
import { aged, bandText, isAge, isOwnAge } from "./bands.js";
import {
  AGREEING,
  answerInChart,
  answerText,
  askedText,
  cited,
  eitherOf,
  isAsked,
  isGrid,
  isNamed,
  isSentence,
  quoted,
  speaksAlone,
} from "./cite.js";
import type { Column, Evidence } from "./evidence.js";
import { inWords, type Finding } from "./finding.js";
import { isTelling, type Contrast } from "./outcomes.js";
import { isEnglish, predicateAnswered } from "./predicate.js";
import { capitalised, IDENTIFIER, inPlainWords } from "./readable.js";
import { stanceOf } from "./stance.js";
import { PAY } from "./subjects.js";

const WOMEN =
  /^(?:(?:a|une|eine|una|uma) )?(?:female|wom[ae]n|femmes?|f[ée]minin[eo]?|weiblich|frau|mujer|femenin[oa]|mulher)$/iu;
const MEN = /^(?:(?:a|un|ein|um) )?(?:male|m[ae]n|hommes?|masculin[eo]?|männlich|mann|hombre|varón|homem)$/iu;
const PLACE =
  /(?<!\p{L})(?:r[eé]gi[oó]n|região|country|county|province|provincia|city|pays|ville|(?:bundes)?land|país|ciudad|cidade)(?!\p{L})/iu;
/** "What is your line of work?" gives "those whose line of work is". */
const YOUR = /^(?:What(?: is|['’]s) y|Please (?:select|indicate) y|Y)our ((?:[a-z-]+ ){0,3}[a-z-]+)[?.]?$/;
const PLAIN_NOUN = /^(?:education|occupation|profession|marital status|religion|ethnicity|role|department)$/i;
/** In characters. Where one group is all the rest, it is named if this will do. */
const LONGEST_OTHER = 45;
/** From this gap, and twice the share, a difference is called a wide one. */
const WIDE = 0.2;

/** A demographic that is a number has no column. */
function titleOf({ columns, toplines }: Evidence, name: string): string {
  return columns.get(name)?.question.title ?? inPlainWords((toplines?.labels?.[name] ?? name).replace(IDENTIFIER, ""));
}

/** Of several ages, such as one's own and a child's, only one can go unnamed. */
const theirAge = onceEach((evidence: Evidence) =>
  [...new Set(evidence.groups.map(({ by }) => by))].find((by) => by !== null && isOwnAge(titleOf(evidence, by))),
);

/** Whether a sentence would have a bare yes or no for both its questions. */
function isYesTwice(column: Column, by: Column | undefined, { answers, groups }: Contrast["own"]): boolean {
  if (!by || isNamed(by) || predicateAnswered(by, groups) || [column, by].some(({ item }) => item.tick !== null))
    return false;
  return [...answers, ...groups].every((label) => yesOrNo(label) !== undefined);
}

/** Such as "Family income in minimum wages": short, no question, and not spoken to anyone. */
function isNounPhrase(title: string): boolean {
  return title.split(" ").length <= 6 && !/\?|\b(?:your?|vous|votre|Sie|Ihre?|[st]u|sua?)\b/i.test(title);
}

function nounOf(question: string): string | undefined {
  return PLAIN_NOUN.test(question) ? question.toLowerCase() : YOUR.exec(question)?.[1];
}

/** "Women", "those aged 18–29", or those who gave some answer. */
export function groupText(evidence: Evidence, name: string, labels: readonly string[]): string {
  const { columns } = evidence;
  const by = columns.get(name);
  const title = titleOf(evidence, name);
  const isWho = !by || (by.question.demographic && by.question.items.length === 1);
  if (isWho && labels.length === 1 && WOMEN.test(labels[0])) return groupWords.women();
  if (isWho && labels.length === 1 && MEN.test(labels[0])) return groupWords.men();
  if (isWho && labels.every((label) => /\d/.test(label)) && isAge(title) && name === theirAge(evidence))
    return aged(labels);
  const groups = listOf(labels.map(quoted));
  if (!by && title.includes("?"))
    return groupWords.answering({
      answers: citeWords.toQuestion({ answers: bandText(labels), question: quoted(title) }),
    });
  if (!by) return groupWords.having({ answers: bandText(labels), name: quoted(title) });
  if (isWho && PAY.test(title) && labels.every((label) => /\p{Sc}/u.test(label)))
    return groupWords.earning({ groups: eitherOf(labels.map(quoted)) });
  const noun = isWho && isEnglish() ? nounOf(askedText(by)) : undefined;
  if (noun && !PLACE.test(noun)) return groupWords.having({ answers: answerText(by, labels), name: noun });
  const isShared = [...columns.values()].some(
    ({ question, item }) => question.demographic && item !== by.item && labels.some((label) => shareOf(item, label)),
  );
  // "2 to 5 years" could be of anything.
  const isPlain = labels.every((label) => speaksAlone(label) && !/\d/.test(label));
  // "Do you live in a city or a village?" has kinds of place for answers.
  const arePlaces = PLACE.test(title) && by.item.answers.length > 4;
  if (isWho && !isShared && isPlain)
    return arePlaces
      ? groupWords.from({ places: eitherOf(labels.map(quoted)) })
      : groupWords.named({ groups, several: labels.length > 1 });
  const predicate = predicateAnswered(by, labels);
  if (predicate) return `those who ${predicate.whole}`;
  const stance = stanceOf(by, labels);
  const asked = askedText(by);
  if (stance?.endsWith("agree") && isSentence(asked) && !asked.includes("?") && !AGREEING.test(asked))
    return stanceWords.holders({ agree: stance === "agree", statement: quoted(asked) });
  return isNamed(by) || (isWho && isNounPhrase(asked))
    ? groupWords.having({ answers: answerText(by, labels), name: quoted(asked) })
    : groupWords.answering({ answers: cited(by, labels) });
}

/** That some people are more likely than others to give an answer, or less. */
export function comparison(
  evidence: Evidence,
  column: Column,
  contrast: Contrast,
): Pick<Finding, "text" | "topic" | "headline" | "bases" | "remark"> {
  const { own, other, gap } = contrast;
  const by = String(own.by);
  const isOfTwo = other.groups.length === 1 && evidence.columns.get(by)?.question.demographic !== false;
  const others = isOfTwo && isTelling(other.groups[0]) ? groupText(evidence, by, other.groups) : undefined;
  const asked = isAsked(column.question);
  const values = {
    group: groupText(evidence, by, own.groups),
    others: others && others.length <= LONGEST_OTHER ? others : groupWords.rest(),
    more: gap > 0,
    wide: Math.abs(gap) >= Math.max(WIDE, Math.min(own.share, other.share)),
    share: formatWholeShare(own.share),
    otherShare: formatWholeShare(other.share),
  };
  const stance = stanceOf(column, own.answers);
  const infinitive = predicateAnswered(column, own.answers)?.infinitive;
  const statement = (tell: typeof cited): string => {
    const item = tell === answerInChart && isGrid(column.question) && quoted(column.item.name);
    if (stance) return stanceWords.compared({ ...values, stance, named: item !== false, item: item || "" });
    if (infinitive) return likelierTo(values, infinitive);
    return (asked ? findingWords.compared : findingWords.commoner)({ ...values, answers: tell(column, own.answers) });
  };
  const topic = isGrid(column.question) || !column.question.untitled ? askedText(column) : undefined;
  const title = titleOf(evidence, by);
  const here: typeof cited = (...given) => citeWords.toThis({ answers: answerText(...given) });
  return {
    ...inWords(
      statement(asked && isYesTwice(column, evidence.columns.get(by), own) ? here : answerText),
      [own, other],
      topic,
    ),
    // An outcome's name alone would head several findings in a row.
    ...(topic && !asked && !isSentence(title) && { topic: findingWords.crossed({ name: topic, by: title }) }),
    remark: capitalised(statement(answerInChart)),
  };
}
