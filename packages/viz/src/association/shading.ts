import { range } from "@chimap/table";
import { mix } from "../color.js";
import { cellWords } from "../phrases/association.js";
import { formatNumber, textLayer, type Spec } from "../spec.js";
import { DIVERGING, INK, SEQUENTIAL } from "../theme.js";
import { largestSize } from "./cells.js";
import { boxLayer } from "./tiles.js";

/** A colour for each value, and the colour of text that can be read on it. */
export interface Shading {
  colorOf(value: number): string;
  inkOn(value: number | null): string;
  /** The layers of its key, under a plot of this height. */
  keyUnder(height: number): Spec[];
}

const WHITE = "#ffffff";
const KEY = { width: 160, thickness: 9, slices: 40 };

/** Centred on zero. It reaches at least 4, so that noise stays pale, and at most `most`, so that one cell cannot hide the rest. */
export function diverging(values: readonly (number | null)[], title: string, most = 12): Shading {
  const largest = largestSize(values);
  const end = Math.min(most, Math.max(4, 2 * Math.ceil(largest / 2)));
  return {
    ...ramp(-end, end, DIVERGING, largest > end ? cellWords.clamped({ title, end }) : title),
    inkOn: (value) => (Math.abs(value ?? 0) > 0.78 * end ? WHITE : INK),
  };
}

/** From none to the largest strength, but at least to 0.4, so that weak associations stay pale. */
export function sequential(values: readonly (number | null)[], title: string): Shading {
  const end = Math.max(0.4, Math.ceil(5 * largestSize(values)) / 5);
  return {
    ...ramp(0, end, [DIVERGING[2], ...SEQUENTIAL], title),
    inkOn: (value) => ((value ?? 0) > 0.64 * end ? WHITE : INK),
  };
}

/** The colours lie evenly from `low` to `high`, and values beyond take the last. */
function ramp(low: number, high: number, colors: readonly string[], title: string): Omit<Shading, "inkOn"> {
  const steps = colors.length - 1;
  function colorAt(share: number): string {
    const position = steps * Math.min(1, Math.max(0, share));
    const step = Math.min(steps - 1, Math.floor(position));
    return mix(colors[step], colors[step + 1], position - step);
  }
  function keyUnder(height: number): Spec[] {
    const [y, y2] = [height + 28, height + 28 + KEY.thickness];
    // Each slice runs to the end, under the next ones, so that no seam shows.
    const slices = range(KEY.slices).map((k) => {
      const x = (KEY.width * k) / KEY.slices;
      return { x, x2: KEY.width, y, y2, color: colorAt((k + 0.5) / KEY.slices) };
    });
    const ticks = range(steps + 1).map((k) => {
      const text = formatNumber(low + ((high - low) * k) / steps).replace(/[.,]?0*$/, "");
      return { x: (KEY.width * k) / steps, y: y2 + 9, text };
    });
    return [
      boxLayer(slices, { aria: false }),
      textLayer([{ x: 0, y: y - 10, text: title }]),
      textLayer(ticks, { align: "center" }),
    ];
  }
  return { colorOf: (value) => colorAt((value - low) / (high - low)), keyUnder };
}
