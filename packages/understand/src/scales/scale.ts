import type { Label } from "@chimap/table";
import { isOtherOption, nonAnswerOf, yesOrNo } from "../words/answers.js";
import { compiled, type Words } from "../words/match.js";
import { plainText, withoutTags } from "../words/plain-text.js";
import { emptyPlace, isWayOut, readDegrees, readRisingDegrees, readTwoPoles, readYesToNo, sideOf } from "./degrees.js";
import { readEducation, readFunnel, readLadders, readWithinSentences } from "./ladders.js";
import { readChanges, readQuantities } from "./quantities.js";
import { isPlaced, stepOf, type Reading, type Step } from "./step.js";
import { withoutTypos } from "./typos.js";

export interface Scale {
  /** A rating runs from least to most of an opinion or a habit, so it has a top two. A range is one of amounts or levels. */
  kind: "rating" | "range";
  /** The labels that are on the scale, lowest first. Others, such as "Don't know", are not among them. */
  steps: string[];
  /** Each step's side of the middle (-1, 0 or 1), where the words tell. */
  sides?: (number | undefined)[];
  /** Some step was placed without its words. */
  guessed?: boolean;
  /** The step that was put where the others left a gap. */
  inGap?: string;
}

const MOST_STEPS = 30;
/** A menu of amounts, such as pay in steps of 5,000, may be longer than any scale in words. */
const MOST_RANGES = 100;
const RANGE = /\d ?\D{0,3}(?:[-–]|to) ?\D{0,5}\d/;
const MOST_WAYS_OUT = 2;
const LONGEST_STEP = 250;
const MOST_REMEMBERED = 1000;
/** The number of "5 or more" and "Over 5" is part of a phrase, where a mark parts that of "High - 5" from its words. */
const RUNS_ON = /^\d+ \p{L}|\p{L}[ _]*\d+$/u;

/** The items of a grid have the same labels, and each column is asked about at several stages. */
const remembered = compiled(() => new Map<string, Scale | undefined>());

/**
 * Recognises an answer scale by its words. Up to a quarter of the answers may stay off it, as "Never tried it" does.
 * @example
 * ```js
 * import { recogniseScale } from "@chimap/understand";
 * console.log(recogniseScale(["Souvent", "Jamais", "Ne sait pas", "Parfois"]).steps); // Jamais, Parfois, Souvent
 * ```
 */
export function recogniseScale(labels: readonly Label[], words?: Words): Scale | undefined {
  if (isTooLong(labels) || labels.every((label) => label === null || /^-?[\d.]*$/.test(label))) return undefined;
  const known = remembered(words);
  const key = JSON.stringify(labels.toSorted());
  if (known.size > MOST_REMEMBERED) known.clear();
  if (!known.has(key)) known.set(key, scaleOf(labels, words));
  return structuredClone(known.get(key));
}

function isTooLong(labels: readonly Label[]): boolean {
  if (labels.length <= MOST_STEPS) return false;
  return labels.length > MOST_RANGES || labels.filter((label) => RANGE.test(label ?? "")).length < 0.9 * labels.length;
}

function scaleOf(labels: readonly Label[], words?: Words): Scale | undefined {
  const answers = labels.filter(
    (label): label is string =>
      label !== null &&
      label.length <= LONGEST_STEP &&
      !/^[-–—.?]$/.test(label) &&
      !nonAnswerOf(label, words) &&
      !isOtherOption(label, words),
  );
  if (answers.length < 2) return undefined;
  // Sorted, so that the order of a file's rows never changes the scale.
  const steps = answers.sort().map((label) => ({ ...stepOf(plainText(label), words), label }));
  const best = bestReading(steps, words);
  if (!best) return undefined;

  const reading = withPlainNo(best, steps, words);
  const { kind, scores, sides } = reading;
  const order = [...steps.keys()].filter((i) => isPlaced(scores[i])).sort((a, b) => scores[a] - scores[b]);
  const guessed = reading.guessed || placesIn(reading) < order.length;
  return {
    kind,
    steps: order.map((i) => steps[i].label),
    ...(sides && { sides: order.map((i) => sides[i]) }),
    ...(guessed && { guessed }),
    ...(reading.inGap && { inGap: reading.inGap }),
  };
}

/** Where every step opens with a yes, a plain no lies below them. */
function withPlainNo(reading: Reading, steps: readonly Step[], words?: Words): Reading {
  const { scores } = reading;
  const no = steps.findIndex(({ whole }, i) => !isPlaced(scores[i]) && yesOrNo(whole, words) === false);
  const areYeses = steps.every(({ opening }, i) => opening === true || !isPlaced(scores[i]));
  return no >= 0 && areYeses ? { ...reading, scores: scores.with(no, -Infinity) } : reading;
}

const placedIn = ({ scores }: Reading): number => scores.filter(isPlaced).length;
const placesIn = ({ scores }: Reading): number => new Set(scores.filter(isPlaced)).size;

