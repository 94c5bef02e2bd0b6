import type { Sheet, SheetCell } from "@chimap/plugin";
import { formatShare, range } from "@chimap/table";
import { groupBy } from "@chimap/table/internal";
import type { TypingResult } from "./result.js";

const POINTS = "Scorecard";
/** The form's row of totals, which the questions follow, counted from 1. */
const TOTALS_ROW = 8;
const WORDS = {
  title: "Typing tool",
  how: (accuracy: string) =>
    `Choose an answer in each shaded cell. In cross-validation, these questions gave ${accuracy} of people their own segment.`,
  tooFew: (least: number) => `Answer at least ${least} of the questions`,
  unknown: "Choose each answer from its list",
};

/** 0 is A, and 26 is AA. */
function columnName(index: number): string {
  return (index >= 26 ? columnName(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + (index % 26));
}

const heading = (value: string): SheetCell => ({ value, style: "heading" });
const BLANK: SheetCell = { value: null };

/** A form with live formulas, and the points that it looks up. */
export function typingSheets(result: TypingResult): Sheet[] {
  const { recall, points } = result.tables;
  const answers = [...groupBy(points, ({ item, label }) => JSON.stringify([item, label])).values()];
  const pointsSheet: Sheet = {
    name: POINTS,
    columnWidths: [60, 34, ...recall.map(() => 12)],
    frozenRows: 1,
    rows: [
      ["Question", "Answer", ...recall.map(({ cluster }) => `Segment ${cluster}`)].map(heading),
      [{ value: "Before any answer" }, BLANK, ...recall.map(({ start }) => ({ value: start }))],
      ...answers.map((own) => [
        { value: own[0].question },
        { value: own[0].label },
        ...own.map((one) => ({ value: one.points })),
      ]),
    ],
  };
  const firstAnswerRow = 3;
  const questions = [...groupBy(range(answers.length), (i) => answers[i][0].item).values()].map((own) => ({
    wording: answers[own[0]][0].question,
    from: firstAnswerRow + own[0],
    to: firstAnswerRow + own[own.length - 1],
  }));
  return [formSheet(result, questions), pointsSheet];
}

/** Each question's answers are the rows `from` to `to` of the points. */
function formSheet(
  { summary, tables: { recall } }: TypingResult,
  questions: { wording: string; from: number; to: number }[],
): Sheet {
  const first = TOTALS_ROW + 1;
  const last = TOTALS_ROW + questions.length;
  const formColumn = (c: number): string => columnName(3 + c);
  const pointsColumn = (c: number): string => columnName(2 + c);
  const across = (row: number): string => `${formColumn(0)}${row}:${formColumn(recall.length - 1)}${row}`;

  const questionRows = questions.map(({ wording, from, to }, q): SheetCell[] => {
    const labels = `${POINTS}!$B$${from}:$B$${to}`;
    // MATCH and SUMIF would read an answer's * and ? as wildcards, and ignore its case.
    const isChosen = `EXACT(${labels},$B${first + q})`;
    const pointsFor = (c: number): string => `${POINTS}!${pointsColumn(c)}${from}:${pointsColumn(c)}${to}`;
    return [
      { value: wording },
      { value: null, style: "input", choices: labels },
      { value: 0, formula: `SUMPRODUCT(${isChosen}*1)`, style: "quiet" },
      ...recall.map((_, c): SheetCell => ({
        value: 0,
        formula: `SUMPRODUCT(${isChosen}*${pointsFor(c)})`,
        style: "quiet",
      })),
    ];
  });
  const totals = recall.map(({ start }, c): SheetCell => ({
    value: start,
    formula: `${POINTS}!${pointsColumn(c)}2+SUM(${formColumn(c)}${first}:${formColumn(c)}${last})`,
    style: "quiet",
  }));
  const answered = `C${TOTALS_ROW}`;
  const tooFew = WORDS.tooFew(summary.minAnswered);
  const winner = `MATCH(MAX(${across(TOTALS_ROW)}),${across(TOTALS_ROW)},0)`;
  const segment = `IF(COUNTA(B${first}:B${last})>${answered},"${WORDS.unknown}",IF(${answered}<${summary.minAnswered},"${tooFew}",${winner}))`;
  return {
    name: WORDS.title,
    columnWidths: [64, 40, 11, ...recall.map(() => 22)],
    frozenRows: 5,
    rows: [
      [{ value: WORDS.title, style: "title" }],
      [{ value: WORDS.how(formatShare(summary.accuracy, 0)), style: "quiet" }],
      [],
      [
        { value: "Segment", style: "strong" },
        { value: tooFew, formula: segment, style: "strong" },
      ],
      [
        { value: "Its name", style: "strong" },
        { value: "", formula: `IF(ISNUMBER(B4),INDEX(${across(TOTALS_ROW - 1)},1,B4),"")`, style: "strong" },
      ],
      [],
      ["Question", "Answer", "Answered", ...recall.map(({ name }) => name)].map(heading),
      [
        { value: "Totals", style: "quiet" },
        BLANK,
        { value: 0, formula: `SUM(C${first}:C${last})`, style: "quiet" },
        ...totals,
      ],
      ...questionRows,
    ],
  };
}
