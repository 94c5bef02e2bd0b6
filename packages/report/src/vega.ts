import { textWidth } from "@chimap/viz";
import { Error as ERRORS, logger, parse, textMetrics, View } from "vega";
import { expressionInterpreter } from "vega-interpreter";
import { compile } from "vega-lite";

declare module "vega" {
  const textMetrics: { width(item: { fontSize?: number; fontWeight?: string | number }, text: unknown): number };
}

/** Renders a Vega-Lite spec in some way. This module is heavy: import it only when there is a chart to draw. */
export async function withView<Drawn>(spec: object, render: (view: View) => Promise<Drawn>): Promise<Drawn> {
  const compiled = compile(structuredClone(spec) as Parameters<typeof compile>[0]).spec;
  // Vega logs an error in a chart's data flow and carries on, which would leave a chart with marks missing.
  const errors: unknown[] = [];
  // Without a canvas Vega guesses the widths of text, and leaves ragged margins or cuts labels short.
  textMetrics.width = ({ fontSize = 11, fontWeight }, text) =>
    textWidth(String(text ?? "").trim(), fontSize, fontWeight === "bold" || Number(fontWeight) >= 600);
  const view = new View(parse(compiled, undefined, { ast: true }), {
    renderer: "none",
    expr: expressionInterpreter,
    logger: logger(ERRORS, undefined, (_method, _level, [error]) => errors.push(error)),
  });
  try {
    const drawn = await render(view);
    if (errors.length) throw errors[0];
    return drawn;
  } finally {
    view.finalize();
  }
}
