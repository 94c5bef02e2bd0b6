import type { OptionDeclarations } from "@chimap/plugin";
import { type Note } from "@chimap/table";
import * as messages from "../messages/axes.js";

export const DEFAULT_DIMS = 5;

/** Shared by CA and MCA. */
export const axisOptions = {
  dims: {
    type: "integer",
    min: 1,
    help: `How many axes to keep. Default: ${DEFAULT_DIMS}, or fewer if the data has fewer.`,
  },
  flip: { type: "list", placeholder: "AXES", help: "Mirror these axes, such as 1,2." },
  align: { type: "model", help: "Mirror the axes so that they point as this saved model's do." },
} as const satisfies OptionDeclarations;

export const ellipseOptions = {
  ellipses: { type: "boolean", help: "Add a bootstrap confidence ellipse for each point." },
  level: { type: "number", default: 0.95, min: 0.5, max: 0.999, help: "The level of the ellipses." },
  replicates: {
    type: "integer",
    default: 300,
    min: 50,
    max: 100_000,
    help: "How many bootstrap samples the ellipses rest on.",
  },
} as const satisfies OptionDeclarations;

export function fewerAxesNotes(found: number, asked: number | undefined): Note[] {
  if (found === 0 || (asked === undefined ? found > 1 : found >= asked)) return [];
  return [messages.fewerAxes({ found, asked })];
}
