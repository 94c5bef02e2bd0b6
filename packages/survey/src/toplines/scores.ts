// What the steps of a scale are worth.
import { range } from "@chimap/table";
import { isCode, type Scale } from "@chimap/understand";
import type { NamedParts } from "../codebook/definitions.js";
import { answersOf, type SurveyColumn } from "../plan/column.js";

/** When nobody chose an end of the scale, the middle or the other side comes next to that end, but never belongs in its net. */
export function topAndBottom({ steps, sides }: Scale): NamedParts[] {
  const end = (side: number, positions: number[]): string[] =>
    positions.filter((i) => (sides?.[i] ?? side) === side).map((i) => steps[i]);
  // From 0 to 10, the low end that researchers report is the detractors of a net promoter score.
  const bottom =
    steps.length === 11 ? { name: "Bottom 7", parts: steps.slice(0, 7) } : { name: "Bottom 2", parts: end(-1, [0, 1]) };
  const ends = [{ name: "Top 2", parts: end(1, [steps.length - 2, steps.length - 1]) }, bottom];
  // On a scale of six or more, "Somewhat agree" is agreement too.
  const half = range(Math.floor(steps.length / 2));
  const high = end(
    1,
    half.map((i) => steps.length - half.length + i),
  );
  const whole = Object.entries({ Top: high, Bottom: end(-1, half) })
    .filter(([, parts]) => parts.length > 2)
    .map(([side, parts]) => ({ name: `${side} ${parts.length}`, parts }));
  return [...ends.filter(({ parts }) => parts.length), ...whole];
}

/** The number that a step is, or starts or ends with, as in "10 - Extremely likely". */
function pointOf(label: string): number {
  const [, first, last] =
    /^(-?\d+)(?:\.0)?(?:$|\s*[-–:=.()]\s*\p{L}|\s+\p{L})|\p{L}[\s(:=–-]+(\d+)\)?$/u.exec(label) ?? [];
  return Number(first ?? last);
}

/** The steps' own numbers, where they count up by one; an end that is only words takes the next. Otherwise 1, 2, 3 and so on. */
export function scoresOf({ steps, sides }: Scale): Map<string, number> {
  const points = steps.map(pointOf);
  const middle = points.slice(1, -1);
  const isCounted = middle.length > 1 && middle.every((point, i) => point === middle[0] + i);
  const isRising =
    points.every((point, i) => point > (points[i - 1] ?? -Infinity)) && steps.every((step) => /^-?\d+$/.test(step));
  return new Map(
    steps.map((step, i) => [step, isRising ? points[i] : i + (isCounted ? middle[0] - 1 : 1 + unchosenBelow(sides))]),
  );
}

/** A scale with a middle has as many steps below it as above. So "Agree" scores 4 even where nobody strongly disagrees. */
function unchosenBelow(sides: Scale["sides"] = []): number {
  const middle = sides.indexOf(0);
  return middle < 0 || sides.includes(undefined) ? 0 : Math.max(0, sides.length - 1 - sides.lastIndexOf(0) - middle);
}

const RECOMMENDING = /recomm?[ae]nd|recomiend|empf[eo]hl|promoter|(?<![a-z])nps(?![a-z])/i;

/** Each answer's point from 0 to 10, for a question about recommending, or for such a scale that has no wording to go by. */
export function recommendationPoints({
  name,
  variable,
  question,
  scale,
  declined,
  unsure,
}: SurveyColumn): Map<string, number> | undefined {
  const wording = [name, variable.title, question?.name].filter((text) => text !== undefined);
  const isAsked = wording.some((text) => RECOMMENDING.test(text));
  if (scale?.steps.length === 11)
    return isAsked || (!question && wording.every(isCode))
      ? new Map(scale.steps.map((step, point) => [step, point]))
      : undefined;
  const answers = answersOf(variable).filter((label) => !declined.includes(label) && !unsure.includes(label));
  const points = answers.map(pointOf);
  const fits = isAsked && points.every((point) => point >= 0 && point <= 10) && points.some((point) => point >= 9);
  return fits ? new Map(answers.map((label, k) => [label, points[k]])) : undefined;
}

/** 1 for a promoter and -1 for a detractor, so that the mean is the net promoter score. */
export function promoterValue(point?: number): number {
  return point === undefined ? NaN : Number(point >= 9) - Number(point <= 6);
}
