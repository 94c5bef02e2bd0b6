import { formatShare, range } from "@chimap/table";
import { groupBy, shorten } from "@chimap/table/internal";
import { fitNames, type MapScene } from "@chimap/viz";
import { pageWords } from "../phrases/document.js";
import { escapeHtml } from "./html.js";

type Choice = readonly [value: string | number, text: string];

export function mapControls({ axes, axisTitles, points, under }: MapScene): string {
  const axisChoices = range(axisTitles.length).map((k): Choice => [k + 1, String(k + 1)]);
  // A variable is known by its first point, so that users' text stays out of attributes.
  const variables = [...groupBy(points.keys(), (i) => points[i].variable)].filter(([name]) => name !== undefined);
  const names = fitNames(
    variables.map(([name]) => name as string),
    380,
    12,
  );
  const highlights = variables.map(([name, [first]]): Choice => [first, names.get(name as string) as string]);
  const qualities = points.some(({ cos2 }) => cos2) ? [0.1, 0.25, 0.5, 0.75] : [];
  const contributions = points.some(({ contribution }) => contribution) ? [0.01, 0.02, 0.05, 0.1] : [];
  const filters = [
    ...qualities.map((least): Choice => [`minCos2=${least}`, pageWords.quality({ share: formatShare(least, 0) })]),
    ...contributions.map((least): Choice => [
      `minContribution=${least}`,
      pageWords.contribution({ share: formatShare(least, 0) }),
    ]),
  ];
  const zoom = [
    zoomButton("in", "+", pageWords.zoomIn()),
    zoomButton("out", "−", pageWords.zoomOut()),
    zoomButton("reset", pageWords.fit(), pageWords.fitWhole()),
  ];
  return [
    !under &&
      axisChoices.length > 2 &&
      select("x", pageWords.across(), axisChoices, axes[0]) + select("y", pageWords.up(), axisChoices, axes[1]),
    variables.length > 1 && select("highlight", pageWords.highlight(), [["", pageWords.nothing()], ...highlights]),
    filters.length > 0 && select("filter", pageWords.show(), [["", pageWords.allPoints()], ...filters]),
    `<span class="zoom">${zoom.join("")}</span>`,
  ]
    .filter(Boolean)
    .join("");
}

function zoomButton(action: string, text: string, label: string): string {
  return `<button type="button" data-zoom="${action}" aria-label="${label}" title="${label}">${text}</button>`;
}

function select(name: string, label: string, choices: readonly Choice[], chosen = choices[0][0]): string {
  const options = choices.map(([value, text]) => {
    const selected = value === chosen ? " selected" : "";
    return `<option value="${value}"${selected}>${escapeHtml(shorten(text, 80))}`;
  });
  // A browser that restored a choice after a reload would show it beside the first drawing.
  return `<label>${label} <select name="${name}" autocomplete="off">${options.join("")}</select></label>`;
}
