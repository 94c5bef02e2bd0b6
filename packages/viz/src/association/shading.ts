import { cellWords } from "../phrases/association.js";
import type { Spec } from "../spec.js";
import { DIVERGING, INK, SEQUENTIAL } from "../theme.js";
import { largestSize } from "./cells.js";

/** A colour scale for the field `value`, and the colour of text that can be read on it. */
export interface Shading {
  fill: Spec;
  inkOn(value: number | null): string;
}

const WHITE = "#ffffff";

/** Centred on zero. It reaches at least 4, so that noise stays pale, and at most `most`, so that one cell cannot hide the rest. */
export function diverging(values: readonly (number | null)[], title: string, most = 12): Shading {
  const largest = largestSize(values);
  const end = Math.min(most, Math.max(4, 2 * Math.ceil(largest / 2)));
  const domain = [-1, -0.5, 0, 0.5, 1].map((share) => share * end);
  return {
    fill: fillOf(domain, DIVERGING, largest > end ? cellWords.clamped({ title, end }) : title),
    inkOn: (value) => (Math.abs(value ?? 0) > 0.78 * end ? WHITE : INK),
  };
}

/** From none to the largest strength, but at least to 0.4, so that weak associations stay pale. */
export function sequential(values: readonly (number | null)[], title: string): Shading {
  const end = Math.max(0.4, Math.ceil(5 * largestSize(values)) / 5);
  const domain = [0, 0.25, 0.5, 0.75, 1].map((share) => Math.round(100 * share * end) / 100);
  return {
    fill: fillOf(domain, [DIVERGING[2], ...SEQUENTIAL], title),
    inkOn: (value) => ((value ?? 0) > 0.64 * end ? WHITE : INK),
  };
}

function fillOf(domain: readonly number[], colors: readonly string[], title: string): Spec {
  return {
    field: "value",
    type: "quantitative",
    scale: { type: "linear", domain, range: [...colors], clamp: true, interpolate: "rgb" },
    legend: {
      title,
      titleLimit: 300,
      orient: "bottom",
      values: domain,
      format: ".2~f",
      gradientLength: 150,
      gradientThickness: 9,
      offset: 12,
    },
  };
}
