import { sentences } from "@chimap/viz/internal";
import { headingsOf, PHONE_WIDTH, sceneOf, type FigurePart } from "../document/document.js";
import { documentWords, pageWords } from "../phrases/document.js";
import { renderSvg, titledSpec } from "../svg.js";
import { barsHtml } from "./bars.js";
import { dataElement, escapeHtml, fileStem, listHtml } from "./html.js";
import { mapControls } from "./map-controls.js";

/** What a figure shows, for a wide screen and perhaps for a phone. Bars need no drawing. */
export async function drawPlot({ figure, narrow }: FigurePart, id: string): Promise<string | undefined> {
  if (figure.bars) return undefined;
  const wide = await renderSvg(titledSpec(figure), `${id}w`);
  if (!narrow) return `<div class="only">${wide}</div>`;
  return `<div class="wide">${wide}</div><div class="narrow">${await renderSvg(titledSpec(narrow, PHONE_WIDTH), `${id}n`)}</div>`;
}

export function figureHtml(part: FigurePart, id: string, drawn = ""): string {
  const { title, caption, bars } = part.figure;
  const scene = sceneOf(part);
  const label = sentences(`${title}.`, pageWords.keys(), scene && pageWords.zoomKeys());
  const kind = part.question ? ' class="question"' : "";
  return [
    `<figure id="${id}"${kind}>`,
    bars && headingHtml(part),
    `<div class="plot" tabindex="0" role="group" aria-label="${escapeHtml(label)}">${bars ? barsHtml(bars) : drawn}</div>`,
    bars && `<figcaption>${escapeHtml(caption)}</figcaption>`,
    `<div class="controls" hidden>${scene ? mapControls(scene) : ""}`,
    `<button type="button" data-svg="${fileStem(title)}.svg">${pageWords.downloadSvg()}</button></div>`,
    remarksHtml(part),
    scene && dataElement({ scene }),
    bars && dataElement({ title, caption, bars }),
    "</figure>",
  ]
    .filter(Boolean)
    .join("");
}

function headingHtml(part: FigurePart): string {
  const { heading, lead } = headingsOf(part);
  return `<h3>${escapeHtml(heading)}</h3>` + (lead ? `<p class="lead">${escapeHtml(lead)}</p>` : "");
}

function remarksHtml({ remarks = [], question }: FigurePart): string {
  if (!question) return remarks.map((text) => `<p>${escapeHtml(text)}</p>`).join("");
  return remarks.length ? `<aside><h4>${documentWords.differences()}</h4>${listHtml(remarks)}</aside>` : "";
}
