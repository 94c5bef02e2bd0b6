import { selectionOptions, usualRoles, type Needs, type OptionDeclarations, type OptionValues } from "@chimap/plugin";
import { option, say } from "@chimap/table";
import { axisOptions, ellipseOptions } from "../axes/options.js";

/** The options that define the map, which analyses built on it share. */
export const mcaMapOptions = {
  ...selectionOptions,
  sup: { type: "columns", help: "Categorical columns to place on the map without letting them shape it." },
  supNumeric: { type: "columns", help: "Numeric columns to correlate with the axes." },
  method: {
    type: "choice",
    choices: ["indicator", "burt", "joint"],
    default: "indicator",
    help: "Scale the map as the indicator table or the Burt table does, or fit only the cross-tables (joint, with 2 axes by default).",
  },
  passive: {
    type: "assignments",
    placeholder: "VAR=LABELS",
    help: "Categories that must not shape the map. VAR may be a glob.",
  },
  rare: {
    type: "number",
    min: 0,
    max: 0.5,
    placeholder: "SHARE",
    help: "Make every category that is rarer than this share passive, such as 0.05.",
  },
  missing: {
    type: "choice",
    choices: ["category", "passive", "drop", "impute"],
    help: "Missing answers are a category (the default), a passive category, a reason to leave the row out, or are imputed from the other answers.",
  },
  variableWeight: {
    type: "assignments",
    placeholder: "VAR=NUMBER",
    help: "A variable's say in the map, against 1 for the others. VAR may be a glob.",
  },
  class: {
    type: "text",
    placeholder: "VAR=LABELS",
    help: "Map this subgroup on its own axes, with the distances of the whole sample.",
  },
  ...axisOptions,
} as const satisfies OptionDeclarations;

export const mcaOptions = {
  ...mcaMapOptions,
  layout: {
    type: "choice",
    choices: ["records", "burt", "indicator"],
    help: "Whether the input is records (the default), a ready Burt table, or a column of memberships for each category.",
  },
  color: {
    type: "column",
    help: say`Colour the individuals by this variable, with a concentration ellipse for each group. It is supplementary unless ${option("vars")} names it.`,
  },
  ...ellipseOptions,
} as const satisfies OptionDeclarations;

export type McaSettings = OptionValues<typeof mcaOptions>;

/** For a method that cannot impute. */
export const missingOption = {
  type: "choice",
  choices: ["category", "passive", "drop"],
  help: "Missing answers are a category (the default), a passive category, or a reason to leave the row out.",
} as const satisfies OptionDeclarations[string];

/** For every analysis that is built on this map. The joint method makes no category passive by itself. */
export function mcaNeeds({ layout = "records", method }: Record<string, unknown>): Needs {
  const columns = usualRoles("active", "supplementary", "numbers", "ignored");
  return {
    layout: layout === "records" ? "records" : "crosstab",
    compares: "rows",
    roles: method === "joint" ? columns : { ...columns, ...usualRoles("passive", "missing", "rare") },
  };
}
