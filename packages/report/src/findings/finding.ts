import type { FlatRecord } from "@chimap/table";
import type { Bars } from "@chimap/viz/internal";
import { findingWords } from "../phrases/findings.js";
import { isSentence, quoted } from "./cite.js";
import { capitalised, type Headed } from "./readable.js";

/** The kinds of finding, in the order in which a report gives them. */
export const KINDS = ["said", "difference", "link", "contrast", "segments", "prediction", "nothing", "other"] as const;

export type Kind = (typeof KINDS)[number];

/** A number that a finding rests on: the share who gave one of some answers, among everyone or in some groups. */
export interface Measure {
  variable: string;
  answers: string[];
  /** The variable that makes the groups. With none, the share is of all who answered. */
  by?: string;
  groups?: string[];
  /** Weighted. */
  share: number;
  /** The number of cases that the share is of. */
  base: number;
}

/** Something worth telling a client. It is worded in the language that was current when it was made. */
export interface Finding {
  kind: Kind;
  /** Names its sentence in every language. */
  code: string;
  /** The analysis whose tables it comes from. */
  analysis: string;
  /** What it says, and what it sets against that. */
  own?: Measure;
  other?: Measure;
  /** Any further numbers that it rests on. */
  values?: FlatRecord;
  /** One sentence that stands alone. */
  text: string;
  /** The same in parts, for a place that sets them apart: its question, what it says of that, and its bases. */
  topic?: string;
  headline?: string;
  bases?: string;
  /** A comparison as it stands under its whole question's chart. */
  remark?: string;
  /** The questions that it is about, the main one first. */
  questions: Headed[];
  /** How much it is worth telling, from 0 to about 1, by its size, certainty and novelty. */
  score: number;
  /** It is the result of the question that brings up the form's theme, which all the others are read against. */
  opens?: boolean;
  /** Makes the chart of a comparison, which few will need. Other findings point to a chart that the report has anyway. */
  chart?: () => OwnChart;
}

export type OwnChart = { caption: string; bars: Bars };

/** A statement as a finding's words, under its question if it has one. */
export function inWords(
  statement: string,
  [own, other = own]: readonly { base: number; by?: string }[],
  topic?: string,
): Pick<Finding, "text" | "topic" | "headline" | "bases"> {
  const same = other === own || (own.by === undefined && own.base === other.base);
  const bases = findingWords.bases({ base: own.base, otherBase: other.base, same });
  const headline = capitalised(statement);
  const text = topic
    ? findingWords.underQuestion({ asked: isSentence(topic), question: quoted(topic), statement, bases })
    : findingWords.alone({ statement: headline, bases });
  return { text, topic, headline, bases };
}

/** A finding as a row of the table `findings`. */
export function findingRecord({
  analysis,
  kind,
  code,
  text,
  own,
  other,
  values,
}: Omit<Finding, "questions" | "score">): FlatRecord {
  return {
    analysis,
    kind,
    code,
    text,
    variable: own?.variable ?? null,
    answers: own?.answers.join(" | ") ?? null,
    by: own?.by ?? null,
    groups: own?.groups?.join(" | ") ?? null,
    share: own?.share ?? null,
    base: own?.base ?? null,
    otherVariable: other?.variable ?? null,
    otherAnswers: other?.answers.join(" | ") ?? null,
    otherGroups: other?.groups?.join(" | ") ?? null,
    otherShare: other?.share ?? null,
    otherBase: other?.base ?? null,
    mean: null,
    median: null,
    otherMedian: null,
    segments: null,
    segmentShare: null,
    ...values,
  };
}
