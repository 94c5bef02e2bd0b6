import { isDark, mix } from "./color.js";

/** These fonts have the same widths, so text that was measured in one fits in all. */
export const FONT = "Arimo, Liberation Sans, Arial, Helvetica, sans-serif";
export const FONT_SIZE = 11;

export const INK = "#1f2933";
export const MUTED = "#5f6b76";
export const FAINT = "#aab3bb";
export const GRID = "#e6e9ec";

/** Okabe and Ito's colours, which stay apart under colour blindness. Their yellow is too pale for a white page. */
export const PALETTE = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9"] as const;
/** One for each colour, so that a map also reads in black and white. */
export const SHAPES = ["circle", "triangle-up", "square", "diamond", "triangle-down", "cross"] as const;
/** For amounts, from little to much. */
export const SEQUENTIAL = ["#c6dbef", "#6baed6", "#2171b5", "#08306b"] as const;
/** For signed amounts, from negative to positive. */
export const DIVERGING = ["#b34700", "#f0a875", "#f7f7f7", "#7fb8dc", "#005a90"] as const;

const DARKER: Partial<Record<string, string>> = {
  "#0072b2": "#005a8e",
  "#d55e00": "#ad4a00",
  "#009e73": "#006f51",
  "#cc79a7": "#9c3f73",
  "#e69f00": "#855c00",
  "#56b4e9": "#1d6f9f",
  [FAINT]: MUTED,
};

/** The shade of a mark's colour that is dark enough for small text. */
export function textColor(color: string): string {
  return DARKER[color] ?? (isDark(color) ? color : mix(color, "#000000", 0.4));
}

/** The Vega-Lite `config` of every chart. */
export const THEME = {
  font: FONT,
  background: "#ffffff",
  padding: 8,
  view: { stroke: null },
  title: {
    anchor: "start",
    color: INK,
    fontSize: 15,
    fontWeight: "bold",
    lineHeight: 19,
    offset: 12,
    subtitleColor: MUTED,
    subtitleFontSize: 12,
    subtitleLineHeight: 16,
    subtitlePadding: 6,
  },
  axis: {
    domainColor: FAINT,
    tickColor: FAINT,
    tickSize: 4,
    gridColor: GRID,
    labelColor: MUTED,
    labelFontSize: FONT_SIZE,
    titleColor: INK,
    titleFontSize: 12,
    titleFontWeight: "normal",
    titlePadding: 8,
  },
  legend: {
    orient: "top",
    labelColor: INK,
    labelFontSize: FONT_SIZE,
    titleColor: INK,
    titleFontSize: FONT_SIZE,
    titleFontWeight: "normal",
  },
  header: { labelColor: INK, labelFontSize: 12, titleColor: INK },
  text: { color: INK, fontSize: FONT_SIZE },
  mark: { color: PALETTE[0] },
  range: { category: PALETTE, ramp: SEQUENTIAL, heatmap: SEQUENTIAL, diverging: DIVERGING },
} as const;
