import type { OptionValues, Output, Writer } from "@chimap/plugin";
import type { ClientDocument } from "./document/document.js";
import { documentOptions, pageOf } from "./document/from-output.js";
import { viewOf, viewOptions } from "./document/view.js";
import { renderPage } from "./page/render.js";
import { chartFonts } from "./page/fonts.js";
import { withFonts } from "./svg-fonts.js";
import { renderSvg, titledSpec } from "./svg.js";

/** The spec of the chart that the caller chose, or else of the main one. With no chart, `figure` says what to do. */
export async function chosenSpec(whole: Output, options: OptionValues<typeof viewOptions>): Promise<object> {
  const { output } = await viewOf(whole, options);
  return titledSpec(await output.figure(output.chartNames[0]));
}

/**
 * A document as a PowerPoint file, whose bar charts and maps can be edited.
 * @example
 * ```js
 * import { renderDeck } from "@chimap/report";
 * const parts = [{ type: "list", items: ["Most drink tea."] }];
 * console.log((await renderDeck({ title: "Drinks", sections: [{ title: "Summary", parts }] })).length);
 * ```
 */
export async function renderDeck(document: ClientDocument): Promise<Uint8Array> {
  return (await import("./deck/deck.js")).writeDeck(document);
}

/**
 * A document as a Word file.
 * @example
 * ```js
 * import { renderWord } from "@chimap/report";
 * const parts = [{ type: "table", head: ["Drink", "Share"], rows: [["Tea", "60%"]] }];
 * console.log((await renderWord({ title: "Drinks", sections: [{ title: "Summary", parts }] })).length);
 * ```
 */
export async function renderWord(document: ClientDocument): Promise<Uint8Array> {
  return (await import("./word/word.js")).writeWord(document);
}

function documentWriter(
  name: string,
  extensions: string[],
  render: (document: ClientDocument) => Promise<string | Uint8Array>,
): Writer<typeof documentOptions> {
  return {
    name,
    extensions,
    options: documentOptions,
    async *write(output, options) {
      yield await render(await pageOf(output, options));
    },
  };
}

function chartWriter(
  name: string,
  extension: string,
  render: (spec: object) => string | Promise<string>,
): Writer<typeof viewOptions> {
  return {
    name,
    extensions: [extension],
    options: viewOptions,
    async *write(output, options) {
      yield `${await render(await chosenSpec(output, options))}\n`;
    },
  };
}

export const writers: readonly Writer[] = [
  documentWriter("html", [".html", ".htm"], renderPage),
  documentWriter("pptx", [".pptx"], renderDeck),
  documentWriter("docx", [".docx"], renderWord),
  chartWriter("svg", ".svg", async (spec) => withFonts(await renderSvg(spec), await chartFonts())),
  chartWriter("vega-lite", ".vl.json", JSON.stringify),
];
