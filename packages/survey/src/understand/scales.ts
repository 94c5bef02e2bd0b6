import type { Decision } from "@chimap/table";
import { groupBy } from "@chimap/table/internal";
import {
  headingSuggests,
  isWayOut,
  nonAnswerOf,
  recogniseScale,
  scaleOfCodes,
  stepsBetweenEnds,
  type Scale,
  type Tool,
  type Words,
} from "@chimap/understand";
import * as messages from "../messages/columns.js";
import { answeredCases, answersOf, casesWith, type SurveyColumn } from "../plan/column.js";
import { runsOf } from "./families.js";
import { withItsMiddle } from "./numbered-words.js";
import type { Sample } from "./sample.js";
import { withStraysPlaced } from "./strays.js";
import { writesAnswersOut } from "./tool.js";

/** At least this share chose a point, where the form also let people type. */
const MOSTLY_POINTS = 0.9;

/** pandas writes the whole numbers of a column with gaps as "4.0". */
const isWhole = (label: string): boolean => /^-?\d+(?:\.0+)?$/.test(label);

/** Each column's scale. One item may lack some of the answers, so the scale of a question is that of all its items. */
export function findScales(all: readonly SurveyColumn[], sample: Sample, words?: Words, tool?: Tool): Decision[] {
  const columns = all.map(withoutUnsureCodes);
  const worded = columns.filter(
    ({ variable, tick }) => !tick && answersOf(variable).some((label) => /\p{L}{4}/u.test(label)),
  );
  // Where a file spells its answers out, bare numbers are what people chose, and no codes.
  const isSpelledOut =
    writesAnswersOut(tool) || worded.length >= Math.max(2, columns.filter(({ tick }) => !tick).length / 8);
  const inRuns = isSpelledOut || worded.length > 1 ? ratedInRuns(columns, words) : undefined;
  const found = [...groupBy(columns, (column) => column.question ?? column).values()].flatMap((items) => {
    const shared =
      items.length > 1
        ? (scaleOf(items, sample, words) ?? (isSpelledOut ? unusualGrid(items, words) : undefined))
        : undefined;
    return items.map((column) => {
      const asksDegree = headingSuggests(column.variable, "howFar", words);
      const mayBeRated = isSpelledOut || asksDegree || namesItsEnds(column);
      const own = (): Scale | undefined =>
        scaleOf([column], sample, words) ??
        inRuns?.get(column) ??
        (mayBeRated ? loneRating(column, columns, words) : undefined) ??
        (isSpelledOut && (asksDegree || leansHigh(column)) ? unusualRating(pointsOf(column, words)) : undefined);
      return { column, mayBeRated, scale: shared ?? own() };
    });
  });
  const ratings = found.flatMap(({ scale }) => (scale?.kind === "rating" ? [scale] : []));
  return found.flatMap(({ column, mayBeRated, scale: own }) => {
    const known = own ? withTopOfOthers(own, ratings) : mayBeRated ? ratingLike(ratings, column, words) : undefined;
    if (!known) return [];
    const scale: Scale = lacksMainStep(known, column, words)
      ? { ...known, kind: "range", sides: undefined }
      : withItsMiddle(known, column.question?.name ?? column.variable.title ?? column.name);
    return [messages.scale({ column: column.name, scale }), ...orderOf(column, scale)];
  });
}

/** A code such as 99 is no point. */
function withoutUnsureCodes(column: SurveyColumn): SurveyColumn {
  const { variable, unsure } = column;
  const isKept = (_: unknown, i: number): boolean =>
    !unsure.some((code) => code === variable.labels[i] && isWhole(code));
  if (!unsure.some(isWhole)) return column;
  return {
    ...column,
    variable: { ...variable, labels: variable.labels.filter(isKept), counts: variable.counts.filter(isKept) },
  };
}

/** Where an answer that many gave could not be placed, the rest keep their order, but a top two or a mean would mislead. */
function lacksMainStep({ steps }: Scale, { variable, question }: SurveyColumn, words?: Words): boolean {
  const unplaced = answersOf(variable).filter((label) => !steps.includes(label) && !isWayOut(label, words));
  return !question && casesWith(variable, unplaced) > answeredCases(variable) / 3;
}

