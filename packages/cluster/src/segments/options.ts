import type { OptionDeclarations, OptionValues } from "@chimap/plugin";
import { numericOption } from "../design/options.js";
import { hcpcOptions } from "../hcpc/options.js";

export const segmentsOptions = {
  using: {
    type: "choice",
    choices: ["auto", "lca", "kmodes", "hcpc"],
    default: "auto",
    help: "The method that finds the segments. By default, the one that suits the data.",
  },
  ...hcpcOptions,
  ...numericOption,
} as const satisfies OptionDeclarations;

export type SegmentsSettings = OptionValues<typeof segmentsOptions>;
