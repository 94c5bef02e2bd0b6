// The "chimap" package in a browser.
import { createSession, type Session } from "@chimap/session";
import type { Analyses } from "./analyses.js";
import { planner } from "./planner.js";
import { portablePlugins } from "./portable-plugins.js";

export const open: Session<Analyses>["open"] = createSession<Analyses>({ plugins: portablePlugins, planner }).open;
export { isInputError, toRecords } from "@chimap/table";
