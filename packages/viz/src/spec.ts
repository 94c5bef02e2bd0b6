import type { Figure, OptionDeclarations } from "@chimap/plugin";
import { wrapText } from "./text/fit.js";
import { FONT_SIZE, INK, THEME } from "./theme.js";

/** A Vega-Lite spec, or one of its layers. Users' text goes only into data values, never into field names. */
export type Spec = Record<string, unknown>;

/** What a chart's `draw` returns. */
export type Drawing = Omit<Figure, "name"> & { spec: Spec };

export const WIDTH = 760;
/** Under this width, charts take their layout for phones. */
export const NARROW = 480;

/** A chart that declares this is drawn a second time for a page, at the width of a phone. */
export const widthOption = {
  width: { type: "integer", default: WIDTH, min: 320, max: 4000, help: "The width of a chart, in pixels." },
} as const satisfies OptionDeclarations;

/** Completes a spec with the theme, and with its title and caption wrapped to the chart's whole width. */
export function drawing(title: string, caption: string, body: object, width = WIDTH): Drawing {
  const room = width - 2 * THEME.padding;
  const spec = {
    $schema: "https://vega.github.io/schema/vega-lite/v6.json",
    title: {
      text: wrapText(title, room, THEME.title.fontSize, 3, true),
      ...(caption ? { subtitle: wrapText(caption, room, THEME.title.subtitleFontSize) } : {}),
    },
    config: structuredClone(THEME),
    ...body,
  };
  return { title, caption, spec };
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
  return value < 0 && Number(text) ? `−${text}` : text;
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
