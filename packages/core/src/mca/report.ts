import type { Chapter, ChapterPart, ReportSection } from "@chimap/plugin";
import { formatShare, listOf, plural, range } from "@chimap/table";
import { categoryText } from "../axes/sides.js";
import { supplementaryLinks } from "./describe.js";
import type { McaResult } from "./result.js";

export const mcaReport: ReportSection<McaResult> = { layouts: ["records"], order: 50, write };

const MOST_AXES = 3;
/** Bounds on the mean correlation between the questions, once each is scored by the first axis. */
const MODERATE = 0.15;
const STRONG = 0.3;

function write({ summary, tables }: McaResult): Chapter {
  const title = "The map of answers";
  const questions = tables.variables.filter(({ role }) => role === "active").length;
  const methods = [
    `The map is a multiple correspondence analysis of ${plural(questions, "active variable")}${summary.method === "indicator" ? "" : `, by the ${summary.method} method`}, in principal coordinates. ` +
      `${tables.categories.some(({ role }) => role === "passive") ? "Passive categories are placed on it without shaping it (specific MCA), and so are" : "It is not shaped by"} supplementary variables. ` +
      "An axis is interpreted only when it is stronger than the largest that independent answers would give in a sample of this size.",
  ];
  const drawn: ChapterPart[] = [{ type: "chart", name: "map" }];
  const data: ChapterPart[] = ["dimensions", "categories", "variables"].map((name) => ({ type: "data", name }));
  if (!summary.suggestedDims) {
    const finding =
      "The answers follow no common pattern that is clearly stronger than chance, so the map should not be interpreted.";
    return {
      title,
      findings: [finding],
      parts: [{ type: "text", text: finding }, ...drawn, { type: "chart", name: "scree" }, ...data],
      methods,
    };
  }

  const side = (dim: number, which: string, most: number): string[] =>
    tables.axes
      .filter((point) => point.dim === dim && point.side === which)
      .slice(0, most)
      .map(({ variable, label }) => categoryText(variable, label, 130));
  const contrast = (dim: number): string =>
    ["negative", "positive"]
      .map((which) => listOf(side(dim, which, 2).map((answer) => `"${answer}"`)))
      .join(", against those who answer ");
  const meanEta2 =
    tables.variables.reduce(
      (total, variable) => total + (variable.role === "active" ? (variable.eta2Dim1 ?? 0) : 0),
      0,
    ) / questions;
  const agreement = (questions * meanEta2 - 1) / (questions - 1);
  const strength = agreement < MODERATE ? "weak" : agreement < STRONG ? "moderate" : "strong";
  const hold = `The pattern is ${strength}: it accounts for ${formatShare(meanEta2, 0)} of the variation in the average question.`;
  const axes = range(Math.min(summary.suggestedDims, summary.dims, MOST_AXES)).map((k) => k + 1);

  return {
    title,
    findings: [`The main contrast sets those who answer ${contrast(1)}. ${hold}`],
    parts: [
      {
        type: "text",
        text: `Answers that the same people tend to give lie close together. The horizontal axis is the strongest contrast in the data. ${hold}`,
      },
      ...drawn,
      { type: "heading", text: "What each axis opposes" },
      ...axes.flatMap((dim): ChapterPart[] => {
        const negative = side(dim, "negative", 5);
        const positive = side(dim, "positive", 5);
        const ends =
          dim === 1
            ? ["left (−)", "right (+)"]
            : dim === 2
              ? ["bottom (−)", "top (+)"]
              : ["negative side (−)", "positive side (+)"];
        const links = supplementaryLinks(tables, dim);
        return [
          {
            type: "table",
            head: ends.map((end) => `Axis ${dim}, ${end}`),
            textColumns: 2,
            rows: range(Math.max(negative.length, positive.length)).map((i) => [negative[i] ?? "", positive[i] ?? ""]),
          },
          ...(links.length
            ? [{ type: "text" as const, text: `These go with axis ${dim} without shaping it: ${links.join("; ")}.` }]
            : []),
        ];
      }),
      { type: "chart", name: "scree" },
      {
        type: "text",
        text: `The first ${summary.suggestedDims === 1 ? "axis is" : `${summary.suggestedDims} axes are`} worth reading. Later ones add little, or are within reach of chance.`,
      },
      ...data,
    ],
    methods,
  };
}