/** Three or more neighbours whose points stop at the same top, under whatever headings, unless those ask for amounts. */
function ratedInRuns(columns: readonly SurveyColumn[], words?: Words): Map<SurveyColumn, Scale> {
  function topOf({ variable, question }: SurveyColumn): string | undefined {
    const answers = answersOf(variable);
    const arePoints = !question && answers.every(isWhole) && Number(answers[0]) > 0;
    return arePoints && !headingSuggests(variable, "howMany", words) ? answers.at(-1) : undefined;
  }
  const runs = runsOf(columns, topOf).filter((run) => run.length >= 3 && topOf(run[0]));
  return new Map(
    runs.flatMap((run) => {
      const scale = numericScale([...new Set(run.flatMap(({ variable }) => answersOf(variable)))], true);
      return scale ? run.map((column) => [column, scale] as const) : [];
    }),
  );
}

/** "From 1 to 10, how good is it?" */
function namesItsEnds({ name, variable }: SurveyColumn): boolean {
  // The numbers of a name such as "Q1_5" are its place.
  const numbers: string[] = (variable.title ?? name).match(/\b\d+\b/g) ?? [];
  return numbers.some((number) => Number(number) <= 1) && numbers.includes(answersOf(variable).at(-1) ?? "");
}

/** Where nobody gave one question the top score that its neighbours have, its scale is still theirs. */
function withTopOfOthers(own: Scale, ratings: readonly Scale[]): Scale {
  const endsAt = (top: number): Scale[] =>
    ratings.filter(({ steps }) => steps.every(isWhole) && Number(steps.at(-1)) === top && steps[0] === own.steps[0]);
  const top = Number(own.steps.at(-1));
  const fuller = endsAt(top + 1);
  const isAlone = own.steps.every(isWhole) && endsAt(top).length === 1;
  return isAlone && fuller.length > 1 ? fuller[0] : own;
}

/** The answers of a question in words that stands alone and asks for no amount, without what a few typed among them. */
function pointsOf(column: SurveyColumn, words?: Words): string[] {
  const { variable, question } = column;
  const isAsked =
    namesItsEnds(column) ||
    (variable.title ?? variable.name).split(" ").length >= 5 ||
    headingSuggests(variable, "howFar", words) ||
    (answersOf(variable).at(-1) === "10" && leansHigh(column));
  if (question || !isAsked || headingSuggests(variable, "howMany", words)) return [];
  const answers = answersOf(variable);
  const points = answers.filter(isWhole);
  return casesWith(variable, points) >= MOSTLY_POINTS * answeredCases(variable) ? points : [];
}

/** Such a question that is answered from 1 to 5, 7 or 10. */
function loneRating(column: SurveyColumn, all: readonly SurveyColumn[], words?: Words): Scale | undefined {
  const points = pointsOf(column, words);
  // From 0, it is a count, unless a grid has the same steps.
  const isLikeGrid = ({ question, variable }: SurveyColumn): boolean =>
    question?.type === "grid" && String(answersOf(variable)) === String(points);
  if (points.length && namesItsEnds(column) && Number(points[0]) > 1) return numericScale(["1", ...points], true);
  return Number(points[0]) === 0 && !all.some(isLikeGrid) ? undefined : numericScale(points, true);
}

/** A grid of such points that asks for no amounts. From 0, it may count something all the same. */
function unusualGrid(items: readonly SurveyColumn[], words?: Words): Scale | undefined {
  const answers = new Set(items.flatMap(({ variable }) => answersOf(variable)));
  const points = [...answers].filter((label) => !nonAnswerOf(label, words)).sort((a, b) => Number(a) - Number(b));
  const isCount = askHowMany(items, words) || (Number(points[0]) === 0 && !items.some(leansHigh));
  return items[0].question?.type === "grid" && !isCount ? unusualRating(points) : undefined;
}

/** One statement of many may speak of a number. */
function askHowMany(items: readonly SurveyColumn[], words?: Words): boolean {
  return items.filter(({ variable }) => headingSuggests(variable, "howMany", words)).length > items.length / 4;
}

