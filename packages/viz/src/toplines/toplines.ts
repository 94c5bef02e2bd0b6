import { fieldsOf, formatCount, formatShare } from "@chimap/table";
import { formatWholeShare, shorten } from "@chimap/table/internal";
import type { PlainChart } from "../charts/chart.js";
import { layOutRows, ROW, rowAxis, type Row } from "../rows.js";
import { drawing, literal, rounded, tip, widthOption, type Spec } from "../spec.js";
import { FAINT, INK, PALETTE } from "../theme.js";
import { barsOf, findQuestion, questionsOf, type Question } from "./questions.js";
import { stackedBody } from "./stacks.js";

const options = {
  question: {
    type: "text",
    placeholder: "N",
    help: "The question that a toplines chart shows, by number or by the start of its text. Default: the first few.",
  },
  ...widthOption,
} as const;

/** The room for a bar's figure, in pixels; and how many bars an overview has. */
const FIGURE = 34;
const OVERVIEW = 70;

export const toplinesChart: PlainChart<typeof options> = {
  name: "toplines",
  description: "It shows the shares of a question's answers.",
  options,
  fits: ({ tables: { answers, questions } }) => answers !== undefined && fieldsOf(questions ?? []).includes("question"),
  draw(result, { question: asked, width }) {
    const questions = questionsOf(result);
    const weighted = result.summary.weight ? ", weighted" : "";
    if (asked === undefined && questions.length > 1) {
      const single = questions.flatMap((question) =>
        isStacked(question)
          ? question.items.map((item) => ({ ...question, title: `${question.title} – ${item.name}`, items: [item] }))
          : [question],
      );
      let room = OVERVIEW;
      const shown = single.filter((question, i) => (room -= barsOf(question).length) >= 0 || i === 0);
      const rest =
        shown.length < single.length
          ? ` These are the first ${shown.length} of ${formatCount(single.length)} tables.`
          : "";
      return drawing(
        "The answers",
        `Percentages of those who answered${weighted}.${rest}`,
        barBody(shown, true, width),
        width,
      );
    }
    const question = findQuestion(questions, asked ?? "1");
    const bases = question.items.map(({ base }) => base);
    const base = [...new Set([Math.min(...bases), Math.max(...bases)])].map(formatCount).join(" to ");
    const how =
      {
        "multi-select": " Several answers were allowed.",
        ranking: " Colours are the places that each item was given.",
      }[question.type] ?? "";
    const caption = `Percentages of the ${base} who answered${weighted}.${how}${Math.min(...bases) < 30 ? " The base is small." : ""}`;
    return drawing(
      question.title,
      caption,
      isStacked(question) ? stackedBody(question, width) : barBody([question], false, width),
      width,
    );
  },
};

function isStacked({ type, items }: Question): boolean {
  return type !== "multi-select" && items.length > 1;
}

/** Every bar chart has the same scale, from 0 to 100%, so that bars compare down a page. */
function barBody(questions: readonly Question[], headed: boolean, width: number): Spec {
  const rows: Row[] = [];
  const bars = questions.flatMap((question) => {
    if (headed) rows.push({ heading: question.title });
    return barsOf(question).map((bar) => ({ ...bar, row: rows.push({ label: bar.label }) - 1 }));
  });
  const layout = layOutRows(rows, width, true);
  const values = bars.map(({ label, share, aside, row }) => ({
    x: rounded(share),
    y: layout.ys[row],
    color: aside ? FAINT : PALETTE[0],
    text: formatWholeShare(share),
    tip: `${shorten(label, 300)}: ${formatShare(share)}`,
  }));
  const x = { ...rowAxis(layout, "x", "", [0, layout.width / (layout.width - FIGURE)]), axis: null };
  return {
    width: layout.width,
    height: layout.height,
    data: { values },
    layer: [
      {
        mark: { type: "rule", strokeWidth: 14 },
        encoding: { x, x2: { datum: 0 }, y: ROW, color: literal("color"), ...tip() },
      },
      {
        mark: { type: "text", align: "left", baseline: "middle", dx: 4, color: INK, aria: false },
        encoding: { x, y: ROW, text: { field: "text" } },
      },
      ...layout.layers,
    ],
  };
}
