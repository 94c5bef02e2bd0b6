import type { Output } from "@chimap/plugin";
import { labelText, listOf, range, type FlatRecord, type Label, type Result } from "@chimap/table";
import { groupBy } from "@chimap/table/internal";
import { currentLanguage } from "@chimap/table/language";
import { recordsOf, scaleOf, sentences, SMALL_BASE } from "@chimap/viz/internal";
import type { DraftPart } from "../document/draft.js";
import { filtersOf } from "../document/heading.js";
import { isScored, isSentence } from "../findings/cite.js";
import { polesOf, tracksHabit, type AxisPoint, type Pole } from "../findings/contrast.js";
import { sideNames } from "../findings/crosstab.js";
import type { Evidence } from "../findings/evidence.js";
import { isOfTwins } from "../findings/numbers.js";
import { unevenLists } from "../findings/offered.js";
import { capitalised } from "../findings/readable.js";
import { chapterWords } from "../phrases/document.js";
import { citeWords } from "../phrases/findings.js";
import type { Asked } from "../report/compose.js";
import { answerRows } from "./answer-rows.js";
import { stemsNote, wholeName } from "./point-names.js";
import { withPlainAxes, withTellingPoints, type TellingPoints } from "./telling-points.js";

const MOST_POLES = 4;
const SIDES = ["negative", "positive"];
/** In characters, of what stands for one end of an axis, or for a set of points in the legend. */
const LONGEST_END = 42;

/** The map, and what lies at each end of the axes that are worth reading. A map of chance, or a thin or illegible one, is shown only if asked for, with a warning. With nothing to show, this gives the reason. */
export function mapParts(evidence: Evidence, output: Output, isReal: boolean, asked: Asked): DraftPart[] | string {
  const map = evidence.map as Result;
  const words = wordParts(map);
  const leftOut = (reason: string): DraftPart[] | string => (words.length ? words : chapterWords.noMap({ reason }));
  const sound = isReal ? Math.min(Number(map.summary.suggestedDims), Number(map.summary.dims ?? 2), 2) : 0;
  const axes = range(sound).map((k) => k + 1);
  // Such a map shows who was routed past the questions or offered other boxes, and nothing of their answers.
  const isOfSkipping = map.notes.some(({ code, params }) => code === "axis-tracks-skipping" && params?.dim === 1);
  const firstPoles = SIDES.flatMap((side) => polesOf(evidence, 1, side));
  const isOfOffering =
    firstPoles.filter(({ column }) => unevenLists(evidence).has(column.question)).length > firstPoles.length / 2;
  const misleads = isOfTwins(map) ? "link" : !sound ? "chance" : isOfSkipping || isOfOffering ? "habit" : undefined;
  if (misleads === "chance" && !asked.all) return words.length ? words : chapterWords.noPattern();
  if (misleads && !asked.all) return leftOut(misleads);
  const isTable = map.tables.rows !== undefined;
  const points: TellingPoints = isTable
    ? { telling: withNamedSets(map), kept: new Map(), arrows: new Map(), isLegible: true }
    : withTellingPoints(map, evidence);
  const { telling, isLegible } = points;
  const kept = [...points.kept.keys()];
  const drawn = new Set(recordsOf(telling, "categories").map(({ variable }) => variable));
  // In a longer questionnaire, a map of two questions is one link, which its own chart tells better.
  const isOneLink =
    !isTable &&
    drawn.size === 2 &&
    [...drawn].every((name) => evidence.columns.has(String(name))) &&
    evidence.questions.length > 4 &&
    !numbersAt(map, 1, SIDES[1]).length;
  const rise = isTable ? 0 : riseOfArrows([...points.arrows.keys()]) || riseOfRatings(evidence, kept);
  const isOfStyle = !isTable && opposesMiddleToEnds(evidence, kept);
  const sides = isTable ? [] : axes.map((dim) => poleRows(evidence, dim, points, rise !== 0 || isOfStyle));
  const hasSides = sides.some(({ length }) => length > 1.5 * MOST_POLES);
  // Arrows that all point one way, with nothing beside them, only say that ratings go together.
  const isOnlyLevel = rise !== 0 && points.arrows.size > 0 && axes.length < 2 && !kept.length;
  const thin = isTable ? undefined : isOnlyLevel ? "scores" : isLegible ? whyThin(evidence, kept, hasSides) : "names";
  const flaw = misleads ?? (isOneLink ? "link" : thin);
  if (flaw && !asked.all) return leftOut(flaw);
  const isWhole = asked.asShown || (!isTable && !kept.length && !points.arrows.size);
  const title = isTable ? chapterWords.tableMap() : chapterWords.answersMap();
  const counts = {
    count: recordsOf(telling, "categories").length + points.arrows.size,
    cases: Math.round(Number(map.summary.n)),
  };
  const remarks = isTable
    ? axes.flatMap((dim) => tableSides(map, dim))
    : [
        sentences(
          !isWhole && chapterWords.mapBase(counts),
          tracksHabit(map) && chapterWords.habitAxis(),
          rise !== 0 && chapterWords.levelAxis({ right: rise > 0 }),
          isOfStyle && chapterWords.styleAxis(),
          axes.length === 1 && chapterWords.oneAxis(),
        ),
      ];
  if (flaw) remarks.unshift(chapterWords.weakMap({ reason: flaw }));
  remarks.push(...filtersOf(map.notes, map).map((filter) => `${capitalised(filter)}.`));
  const stems = stemsNote([...points.arrows.values(), ...points.kept.values()]);
  if (stems && !isWhole) remarks.push(stems);
  const ends = axes.map((dim) => {
    if (isTable) return SIDES.map((side) => firstFew(sideNames(map, dim, side, "columns", 2)));
    if (rise && dim === 1) return [-rise, rise].map((way) => chapterWords.scores({ level: way > 0 ? "high" : "low" }));
    return sides[dim - 1].length ? SIDES.map((side) => endName(evidence, dim, side, points)) : [];
  });
  // An answer that stood for an end of both axes would explain neither.
  if (ends[1]?.some((end) => ends[0].includes(end))) ends.pop();
  return [
    {
      type: "pending",
      output: isWhole ? withTicksTranslated(output, evidence) : output.revised(() => withPlainAxes(telling, ends)),
      name: "map",
      id: "contrast",
      title,
      remarks: remarks.filter(Boolean),
    },
    ...poleParts(sides.filter(({ length }) => length)),
    ...words,
    ...(asked.asShown ? [{ type: "pending", output, name: "individuals" } as const] : []),
  ];
}