/** Beside three degrees, "I haven't tried it" and "I don't know it" may both be offered. */
function waysOutBeside({ kind, scores }: Reading, steps: readonly Step[], words?: Words): number {
  const off = steps.filter((_, i) => !isPlaced(scores[i]));
  const areWaysOut = off.every(({ label, whole }) => whole.split(" ").length > 2 && isWayOut(label, words));
  return kind === "rating" && off.length <= MOST_WAYS_OUT && areWaysOut ? off.length : 0;
}

function isScale(reading: Reading, steps: readonly Step[], words?: Words): boolean {
  const labels = steps.length - waysOutBeside(reading, steps, words);
  const placed = placedIn(reading);
  const places = placesIn(reading);
  const ties = reading.ties ? placed / 3 : Number(places > 3);
  return places >= (reading.least ?? 3) && labels - placed <= labels / 4 && placed - places <= ties;
}

/** The first reading that places every label, or else the one that places most. */
function bestReading(steps: readonly Step[], words?: Words): Reading | undefined {
  let best: Reading | undefined;
  for (const reading of readings(steps, words)) {
    if (!reading || !isScale(reading, steps, words) || (best && placesIn(reading) <= placesIn(best))) continue;
    best = reading;
    if (placesIn(best) === steps.length) break;
  }
  return best;
}

function* readings(steps: readonly Step[], words?: Words): Generator<Reading | undefined> {
  const coded =
    steps.every(({ code }) => code !== undefined) && new Set(steps.map(({ code }) => code)).size === steps.length;
  if (steps.length > 2) yield* readLadders(steps, words);
  // The words beside the ends of bare points only explain them: "10 (All the time)".
  const worded = steps.filter(({ text }) => text);
  if (coded && steps.length - worded.length > 1 && !worded.some(({ label }) => RUNS_ON.test(label)))
    yield readCodes(steps, false, words);
  yield readChanges(
    steps.map(({ label }) => label),
    words,
  );
  // In "1 year" and "3 times" the number is no code, nor is an ordinal that only a few steps have.
  const numbered = steps.filter(({ label, text }) => /^\(?(?:\d+|[a-z])[.):] /i.test(label) && text);
  yield readQuantities(
    steps.map((step) =>
      numbered.length > steps.length / 2 && numbered.includes(step) ? step.text : withoutTags(step.label),
    ),
    words,
  );
  if (steps.length < 3) return;
  // A mistyped degree would pass for the plain word of a scale of degrees.
  const mended = withoutTypos(steps, words);
  if (mended) yield* readLadders(mended, words);
  const degrees = readDegrees(steps, words);
  yield degrees;
  if (coded) yield readCodes(steps, degrees !== undefined && placedIn(degrees) > 2, words);
  yield* readEducation(steps, words);
  yield readYesToNo(steps, words);
  if (mended) yield readDegrees(mended, words);
  if (degrees && placedIn(degrees) === steps.length - 1) yield withStrayPlaced(degrees, steps, words);
  yield readTwoPoles(steps, words);
  yield readRisingDegrees(steps, words);
  yield* readWithinSentences(steps, words);
  yield readFunnel(steps, words) ?? (mended && readFunnel(mended, words));
}

function withStrayPlaced(reading: Reading, steps: readonly Step[], words?: Words): Reading {
  const stray = reading.scores.findIndex((score) => !isPlaced(score));
  const place = emptyPlace(reading.scores, steps[stray], steps.toSpliced(stray, 1), words);
  const scores = reading.scores.with(stray, place);
  return { kind: "rating", scores, sides: scores.map(Math.sign), guessed: true, inGap: steps[stray].label };
}

/** Numbers whose ends carry words ("1 - Not at all", "2", "3", "4 - Fully"), or numbered steps with some familiar words. */
function readCodes(steps: readonly Step[], hasDegrees: boolean, words?: Words): Reading | undefined {
  const byCode = steps.toSorted((a, b) => Number(a.code) - Number(b.code));
  const [low, high] = [byCode[0], byCode[byCode.length - 1]].map(({ head }) =>
    head ? sideOf(head, words) : undefined,
  );
  const bare = steps.filter(({ head }) => head === "").length;
  const anchored = bare >= 2 && (byCode[0].head !== "" || byCode[byCode.length - 1].head !== "");
  const opposed = low !== undefined && high !== undefined && low * high < 0;
  const middle = steps.length >= 5 && steps.length % 2 ? byCode[(steps.length - 1) / 2].head : "";
  const hasMiddle = middle !== "" && sideOf(middle, words) === 0;
  // A far number is a code for no answer, or an amount.
  const span = Number(byCode[byCode.length - 1].code) - Number(byCode[0].code);
  if (!(anchored || opposed || hasDegrees || hasMiddle) || span > 10) return undefined;
  // Questionnaires number their scales in either direction.
  const direction = (anchored || opposed || hasDegrees) && (high ?? 0) < (low ?? 0) ? -1 : 1;
  return { kind: "rating", scores: steps.map(({ code }) => direction * Number(code)) };
}
