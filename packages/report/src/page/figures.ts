import { range } from "@chimap/table";
import { groupBy, shorten } from "@chimap/table/internal";
import { fitNames, type MapScene } from "@chimap/viz";
import { renderSvg, titledSpec } from "../svg.js";
import { dataElement, escapeHtml, fileStem } from "./html.js";
import { PHONE_WIDTH, type FigurePart } from "./page.js";

/** A map whose drawing is longer than this is not put on the page twice: a phone's script draws it again. */
const HEAVY = 40_000;

/** The scene of a figure that the page can draw other views of. */
export function sceneOf({ figure }: FigurePart): MapScene | undefined {
  return figure.scene as MapScene | undefined;
}

export async function figureHtml(part: FigurePart, id: string): Promise<string> {
  const { figure, narrow } = part;
  const scene = sceneOf(part);
  const wide = await renderSvg(titledSpec(figure), `${id}w`);
  const phone =
    narrow && !(scene && wide.length > HEAVY) ? await renderSvg(titledSpec(narrow, PHONE_WIDTH), `${id}n`) : "";
  const keys = `Arrow keys step through its points.${scene ? " Plus and minus zoom, and Shift with an arrow key pans." : ""}`;
  return [
    `<figure id="${id}">`,
    `<div class="plot" tabindex="0" role="group" aria-label="${escapeHtml(`${figure.title}. ${keys}`)}">`,
    phone ? `<div class="wide">${wide}</div><div class="narrow">${phone}</div>` : `<div class="only">${wide}</div>`,
    `</div><div class="controls" hidden>${scene ? mapControls(scene) : ""}`,
    `<button type="button" data-svg="${fileStem(figure.name)}.svg">Download SVG</button></div>`,
    scene ? dataElement(scene) : "",
    "</figure>",
  ].join("");
}

type Choice = readonly [value: string | number, text: string];

function select(name: string, label: string, choices: readonly Choice[], chosen = choices[0][0]): string {
  const options = choices.map(
    ([value, text]) =>
      `<option value="${value}"${value === chosen ? " selected" : ""}>${escapeHtml(shorten(text, 80))}`,
  );
  // A browser that restored a choice after a reload would show it beside the first drawing.
  return `<label>${label} <select name="${name}" autocomplete="off">${options.join("")}</select></label>`;
}

function mapControls({ axes, axisTitles, points, under }: MapScene): string {
  const axisChoices = range(axisTitles.length).map((k): Choice => [k + 1, String(k + 1)]);
  // A variable is known by its first point, so that users' text stays out of attributes.
  const variables = [...groupBy(points.keys(), (i) => points[i].variable)].filter(([name]) => name !== undefined);
  const names = fitNames(
    variables.map(([name]) => name as string),
    380,
    12,
  );
  const filters = [
    ...(points.some(({ cos2 }) => cos2) ? [10, 25, 50, 75] : []).map((n): Choice => [
      `minCos2=${n / 100}`,
      `cos² ≥ ${n}%`,
    ]),
    ...(points.some(({ contribution }) => contribution) ? [1, 2, 5, 10] : []).map((n): Choice => [
      `minContribution=${n / 100}`,
      `contribution ≥ ${n}%`,
    ]),
  ];
  const zoom = (action: string, text: string, label: string): string =>
    `<button type="button" data-zoom="${action}" aria-label="${label}" title="${label}">${text}</button>`;
  return [
    !under &&
      axisChoices.length > 2 &&
      select("x", "Axis across", axisChoices, axes[0]) + select("y", "up", axisChoices, axes[1]),
    variables.length > 1 &&
      select("highlight", "Highlight", [
        ["", "nothing"],
        ...variables.map(([name, [first]]): Choice => [first, names.get(name as string) as string]),
      ]),
    filters.length > 0 && select("filter", "Show", [["", "all points"], ...filters]),
    `<span class="zoom">${zoom("in", "+", "Zoom in")}${zoom("out", "−", "Zoom out")}${zoom("reset", "Fit", "Fit the whole map")}</span>`,
  ]
    .filter(Boolean)
    .join("");
}
