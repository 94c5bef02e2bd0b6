import type { Label } from "@chimap/table";
import { formatWholeShare } from "@chimap/table/internal";
import { recordsOf, shareOf } from "@chimap/viz/internal";
import { findingWords } from "../phrases/findings.js";
import { answerInChart, cited, isAsked, quoted, wordingOf } from "./cite.js";
import type { Column, Evidence } from "./evidence.js";
import { toldOnce, type Finding, type Measure } from "./finding.js";
import { isTellingAnswer } from "./outcomes.js";

export type AxisPoint = { dim: number; side: string; variable: string; label: Label };

/** An answer at one end of an axis. */
export interface Pole {
  column: Column;
  label: string;
}

/** The answers that do most to build one end of an axis, the weightiest first. An unticked box says too little. */
export function polesOf({ map, columns }: Evidence, dim: number, side: string): Pole[] {
  return (map ? recordsOf<AxisPoint>(map, "axes") : []).flatMap((point) => {
    const column = columns.get(point.variable);
    if (point.dim !== dim || point.side !== side || !column || point.label === null) return [];
    return shareOf(column.item, point.label) > 0 && isTellingAnswer(column, point.label)
      ? { column, label: point.label }
      : [];
  });
}

const MOST_POLES = 3;
const HABITS = ["axis-tracks-skipping", "axis-tracks-ticking"];

/** The first axis of the map, told by an answer from each end. */
export function contrastFindings(evidence: Evidence): Finding[] {
  const { map } = evidence;
  if (!map?.summary.suggestedDims) return [];
  // An axis that counts skips or ticks opposes ways of filling in the form, and the answers at its ends would mislead.
  if (map.notes.some(({ code, params }) => HABITS.includes(code) && params?.dim === 1)) return [];
  const [positive, negative] = ["positive", "negative"].map((side) => polesOf(evidence, 1, side).slice(0, MOST_POLES));
  // Two answers to one question are opposed by definition, and two items of one question tell less than two questions.
  const pairs = positive
    .flatMap((first, i) =>
      negative.map((second, j) => ({
        first,
        second,
        rank: i + j + (first.column.question === second.column.question ? MOST_POLES : 0),
      })),
    )
    .filter(({ first, second }) => first.column.item !== second.column.item)
    .sort((a, b) => a.rank - b.rank);
  return toldOnce(pairs.map(({ first, second }) => contrast(first, second, map.analysis)));
}

function contrast(first: Pole, second: Pole, analysis: string): Finding {
  const own = measureOf(first);
  const other = measureOf(second);
  const shares = { share: formatWholeShare(own.share), otherShare: formatWholeShare(other.share) };
  const bases = findingWords.bases({ base: own.base, otherBase: other.base, same: own.base === other.base });
  const { question } = first.column;
  const both = (tell: typeof cited): { answers: string; otherAnswers: string } => ({
    answers: tell(first.column, own.answers),
    otherAnswers: tell(second.column, other.answers),
  });
  const text =
    question === second.column.question && !question.untitled
      ? findingWords.underQuestion({
          asked: true,
          question: quoted(wordingOf(question)),
          statement: findingWords.contrastWithin({ ...shares, ...both(answerInChart) }),
          bases,
        })
      : findingWords.alone({
          statement: findingWords.contrast({ ...shares, ...both(cited), asked: isAsked(question) }),
          bases,
        });
  return { kind: "contrast", code: "main-contrast", analysis, own, other, text, questions: [], score: 0.4 };
}

function measureOf({ column: { item }, label }: Pole): Measure {
  return { variable: item.variable, answers: [label], share: shareOf(item, label), base: item.base };
}
