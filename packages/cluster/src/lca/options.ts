import type { OptionDeclarations, OptionValues } from "@chimap/plugin";
import { passiveOption, segmentOptions } from "../design/options.js";

export const lcaOptions = {
  ...segmentOptions,
  ...passiveOption,
  missing: {
    type: "choice",
    choices: ["passive", "drop"],
    default: "passive",
    help: "A missing answer drops out of its row's likelihood, or is a reason to leave the row out.",
  },
  starts: {
    type: "integer",
    min: 1,
    max: 10_000,
    help: "How many random starts the search begins with. Default: 12 to 40, the more for small data.",
  },
  swaps: {
    type: "integer",
    min: 0,
    max: 100_000,
    help: "At most how many times to disturb the best fit and refit. Default: what a fixed budget of work allows.",
  },
  prior: {
    type: "number",
    default: 1,
    min: 0,
    max: 1000,
    placeholder: "CASES",
    help: "Pseudo-cases in each class, which keep probabilities from 0. With 0, the fit is by maximum likelihood.",
  },
} as const satisfies OptionDeclarations;

export type LcaSettings = OptionValues<typeof lcaOptions>;
