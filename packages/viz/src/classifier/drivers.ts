import { formatShare } from "@chimap/table";
import type { PlainChart } from "../charts/chart.js";
import { driverWords } from "../phrases/mixed.js";
import { variableNamer } from "../points.js";
import { domainAround, layOutRows, ROW, rowAxis } from "../rows.js";
import { drawing, literal, rounded, sentences, tip, widthOption } from "../spec.js";
import { hasTable, recordsOf } from "../tables.js";
import { FAINT, MUTED, PALETTE } from "../theme.js";

type Driver = { question: string; skill: number; low: number; high: number };

const MOST_QUESTIONS = 16;

export const driversChart: PlainChart<typeof widthOption> = {
  name: "drivers",
  description: "It ranks the questions by the skill that a prediction loses without each, with intervals.",
  options: widthOption,
  fits: (result) => hasTable(result, "drivers", ["question", "skill", "low", "high"]),
  draw(result, { width }) {
    const all = recordsOf<Driver>(result, "drivers");
    const drivers = all.slice(0, MOST_QUESTIONS);
    const titleOf = variableNamer(result);
    const nameOf = (question: string): string => result.labels?.[question] ?? titleOf(question);
    const layout = layOutRows(
      drivers.map(({ question }) => ({ label: nameOf(question) })),
      width,
    );
    const values = drivers.map(({ question, skill, low, high }, i) => ({
      x: rounded(skill),
      low: rounded(low),
      high: rounded(high),
      y: layout.ys[i],
      color: low > 0 ? PALETTE[0] : MUTED,
      fill: low > 0 ? PALETTE[0] : "#ffffff",
      tip: driverWords.tip({
        question: nameOf(question),
        skill: formatShare(skill),
        low: formatShare(low),
        high: formatShare(high),
      }),
    }));
    const x = rowAxis(
      layout,
      "x",
      driverWords.axis(),
      domainAround(values.flatMap(({ low, high }) => [low, high])),
      "~%",
    );
    const layer = [
      { data: { values: [{ x: 0 }] }, mark: { type: "rule", color: FAINT, aria: false }, encoding: { x } },
      {
        data: { values },
        mark: { type: "rule", strokeWidth: 1.5, aria: false },
        encoding: { x: { ...x, field: "low" }, x2: { field: "high" }, y: ROW, color: literal("color") },
      },
      {
        name: "points",
        data: { values },
        mark: { type: "point", size: 55, opacity: 1, strokeWidth: 1.3 },
        encoding: { x, y: ROW, stroke: literal("color"), fill: literal("fill"), ...tip() },
      },
      ...layout.layers,
    ];
    const caption = sentences(
      driverWords.caption(),
      drivers.length < all.length && driverWords.cut({ count: drivers.length, of: all.length }),
    );
    const title = driverWords.title({ target: nameOf(String(result.summary.target)) });
    return drawing(title, caption, { width: layout.width, height: layout.height, layer }, width);
  },
};