/** The "yes" and the "no" of a box in a list are our words, and no respondent's. */
function withTicksTranslated(output: Output, { columns }: Evidence): Output {
  if (!currentLanguage() || !output.result.tables.categories) return output;
  return output.revised((map) => {
    const categories = recordsOf(map, "categories").map((point) =>
      columns.get(String(point.variable))?.item.tick === "yes" && /^(?:yes|no)$/.test(String(point.label))
        ? { ...point, label: citeWords.yesOrNo({ yes: point.label === "yes" }) }
        : point,
    );
    return { ...map, tables: { ...map.tables, categories } };
  });
}

/** As many of some names as are quickly read. */
function firstFew(names: readonly string[]): string {
  return names.filter((_, i) => names.slice(0, i + 1).join(", ").length <= LONGEST_END).join(", ");
}

/** A crosstab seldom says what its rows and its columns are, so the legend gives the first of each. */
function withNamedSets(map: Result): Result {
  const [rowName, columnName] = ["rows", "columns"].map((set) => {
    const labels = recordsOf<{ label: Label }>(map, set).map(({ label }) => labelText(label));
    const first = firstFew(labels.slice(0, 2));
    return first && `${first}${first === labels.join(", ") ? "" : ", …"}`;
  });
  const { summary } = map;
  return {
    ...map,
    summary: { ...summary, rowName: summary.rowName ?? rowName, columnName: summary.columnName ?? columnName },
  };
}

