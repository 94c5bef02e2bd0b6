import type { OptionDeclarations, OptionValues } from "@chimap/plugin";
import { option, say } from "@chimap/table";
import { numericOption, passiveOption, ratingsOption, segmentOptions } from "../design/options.js";

export const kmodesOptions = {
  ...segmentOptions,
  ...numericOption,
  ...ratingsOption,
  ...passiveOption,
  missing: {
    type: "choice",
    choices: ["category", "passive", "drop"],
    help: "Missing answers are a category (the default of plain k-modes), count for no segment, or are a reason to leave the row out.",
  },
  init: {
    type: "choice",
    choices: ["spare", "cao", "huang", "random"],
    default: "spare",
    help: "How to choose the first modes. spare is Cao's start with extra modes, of which the largest are kept. Those two never vary, so further starts are Huang's.",
  },
  starts: {
    type: "integer",
    min: 1,
    max: 100_000,
    help: "Keep the best of this many starts, in place of the swap search.",
  },
  swaps: {
    type: "integer",
    min: 0,
    max: 10_000_000,
    help: say`How many times to move one mode and refit. Default: what a fixed budget of work allows, or none with ${option("starts")}.`,
  },
  startRows: { type: "list", placeholder: "ROWS", help: "Start from these rows as modes, by number, such as 4,17,60." },
  startModes: { type: "object", help: 'Start from these modes, by column: { "housing": ["own", "rent"] }.' },
} as const satisfies OptionDeclarations;

export type KmodesSettings = OptionValues<typeof kmodesOptions>;
