import type { Label } from "@chimap/table";
import { degreeScores } from "./degrees.js";
import { ladderScores, ladderSide } from "./ladders.js";
import { nonAnswerOf } from "../words/answers.js";
import type { Words } from "../words/match.js";
import { plainLabel } from "./non-answers.js";
import { rangeScores, rateOf } from "./quantities.js";

export interface Scale {
  /** A rating runs from least to most of an opinion or a habit, so it has a top two. A range is one of amounts. */
  kind: "rating" | "range";
  /** The labels that are on the scale, lowest first. Others, such as "Don't know", are not among them. */
  steps: string[];
  /** Each step's side of the middle (-1, 0 or 1), where the words tell. */
  sides?: (number | undefined)[];
  /** Some step was placed without its words. */
  guessed?: boolean;
}

const MOST_STEPS = 30;

/** Recognises the common English answer scales. It gives nothing unless every answer has a step of its own. */
export function recogniseScale(labels: readonly Label[], words?: Words): Scale | undefined {
  if (labels.length > MOST_STEPS) return undefined;
  const answers = labels.filter(
    (label): label is string => label !== null && !nonAnswerOf(label, words) && !/^other\b/i.test(label),
  );
  const texts = answers.map(plainLabel);
  function ordered(
    kind: Scale["kind"],
    scores: readonly number[] | undefined,
    least: number,
    strays = 0,
  ): Scale | undefined {
    const steps = [...(scores ?? []).keys()].filter((i) => !Number.isNaN(scores?.[i]));
    if (
      !scores ||
      steps.length < Math.max(least, answers.length - strays) ||
      new Set(steps.map((i) => scores[i])).size < steps.length
    )
      return undefined;
    return { kind, steps: steps.sort((a, b) => scores[a] - scores[b]).map((i) => answers[i]) };
  }
  const sided = (scale: Scale | undefined, sideOf: (i: number) => number | undefined): Scale | undefined =>
    scale && { ...scale, sides: scale.steps.map((step) => sideOf(answers.indexOf(step))) };
  const degrees = degreeScores(texts);
  return (
    sided(ordered("rating", ladderScores(texts), 3), (i) => ladderSide(texts[i])) ??
    ordered("rating", texts.map(rateOf), 3) ??
    ordered(
      "range",
      rangeScores(texts),
      2,
      answers.length > 3 && texts.some((text) => !/\d|than/.test(text)) ? 1 : 0,
    ) ??
    ordered("rating", anchoredScores(texts), 4) ??
    sided(ordered("rating", degrees, 3), (i) => Math.sign(degrees?.[i] ?? 0))
  );
}

/** Numbers whose ends carry words: "1 - Not at all", "2", "3", "4", "5 - Extremely". */
function anchoredScores(texts: readonly string[]): number[] | undefined {
  const parts = texts.map((text) => /^(\d+)(?:$|[ .:=)-]+(.+))|^(.+?)[ (-]+(\d+)\)?$/.exec(text));
  const words = parts.map((part) => part?.[2] ?? part?.[3]).filter((text) => text !== undefined);
  if (parts.includes(null) || words.length < 2) return undefined;
  const numbers = parts.map((part) => Number(part?.[1] ?? part?.[4]));
  const meanings = ladderScores(words) ?? degreeScores(words);
  const own = numbers.filter((_, i) => (parts[i]?.[2] ?? parts[i]?.[3]) !== undefined);
  if (!meanings || new Set(meanings).size < 2) return undefined;
  // Questionnaires number their scales in either direction.
  const direction = Math.sign(
    own[meanings.indexOf(Math.max(...meanings))] - own[meanings.indexOf(Math.min(...meanings))],
  );
  return numbers.map((number) => direction * number);
}