/** Forms also offer 1 to 4, or 0 to 6. Every point was then taken. */
function unusualRating(steps: string[]): Scale | undefined {
  const start = Number(steps[0]);
  const isWholeRun = (start === 0 || start === 1) && steps.every((step, i) => Number(step) === start + i);
  return isWholeRun && steps.length >= 4 && steps.length <= 11 ? { kind: "rating", steps } : undefined;
}

/** Counts thin out towards their highest number, where a rating stops at a top that many take. */
function leansHigh({ variable }: SurveyColumn): boolean {
  const points = answersOf(variable).filter(isWhole);
  const upper = points.slice(Math.ceil(points.length / 2));
  const answered = answeredCases(variable);
  return casesWith(variable, upper) > answered / 2 && casesWith(variable, points.slice(-1)) >= answered / 10;
}

/** Where people are pleased, nobody takes the low points. Other questions then show how the scale runs. */
function ratingLike(ratings: readonly Scale[], column: SurveyColumn, words?: Words): Scale | undefined {
  const points = pointsOf(column, words);
  if (points.length < 2 || points.length <= (Number(points.at(-1)) - Number(points[0])) / 2) return undefined;
  const alike = ratings.filter(({ steps }) => steps.at(-1) === points.at(-1) && steps.includes(points[0]));
  return alike.length > 1 ? alike[0] : undefined;
}

/** A column is first sorted by its own words alone, which may have been too few. A declared order stays. */
function orderOf({ name, variable }: SurveyColumn, { steps }: Scale): Decision[] {
  const answers = answersOf(variable);
  const given = steps.filter((step) => answers.includes(step));
  if (variable.declared || given.every((step, i) => step === answers[i])) return [];
  return [messages.order({ column: name, labels: steps }, messages.ON_ITS_SCALE)];
}

/** By the words; where they fail, by the file's codes, and then by the rest of the grid. */
function scaleOf(items: readonly SurveyColumn[], sample: Sample, words?: Words): Scale | undefined {
  const offered = [...new Set(items.flatMap(({ variable }) => variable.declared ?? answersOf(variable)))];
  const inGrid = items.length > 1 && items[0].question?.type === "grid";
  const isCoded = items[0].variable.declared?.length === offered.length;
  const scale = isCoded ? scaleOfCodes(offered, words) : recogniseScale(offered, words);
  if (!scale && askHowMany(items, words) && items.some(({ variable }) => !variable.declared)) return undefined;
  if (!scale) {
    const points = offered.filter((label) => !nonAnswerOf(label, words));
    const steps = isCoded ? undefined : stepsBetweenEnds(points, words);
    return steps ? { kind: "rating", steps } : numericScale(points, inGrid);
  }
  if (!inGrid || isCoded) return scale;
  // How people answered says more than a gap among the words does.
  const known = { ...scale, steps: scale.steps.filter((step) => step !== scale.inGap) };
  return (
    withStraysPlaced(
      known,
      offered,
      items.map(({ name }) => name),
      sample,
      words,
    ) ?? scale
  );
}

/**
 * Numbered points with no words, or with words at the ends only: 0 to 10 anywhere, 1 to 5, 7 or 10 where one `isLikely`, and a
 * declared order whose middle is numbers. The top is the highest number.
 */
function numericScale(answers: readonly string[], isLikely: boolean): Scale | undefined {
  const middle = answers.slice(1, -1);
  const counted =
    middle.length >= 3 && middle.every((label, i) => isWhole(label) && Number(label) === Number(middle[0]) + i);
  if (counted && !isWhole(answers[0]) && !isWhole(answers[answers.length - 1]))
    return { kind: "rating", steps: [...answers] };
  if (answers.length < 4 || !answers.every(isWhole)) return undefined;
  const [least, most] = [Math.min(...answers.map(Number)), Math.max(...answers.map(Number))];
  const known =
    (least === 0 && most === 10 && answers.length >= 8) ||
    (isLikely && least >= 0 && least <= 2 && [5, 7, 10].includes(most));
  const start = Math.min(least, 1);
  const labelOf = (point: number): string => answers.find((label) => Number(label) === point) ?? String(point);
  return known
    ? { kind: "rating", steps: Array.from({ length: most - start + 1 }, (_, i) => labelOf(start + i)) }
    : undefined;
}
