import { listOf, range, sum } from "@chimap/table";
import { beforeAnswer, groupBy, shortenName } from "@chimap/table/internal";
import { nameWords } from "../phrases.js";
import type { NameRecord } from "../result.js";
import { clip } from "./topics.js";
import { LONGEST_LABEL, type Trait } from "./traits.js";

/** The most characters in a name, which a terminal's table and a quotation then show whole. */
const LENGTH = 80;
const LEAST_TOPIC = 18;
const MOST_ANSWERS = 3;
/** An answer sets a segment apart if its share there passes its share in the others by this much. */
const APART = 0.15;
/** An answer that is only given more often must pass by this much. */
const MORE_OFTEN = 0.05;
/** A run of steps is longer to read than one answer, so it must say more. */
const STEP_COST = 0.85;

export interface Name {
  text: string;
  cited: NameRecord[];
}

/** A distinct short name for each segment. `sizes` are the segments' weights. */
export function nameSegments(traits: readonly Trait[], sizes: readonly number[]): Name[] {
  const names = range(sizes.length).map((c) => nameOf(traits, sizes, c));
  const isShared = (text: string): boolean => names.filter((name) => name.text === text).length > 1;
  return names.map((name, c) =>
    isShared(name.text) ? { ...name, text: nameWords.numbered({ name: name.text, number: c + 1 }) } : name,
  );
}

function nameOf(traits: readonly Trait[], sizes: readonly number[], c: number): Name {
  const lead = (trait: Trait): number => trait.shares[c] - trait.elsewhere[c];
  const typical = traits.filter((trait) => trait.wholeShares[c] > 0.5 + 1e-9 && lead(trait) >= APART);
  const moreOften = !typical.length;
  const pool = moreOften ? traits.filter((trait) => trait.wholeShares[c] > 0 && lead(trait) >= MORE_OFTEN) : typical;
  const room = moreOften ? LENGTH - nameWords.moreOften({ answers: "" }).length : LENGTH;
  const chosen = mostTelling(pool, sizes, c, room);
  if (!chosen.length) return { text: nameWords.average(), cited: [] };
  const answers = squeeze(chosen.map(partOf), room);
  return {
    text: moreOften ? nameWords.moreOften({ answers }) : answers,
    cited: chosen.map(({ variable, topic, label, shares, overall }) => ({
      cluster: c + 1,
      variable,
      topic,
      label,
      shareInGroup: shares[c],
      shareOverall: overall,
      moreOften,
    })),
  };
}

/** Each answer in turn is the one that best tells the segment from those that the name so far would also fit. */
function mostTelling(pool: readonly Trait[], sizes: readonly number[], c: number, room: number): Trait[] {
  const chosen: Trait[] = [];
  let rivals = sizes.map((size, other) => (other === c ? 0 : size));
  while (chosen.length < MOST_ANSWERS) {
    const total = sum(rivals);
    const merit = ({ shares, span }: Trait): number => {
      const lead = sum(rivals.map((weight, other) => weight * (shares[c] - shares[other]))) / total;
      // Rounding keeps the scale of the weights from deciding a tie.
      return Math.round(1e9 * lead * STEP_COST ** (span - 1));
    };
    const open = pool.filter(
      (trait) => chosen.every((one) => one.variable !== trait.variable || !trait.topic) && !chosen.includes(trait),
    );
    const ranked = open.map((trait) => ({ trait, merit: merit(trait) })).sort((a, b) => b.merit - a.merit);
    // An answer that is nearly as telling will do, if the best is too long to show whole.
    const good = ranked.filter((one) => one.merit > 0 && one.merit >= 0.7 * ranked[0].merit).map(({ trait }) => trait);
    const fitting = good.find((trait) => spell([...chosen, trait].map(partOf)).length <= room);
    // A name that fits another segment too needs a second answer, even if both must then be shortened.
    const isAmbiguous = sizes.some((_, other) => other !== c && chosen.every(({ shares }) => shares[other] > 0.5));
    const next = !chosen.length || (isAmbiguous && chosen.length < 2) ? (fitting ?? good.at(0)) : fitting;
    if (!next) break;
    chosen.push(next);
    // No rival is ruled out altogether, so that a second answer still sets the segment apart.
    rivals = rivals.map((weight, other) => weight * (0.05 + next.shares[other]));
  }
  return chosen;
}

/** An answer, and the variable that it answers. The columns of a ready crosstab have no topic. */
interface Part {
  topic: string;
  answer: string;
}

function partOf({ topic, label }: Trait): Part {
  return { topic: topic.replace(/(?<!\.)\.$/, ""), answer: clip(label ?? nameWords.noAnswer(), LONGEST_LABEL) };
}

/** "housing: own; phone and car: yes". */
function spell(parts: readonly Part[]): string {
  // Two whole questions do not read as a list.
  return [...groupBy(parts, ({ topic, answer }, i) => (topic.endsWith("?") ? i : answer)).values()]
    .map((own) => {
      const { answer } = own[0];
      const topics = listTopics(own.map(({ topic }) => topic).filter(Boolean));
      return topics ? `${beforeAnswer(topics)} ${answer}` : answer;
    })
    .join("; ");
}

/** "Tea and Milk (drinks)": a hint that all share is given once. */
function listTopics(topics: readonly string[]): string {
  const hint = / \([^()]+\)$/.exec(topics[0] ?? "")?.[0];
  if (!hint || !topics.every((topic) => topic.endsWith(hint))) return listOf(topics);
  return listOf(topics.map((topic) => topic.slice(0, -hint.length))) + hint;
}

/** A long question loses its middle, and so never pushes its answer out. */
function squeeze(parts: readonly Part[], room: number): string {
  if (spell(parts).length <= room) return spell(parts);
  const shortest = parts.map((part) => ({
    ...part,
    answer: clip(part.answer, Math.floor(room / parts.length) - LEAST_TOPIC),
  }));
  const within = (length: number): string =>
    spell(shortest.map((part) => ({ ...part, topic: shortenName(part.topic, length) })));
  return within(
    range(room).findLast((length) => length >= LEAST_TOPIC && within(length).length <= room) ?? LEAST_TOPIC,
  );
}
