// The "@chimap/plugin/internal" entry: what only chimap's own packages need. It may change in any release.
export { commandLine } from "./command-line.js";
export { MAX_LISTED_ROWS } from "./engine.js";
export { appendScores, ROW_TABLE } from "./host/append.js";
export { applyOnTable, applyOptions, createApply } from "./host/apply.js";
export { forDisplay, withLabels } from "./host/display.js";
export { analysesOf, optionsOf } from "./host/host.js";
export { withPreparers } from "./host/prepare.js";
export { peek } from "./host/read.js";
export { runContext, runOptions, sourceSettings, withTables } from "./host/run.js";
export { outputOptions, writerFor } from "./host/write.js";
export { asFlag, flagOf, refuseUnknownOptions } from "./options.js";
export { KIND_REASONS } from "./reading/choose.js";
export { layoutOf } from "./reading/layout.js";
export { sourceOptions } from "./reading/source-options.js";
export { readSparseTwoWay } from "./reading/sparse-two-way.js";
export { needsOf } from "./needs.js";
export { chapterOf, summaryOf } from "./report.js";
export { kindOfTable } from "./host/run.js";
