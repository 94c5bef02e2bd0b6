import { API_VERSION, type Plugin } from "@chimap/plugin";
import { createReport } from "./report/report.js";
import { writers } from "./writers.js";

/** The report, and the writers that also run in a browser. Those for PNG and PDF are in `@chimap/report/node`. */
export const reportPlugin: Plugin = {
  name: "@chimap/report",
  apiVersion: API_VERSION,
  composites: [createReport],
  writers,
};

export type { ClientDocument, Part, Section } from "./document/document.js";
export { dataParts, figurePart } from "./document/draft.js";
export { pageOf } from "./document/from-output.js";
export { renderPage } from "./page/render.js";
export { renderSvg } from "./svg.js";
export { renderDeck, renderWord } from "./writers.js";
