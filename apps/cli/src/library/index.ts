// The "chimap" package in Node. Its types serve the browser's entry too.
import { createSession, type Session, type Study as StudyOf } from "@chimap/session";
import { disk } from "@chimap/session/node";
import { builtIns } from "../built-ins.js";
import type { Analyses } from "./analyses.js";
import { planner } from "./planner.js";

/**
 * Opens a path, bytes, a File, records or an engine's table.
 * @example
 * ```js
 * import { open } from "chimap";
 * const study = await open("credit.csv");
 * const map = await study.run("mca", { sup: ["risk"] });
 * await study.write(map, "map.svg");
 * ```
 */
export const open: Session<Analyses>["open"] = createSession<Analyses>({ plugins: builtIns, planner, disk }).open;

export type Study = StudyOf<Analyses>;
export type { Analyses };
export type { Plugin } from "@chimap/plugin";
export type { Input, OpenOptions, OutputOptions } from "@chimap/session";
export { isInputError, toRecords } from "@chimap/table";
export type { Decision, InputError, Model, Note, Plan, Question, Result } from "@chimap/table";
