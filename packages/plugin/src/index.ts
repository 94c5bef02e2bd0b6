export {
  API_VERSION,
  type Accounting,
  type Analysis,
  type Call,
  type Chart,
  type Figure,
  type Output,
  type Plugin,
  type Preparer,
  type Reader,
  type RunContext,
  type TableKind,
  type TableShape,
  type Writer,
  type CompositeResult,
  type ReportSection,
} from "./contract.js";
export type {
  Connection,
  Engine,
  EngineContext,
  Listing,
  QueryOptions,
  RecordTerms,
  ScoreOutput,
  Scoring,
  ApplyOptions,
} from "./engine.js";
export { chooseVariables, readTwoWay, type Pending } from "./helpers.js";
export { asModel, type ApplyInput } from "./host/apply.js";
export { createHost, type Host } from "./host/host.js";
export { readFile } from "./host/read.js";
export { runAnalysis, runOnTable, type AnalysisInput, type Control, type StepAnalysis } from "./host/run.js";
export { createOutput, writeOutput } from "./host/write.js";
export {
  resolveOptions,
  type OptionDeclaration,
  type OptionDeclarations,
  type OptionInput,
  type OptionValues,
  type SmallFile,
} from "./options.js";
export { refuseIdentifier, selectionOptions, type Choice } from "./reading/choose.js";
export type { SparseTwoWay } from "./reading/sparse-two-way.js";
export { requireTwoByTwo, twoWayOptions, type TwoWay } from "./reading/two-way.js";
export type { Chapter, ChapterPart, Layout, Block } from "./report.js";
export type { Sheet, SheetCell } from "./sheet.js";
export {
  tableSource,
  wait,
  type Awaitable,
  type Recipe,
  type Source,
  type SourceSettings,
  type Steps,
  type Totals,
  type Variable,
} from "@chimap/source";
export { twoWayNeeds, usualRoles, type Needs, type Role } from "./needs.js";
export type { WordList } from "@chimap/understand";
export type { InputFile } from "./input-file.js";
