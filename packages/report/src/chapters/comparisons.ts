import { drawBars } from "@chimap/viz/internal";
import { recolored } from "../document/brand.js";
import type { FigurePart } from "../document/document.js";
import type { Finding, Kind, OwnChart } from "../findings/finding.js";
import { isWorthTelling, mainFindings } from "../findings/choose.js";
import { quoted } from "../findings/cite.js";
import { marked, wordingOf } from "../findings/readable.js";
import { findingWords } from "../phrases/findings.js";

const MOST_CHARTS = 4;

/** The charts of the main findings of one kind, and of the next best. Each is paired with its finding. */
export function comparisonCharts(
  kind: Kind,
  all: readonly Finding[],
  main: readonly Finding[],
  palette: readonly string[],
): Map<Finding, FigurePart> {
  const charted = all.filter((finding) => finding.kind === kind && finding.chart && isWorthTelling(finding));
  const leading = main.filter((finding) => charted.includes(finding));
  const others = mainFindings(charted, MOST_CHARTS).filter(
    ({ questions }) => !leading.some((one) => one.questions[0] === questions[0]),
  );
  const shown = [...leading, ...others].slice(0, Math.max(MOST_CHARTS, leading.length));
  const parts = shown.map((finding, i): [Finding, FigurePart] => {
    const { topic, headline, questions } = finding;
    const by = shown.some((other) => other !== finding && other.topic === topic) && kind !== "said" && questions[1];
    const chart = (finding.chart as () => OwnChart)();
    const { title, caption, spec, bars } = drawBars(
      topic && by
        ? findingWords.crossed({ name: topic, by: quoted(marked(wordingOf(by), by)) })
        : (topic ?? String(headline)),
      chart.caption,
      recolored(chart.bars, palette),
    );
    const figure = { name: kind, title, caption, spec, bars };
    return [finding, { type: "figure", figure, id: `${kind}-${i + 1}`, headline: topic && headline }];
  });
  return new Map(parts);
}
