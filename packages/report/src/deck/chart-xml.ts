// PptxGenJS styles all the series of a chart alike. These finish its XML, in DrawingML (ECMA-376, part 1, 21.2).
import { FAINT } from "@chimap/viz/internal";
import { hex, OFFICE_FONT } from "../office.js";
import { escapeHtml } from "../page/html.js";

/** Changes the XML of one chart. */
export type Finish = (xml: string) => string;

export const SERIES_LABELS = /<c:dLbls>.*?<\/c:dLbls>/s;

export function editSeries(xml: string, edit: (series: string, index: number) => string): string {
  let index = 0;
  return (
    xml
      .replace(/<c:ser>.*?<\/c:ser>/gs, (series) => edit(series, index++))
      // A blank is no point at all.
      .replace(/<c:pt idx="\d+"><c:v><\/c:v><\/c:pt>/g, "")
  );
}

function fill(color: string): string {
  return `<a:solidFill><a:srgbClr val="${hex(color)}"/></a:solidFill>`;
}

function font(tag: string, size: number, color: string): string {
  return `<a:${tag} sz="${Math.round(100 * size)}" b="0">${fill(color)}<a:latin typeface="${OFFICE_FONT}"/></a:${tag}>`;
}

function showing(value: boolean): string {
  const others = ["CatName", "SerName", "Percent", "BubbleSize"].map((part) => `<c:show${part} val="0"/>`);
  return `<c:showLegendKey val="0"/><c:showVal val="${Number(value)}"/>${others.join("")}`;
}

export const NO_LABELS = `<c:dLbls>${showing(false)}</c:dLbls>`;

/** Each bar's value, in a number format, at a position such as "ctr". */
export function valueLabels(format: string, position: string, size: number, color: string): string {
  const text = `<c:txPr><a:bodyPr/><a:lstStyle/><a:p><a:pPr>${font("defRPr", size, color)}</a:pPr></a:p></c:txPr>`;
  return `<c:dLbls><c:numFmt formatCode="${escapeHtml(format)}" sourceLinked="0"/>${text}<c:dLblPos val="${position}"/>${showing(true)}</c:dLbls>`;
}

/** A point's name. Its centre lies off the point by shares of the chart's width and height. */
export interface PointLabel {
  index: number;
  lines: string[];
  size: number;
  color: string;
  right: number;
  down: number;
}

const LEADER_LOOK = `<c15:leaderLines><c:spPr><a:ln w="6350">${fill(FAINT)}</a:ln></c:spPr></c15:leaderLines>`;
const LEADERS = `<c:extLst><c:ext uri="{CE6537A1-D6FC-4f65-9D91-7224C49458BB}" xmlns:c15="http://schemas.microsoft.com/office/drawing/2012/chart"><c15:showLeaderLines val="1"/>${LEADER_LOOK}</c:ext></c:extLst>`;

/** `backed` names have a white ground, to be read over a cloud. */
export function pointLabels(labels: readonly PointLabel[], backed: boolean): string {
  const ground = backed ? `<c:spPr>${fill("#ffffff")}</c:spPr>` : "";
  const own = labels.map(({ index, lines, size, color, right, down }) => {
    const layout = `<c:layout><c:manualLayout><c:x val="${right.toFixed(5)}"/><c:y val="${down.toFixed(5)}"/></c:manualLayout></c:layout>`;
    const paragraphs = lines.map(
      (line) =>
        `<a:p><a:pPr>${font("defRPr", size, color)}</a:pPr><a:r>${font("rPr", size, color)}<a:t>${escapeHtml(line)}</a:t></a:r></a:p>`,
    );
    const text = `<c:tx><c:rich><a:bodyPr wrap="none" lIns="0" tIns="0" rIns="0" bIns="0"/><a:lstStyle/>${paragraphs.join("")}</c:rich></c:tx>`;
    return `<c:dLbl><c:idx val="${index}"/>${layout}${text}${ground}<c:dLblPos val="ctr"/>${showing(true)}</c:dLbl>`;
  });
  return `<c:dLbls>${own.join("")}${showing(false)}${LEADERS}</c:dLbls>`;
}

export function marker(symbol: string, size: number, color: string, outline: string): string {
  return `<c:marker><c:symbol val="${symbol}"/><c:size val="${size}"/><c:spPr>${fill(color)}<a:ln w="9525">${fill(outline)}</a:ln></c:spPr></c:marker>`;
}

/** A series of points, joined by a thin line. */
export function withLine(series: string, color: string): string {
  return series.replace("<a:ln><a:noFill/></a:ln>", `<a:ln w="9525">${fill(color)}</a:ln>`);
}
