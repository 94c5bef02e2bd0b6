import { API_VERSION, type OptionDeclarations, type Plugin, type Writer } from "@chimap/plugin";
import { outputOptions } from "@chimap/plugin/internal";
import { documentOptions, pageOf } from "../document/from-output.js";
import { viewOptions } from "../document/view.js";
import { chosenSpec } from "../writers.js";
import { renderPdf, renderPng } from "./images.js";

const fontOption = {
  font: {
    type: "text",
    placeholder: "FILE",
    help: "For .png and .pdf: a font for characters that the bundled one lacks, such as Chinese or Arabic.",
  },
} as const satisfies OptionDeclarations;

const pngOptions = { ...viewOptions, ...fontOption };
const pdfOptions = { ...documentOptions, ...fontOption, chart: outputOptions.chart };

const pngWriter: Writer<typeof pngOptions> = {
  name: "png",
  extensions: [".png"],
  options: pngOptions,
  async *write(output, options) {
    yield await renderPng(await chosenSpec(output, options), options);
  },
};

/** A report is written whole, unless one chart is asked for. Any other analysis gives its chart. */
const pdfWriter: Writer<typeof pdfOptions> = {
  name: "pdf",
  extensions: [".pdf"],
  options: pdfOptions,
  async *write(output, options) {
    const isWhole = output.sections && options.chart === undefined;
    yield await renderPdf(await (isWhole ? pageOf(output, options) : chosenSpec(output, options)), options);
  },
};

export const imagePlugin: Plugin = {
  name: "@chimap/report/node",
  apiVersion: API_VERSION,
  writers: [pngWriter, pdfWriter],
};

export type { ImageOptions } from "./fonts.js";
export { renderPdf, renderPng };