/** The weightiest drawn answer at one end of an axis that is quickly said. */
function endName(evidence: Evidence, dim: number, side: string, { kept }: TellingPoints): string {
  const names = polesOf(evidence, dim, side)
    .slice(0, MOST_POLES)
    .flatMap(({ column: { item }, label }) =>
      [...kept]
        .filter(([point]) => point.variable === item.variable && point.label === label)
        .map(([, name]) => (item.tick === null ? wholeName(name) : name.answer)),
    );
  return names.find(({ length }) => length <= LONGEST_END) ?? "";
}

/** Why a map would tell a client nothing: it only counts ticks, its points are bare scores, or its people are too few to compare. */
function whyThin(
  { map, columns, questions }: Evidence,
  drawn: readonly FlatRecord[],
  hasSides: boolean,
): string | undefined {
  const answers = drawn.flatMap(({ variable, role }) => (role === "active" && columns.get(String(variable))) || []);
  const isOfScores =
    answers.filter(({ question }) => isScored(question) || question.type === "ranking").length > answers.length / 2;
  const isOfFew = Number(map?.summary.n) < 2 * SMALL_BASE && questions.some(({ title }) => isSentence(title));
  if (isOfFew) return "few";
  if (isOfScores) return "scores";
  return tracksHabit(map as Result) && !hasSides ? "habit" : undefined;
}

/** The two ends of the first axis, or of the second. */
function endsOf(dim: number): string[] {
  return dim === 1 ? [chapterWords.left(), chapterWords.right()] : [chapterWords.bottom(), chapterWords.top()];
}

/** The rows at each end of an axis of a crosstab, with what they have more of. */
function tableSides(map: Result, dim: number): string[] {
  return SIDES.flatMap((side, i) => {
    const [rows, columns] = ["rows", "columns"].map((set) => listOf(sideNames(map, dim, side, set, MOST_POLES)));
    return rows && columns ? chapterWords.tableSide({ side: endsOf(dim)[i], rows, columns }) : [];
  });
}

/** The drawn answers at each end of an axis, under the name of that end. With `isOfRatings`, the first axis is already told in words. */
function poleRows(evidence: Evidence, dim: number, { kept, telling }: TellingPoints, isOfRatings: boolean): string[][] {
  const map = evidence.map as Result;
  const drawn = [...kept.keys()];
  // Where the first axis is the level of the ratings, the second only sets their ends against their middle.
  // A table of bare scores describes nobody.
  const poles = SIDES.flatMap((side) => polesOf(evidence, dim, side).slice(0, MOST_POLES));
  const idle = poles.filter((pole) => (isOfRatings ? isStep(pole) : isScored(pole.column.question)));
  if (idle.length > 0 && idle.length >= 0.75 * poles.length) return [];
  const ends = SIDES.map((side) => {
    const numbers = isOfRatings && dim === 1 ? [] : numbersAt(telling, dim, side).slice(0, MOST_POLES);
    const lines = polesOf(evidence, dim, side)
      .filter(({ column, label }) =>
        drawn.some((point) => point.variable === column.item.variable && point.label === label),
      )
      .slice(0, MOST_POLES - numbers.length)
      .map(({ column, label }) => ({ column, answers: [label] }));
    return [...numbers, ...answerRows(lines)];
  });
  // With nothing at one end, the axis only tells how many boxes people ticked.
  if (ends.some(({ length }) => !length) || (dim === 1 && tracksHabit(map))) return [];
  return ends.flatMap((own, i) => own.map((row, k) => [k ? "" : endsOf(dim)[i], ...row]));
}

/** A table for each axis. */
function poleParts(tables: readonly string[][][]): DraftPart[] {
  if (!tables.length) return [];
  const head = [chapterWords.side(), chapterWords.question(), chapterWords.answer()];
  return [
    { type: "heading", text: chapterWords.poles() },
    ...tables.map((rows): DraftPart => ({ type: "table", head, rows, textColumns: head.length })),
  ];
}

function isStep({ column: { question }, label }: Pole): boolean {
  return question.rating && scaleOf(question).steps.includes(label);
}

