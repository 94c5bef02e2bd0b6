import type { Figure } from "@chimap/plugin";
import { drawing } from "@chimap/viz";
import { tidySvg } from "./tidy-svg.js";

/** A figure's spec, with the theme and the figure's title and caption unless it brings its own. */
export function titledSpec({ title, caption, spec }: Omit<Figure, "name">, width?: number): object {
  return drawing(title, caption, spec, width).spec;
}

/**
 * Draws a Vega-Lite spec, with no browser, canvas or font. Expressions are interpreted, never compiled, so this also
 * runs under a strict content security policy. Drawings that share a page need an `idPrefix` each.
 */
export async function renderSvg(spec: object, idPrefix = ""): Promise<string> {
  const { drawWithVega } = await import("./vega.js");
  return tidySvg(await drawWithVega(spec), idPrefix);
}
