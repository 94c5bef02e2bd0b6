import { asModel, runOnTable, type AnalysisInput, type Chapter, type StepAnalysis } from "@chimap/plugin";
import { formatShare, option, plural, say, toTable, type Data, type Model } from "@chimap/table";
import { shortenName } from "@chimap/table/internal";
import { methodWords } from "../phrases.js";
import { SUMMARY_TABLE } from "../result.js";
import { typingScoring } from "../scoring.js";
import { segmenterOf } from "./examples.js";
import { typingOptions } from "./options.js";
import type { TypingResult } from "./result.js";
import { runTyping } from "./run.js";
import { typingSheets } from "./sheets.js";
import { FOLDS } from "./validate.js";

export type TypingOptions = Omit<AnalysisInput<typeof typingOptions>, "model">;

export const typingAnalysis: StepAnalysis<typeof typingOptions, TypingResult> = {
  name: "typing",
  title: "Typing tool",
  description: "Find the fewest questions that reproduce saved segments, as a model and as a sheet to fill in.",
  examples: [
    ["model.json credit.csv --out typing.xlsx", "Write a sheet with live formulas, for a recruiter"],
    ["model.json credit.csv --length 5 --save short.json", "Save a model that needs only five questions"],
  ],
  arguments: ["model"],
  options: typingOptions,
  tables: { lengths: SUMMARY_TABLE, recall: SUMMARY_TABLE, points: SUMMARY_TABLE },
  mainTables: ["lengths"],
  recipes: ({ model }) => segmenterOf(asModel(model)).variables.map(({ recipe }) => recipe),
  run: runTyping,
  describe: describeTyping,
  sheets: typingSheets,
  scoring: typingScoring,
};

function describeTyping({ summary, tables }: TypingResult): Chapter {
  const { length, accuracy, baseline, n } = summary;
  const rows = tables.lengths.map((one) => [
    one.chosen ? `${one.length} *` : String(one.length),
    shortenName(one.variable),
    formatShare(one.accuracy),
    formatShare(one.leastAccuracy),
  ]);
  return {
    title: "Typing tool",
    findings: [
      `With ${plural(length, "question")}, ${formatShare(accuracy, 0)} of people get their own segment, against ${formatShare(baseline, 0)} with none.`,
    ],
    parts: [
      { type: "table", head: ["Length", "Question added", "Accuracy", "Worst segment"], rows, textColumns: 2 },
      { type: "data", name: "recall" },
      { type: "data", name: "points" },
    ],
    methods: [methodWords.typing({ folds: FOLDS, cases: n })],
    advice: [say`Use ${option("length")} or ${option("accuracy")} for a longer or a shorter tool.`],
  };
}

/**
 * A typing tool: the fewest questions that give the rows the segments that a model gives them, with the cross-validated
 * accuracy of each length. Its own `model` needs only those questions.
 * @example
 * ```js
 * import { kmodes, typing } from "@chimap/cluster";
 * const answers = ["aax", "aax", "aay", "bbz", "bbz", "bby"];
 * const rows = [...answers, ...answers].map(([size, colour, shop]) => ({ size, colour, shop }));
 * console.log(typing(kmodes(rows, { k: 2 }).model, rows).tables.lengths);
 * ```
 */
export function typing(model: Model, data: Data, options?: TypingOptions): TypingResult {
  return runOnTable(typingAnalysis, toTable(data), { ...options, model });
}