/** Where the answers at each end of the first axis lie on their scales, from 0 to 1. Nothing, unless all are steps of ratings. */
function placesAtEnds(evidence: Evidence): number[][] {
  const ends = SIDES.map((side) => polesOf(evidence, 1, side).slice(0, MOST_POLES));
  const items = new Set(ends.flat().map(({ column }) => column.item));
  if (items.size < MOST_POLES || !ends.every((poles) => poles.length && poles.every(isStep))) return [];
  return ends.map((poles) => poles.map(placeOf));
}

function placeOf({ column, label }: Pole): number {
  const { steps } = scaleOf(column.question);
  return steps.indexOf(label) / (steps.length - 1);
}

/** The sides, -1 for the left and 1 for the right, on which the drawn steps at one place of their scales lie. */
function sidesOfSteps({ columns }: Evidence, drawn: readonly FlatRecord[], place: number): number[] {
  return drawn.flatMap(({ variable, label, dim1, role }) => {
    const column = columns.get(String(variable));
    const pole = column && role === "active" && { column, label: String(label) };
    return pole && isStep(pole) && placeOf(pole) === place ? Math.sign(Number(dim1)) : [];
  });
}

/** 1 if the first axis only runs from lower ratings on the left to higher ones on the right, -1 the other way, and otherwise 0. */
function riseOfRatings(evidence: Evidence, drawn: readonly FlatRecord[]): number {
  const [left = [], right = []] = placesAtEnds(evidence);
  const rise = Number(Math.max(...left) < Math.min(...right)) - Number(Math.max(...right) < Math.min(...left));
  // The weightiest answers may all be of one end of the scales, while the other end lies on their side too.
  const [bottoms, tops] = [0, 1].map((place) => sidesOfSteps(evidence, drawn, place));
  return tops.includes(-rise) || bottoms.includes(rise) ? 0 : rise;
}

/** The same for ratings that are drawn as arrows: the side that they all point to. */
function riseOfArrows(arrows: readonly FlatRecord[]): number {
  const [side, ...others] = new Set(arrows.map(({ corDim1 }) => Math.sign(Number(corDim1))));
  return arrows.length && !others.length ? side : 0;
}

/** Whether both ends of the scales are drawn on one side of the first axis, and neither on the other. */
function opposesMiddleToEnds(evidence: Evidence, drawn: readonly FlatRecord[]): boolean {
  const [bottoms, tops] = [0, 1].map((place) => sidesOfSteps(evidence, drawn, place));
  if (!bottoms.length || !tops.length || new Set([...bottoms, ...tops]).size > 1) return false;
  const [left, right] = placesAtEnds(evidence);
  const isEnd = (place: number): boolean => place === 0 || place === 1;
  const [outer, inner] = tops[0] > 0 ? [right, left] : [left, right];
  return outer !== undefined && outer.every(isEnd) && !inner.some(isEnd);
}

const MOST_WORDS = 8;

/** On a map of an open question: the words that each group uses more than the others do. */
function wordParts(map: Result): DraftPart[] {
  const groups = groupBy(recordsOf<{ group: Label; word: string }>(map, "words"), ({ group }) => labelText(group));
  const items = [...groups].map(([name, own]) =>
    citeWords.named({
      name,
      label: own
        .slice(0, MOST_WORDS)
        .map(({ word }) => word)
        .join(", "),
    }),
  );
  if (map.tables.words && !items.length) return [{ type: "text", text: chapterWords.noWords() }];
  return items.length
    ? [
        { type: "heading", text: chapterWords.words() },
        { type: "list", items },
      ]
    : [];
}

/** The numbers that are higher or lower at one end of an axis. */
function numbersAt(map: Result, dim: number, side: string): string[][] {
  const numbers = new Set(
    recordsOf(map, "variables")
      .filter(({ corDim1 }) => typeof corDim1 === "number")
      .map(({ variable }) => variable),
  );
  return recordsOf<AxisPoint>(map, "axes")
    .filter((point) => point.dim === dim && point.side === side && numbers.has(point.variable))
    .map(({ variable, label }) => [map.labels?.[variable] ?? variable, chapterWords.level({ high: label === "high" })]);
}
