import type { Figure, OptionDeclarations } from "@chimap/plugin";
import { basicWords, currentLanguage, withLocalMarks } from "@chimap/table/language";
import type { TopLevelSpec } from "vega-lite";
import { wrapText } from "./text/fit.js";
import { FONT_SIZE, INK, THEME } from "./theme.js";

/** A part of a Vega-Lite spec: a layer, a mark or an encoding. Users' text goes only into data values, never into field names. */
export type Spec = Record<string, unknown>;

/** What a chart's `draw` returns. */
export type Drawing = Omit<Figure, "name"> & { spec: TopLevelSpec };

export const WIDTH = 760;
/** Under this width, charts take their layout for phones. */
export const NARROW = 480;

/** A chart that declares this is drawn a second time for a page, at the width of a phone. */
export const widthOption = {
  width: { type: "integer", default: WIDTH, min: 320, max: 4000, help: "The width of a chart, in pixels." },
} as const satisfies OptionDeclarations;

/**
 * Completes a spec with the theme, and with its title and caption wrapped to the chart's whole width.
 * @example
 * ```js
 * import { drawing } from "@chimap/viz";
 * console.log(drawing("One dot", "It lies anywhere.", { data: { values: [{}] }, mark: "point" }).spec);
 * ```
 */
export function drawing(title: string, caption: string, body: object, width = WIDTH): Drawing {
  const room = width - 2 * THEME.padding;
  const spec = {
    $schema: "https://vega.github.io/schema/vega-lite/v6.json",
    title: {
      text: wrapText(title, room, THEME.title.fontSize, 3, true),
      ...(caption ? { subtitle: wrapText(caption, room, THEME.title.subtitleFontSize) } : {}),
    },
    config: { ...structuredClone(THEME), ...axisNumbers() },
    ...body,
  };
  return { title, caption, spec: spec as unknown as TopLevelSpec };
}

/** Vega writes the numbers on axes and legends itself. */
function axisNumbers(): Spec {
  const language = currentLanguage();
  if (!language) return {};
  const { decimalMark: decimal, thousandsMark: thousands } = language;
  const percent = basicWords.percent({ number: "" });
  return { locale: { number: { decimal, thousands, percent, grouping: [3], currency: ["", ""] } } };
}

/** Encodes a field as it is, with no scale: a colour, a shape, or a position in pixels. */
export function literal(field: string, type: "nominal" | "quantitative" = "nominal"): Spec {
  return { field, type, scale: null };
}

/** Encodes a field as the text that a pointer, the keyboard or a screen reader brings up. */
export function tip(field = "tip"): Spec {
  return { tooltip: { field }, description: { field } };
}

/** Five digits are finer than any screen or printer, and keep a spec small. */
export function rounded(value: number, digits = 5): number {
  return Number(value.toPrecision(digits));
}

/** With a true minus sign, as on the axes, and never "−0.00". */
export function formatNumber(value: number, digits = 2): string {
  const text = Math.abs(value).toFixed(digits);
  return withLocalMarks(value < 0 && Number(text) ? `−${text}` : text);
}

/** A line of text, placed in pixels from the plot's top left corner. It may lie outside the plot. */
export interface PlacedText {
  x: number;
  y: number;
  text: string;
  color?: string;
}

export function textLayer(texts: readonly PlacedText[], mark: Spec = {}): Spec {
  return {
    data: { values: texts.map(({ x, y, text, color = INK }) => ({ x: rounded(x), y: rounded(y), text, color })) },
    mark: { type: "text", align: "left", baseline: "middle", fontSize: FONT_SIZE, aria: false, ...mark },
    encoding: {
      x: literal("x", "quantitative"),
      y: literal("y", "quantitative"),
      text: { field: "text" },
      color: literal("color"),
    },
  };
}

/** Joins the sentences of a caption that apply. */
export function sentences(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}
