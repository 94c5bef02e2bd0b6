import { mcaMapOptions, mcaNeeds, missingOption } from "@chimap/core/extend";
import type { Needs, OptionDeclarations, OptionValues } from "@chimap/plugin";

export const classifyOptions = {
  target: { type: "column", required: true, help: "The variable to predict. It never shapes the map." },
  positive: {
    type: "text",
    placeholder: "LABEL",
    help: "The class whose probability is given, against the rest. Default: the second of two; with more, each in turn, and the largest is drawn.",
  },
  estimator: {
    type: "choice",
    choices: ["firth", "ml"],
    default: "firth",
    help: "Firth's penalised likelihood, or plain maximum likelihood as in R's glm.",
  },
  folds: { type: "integer", default: 10, min: 2, max: 20, help: "The number of folds for cross-validation." },
  ...mcaMapOptions,
  missing: missingOption,
} as const satisfies OptionDeclarations;

export type ClassifySettings = OptionValues<typeof classifyOptions>;

export function classifyNeeds(options: Record<string, unknown>): Needs {
  const needs = mcaNeeds(options);
  return { ...needs, roles: { ...needs.roles, target: "target" } };
}
