// Plain words for options. One that is not listed, such as a plugin's, is labelled from its name.
import type { OptionDeclaration } from "@chimap/plugin";
import type { OptionRef } from "@chimap/table";

/** A switch that is on by default is offered as its opposite, which is what its help describes. */
const LABELS: Partial<Record<string, string>> = {
  adjust: "Allowance for many tests",
  against: "Test against",
  align: "Turn to match a saved map",
  allowTiny: "Allow very small groups",
  alpha: "Significance level",
  axes: "Axes to show",
  bin: "Cut numbers into ranges",
  by: "Compare groups of",
  class: "Map only this subgroup",
  clean: "Take labels exactly as typed",
  closure: "Show the cells as",
  codebook: "Questions",
  color: "Colour people by",
  colors: "Colours",
  columns: "Columns of the table",
  consolidate: "Keep the groups as the tree cut them",
  control: "Test within the groups of",
  count: "Number of cases in each row",
  decimal: "Decimal mark",
  delimiter: "Separator between cells",
  dims: "Axes to keep",
  drop: "Questions to leave out",
  ellipses: "Confidence ellipses",
  encoding: "Text encoding",
  estimator: "How to fit",
  flip: "Axes to mirror",
  folds: "Folds for cross-validation",
  grid: "Columns of a grid",
  group: "Groups of questions",
  headerRow: "Row that holds the headings",
  id: "Column that names the rows",
  init: "How to start the search",
  judge: "Skip the test for distinct types",
  k: "Number of groups",
  keepDemographics: "Let demographics shape the result",
  keepDropouts: "Keep people who dropped out",
  keepDuplicates: "Keep questions that repeat another",
  keepLists: "Keep a list of answers as one answer",
  keepNonAnswers: "Count “Don’t know” as an answer",
  keepRare: "Keep answers too rare to test",
  keepRouted: "Keep questions that not all were asked",
  keepSmallGroups: "Show groups of under five people",
  keepWide: "Keep questions with many answers",
  keepWriteIns: "Show what single people typed",
  labelCase: "Labels that differ only in capitals",
  labelsFrom: "Take labels from a file",
  lang: "Language",
  layout: "Kind of file",
  level: "Confidence level",
  lump: "Merge answers rarer than",
  minAnswered: "Fewest answers to get a segment",
  minPeople: "Fewest people to use a word",
  missing: "Missing answers",
  na: "Labels that mean no answer",
  name: "Names of the groups",
  numeric: "Columns of numbers",
  ordered: "Take all answers as ordered",
  passive: "Answers that must not shape the map",
  positive: "Answer to predict",
  prior: "Strength of the prior",
  psu: "Sampling clusters",
  rare: "Set aside answers rarer than",
  ratings: "Treat ratings as",
  replicates: "Number of resamples",
  rows: "Rows of the table",
  scaling: "Scaling of the map",
  seed: "Seed for random choices",
  sheetLabels: "Take labels from another sheet",
  split: "Columns that list several answers",
  startRows: "Rows to start from",
  starts: "Number of tries",
  stopWords: "Words to leave out",
  strata: "Sampling strata",
  subsetColumns: "Map only these columns",
  subsetRows: "Map only these rows",
  sup: "Questions that only describe",
  supColumns: "Columns that only describe",
  supNumeric: "Numbers that only describe",
  supRows: "Rows that only describe",
  surveyRules: "Switch all survey rules off",
  swaps: "Swaps to try",
  target: "Question to predict",
  text: "Count the words of",
  totals: "Possible totals",
  trim: "Lowest and highest weight",
  unweighted: "Use no weight",
  using: "Method",
  values: "What the cells hold",
  variableWeight: "How much each question counts",
  vars: "Questions to analyse",
  wave: "Column that holds the wave",
  weight: "Sampling weight",
  where: "Filter",
};

/** A key may be scoped, as `mca.dims` is. */
export function labelOf(key: string): string {
  const name = key.slice(key.lastIndexOf(".") + 1);
  const words = name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return LABELS[name] ?? words[0].toUpperCase() + words.slice(1);
}

/** The workbench's voice: a message names a control by its label. */
export function inFormWords({ option, value }: OptionRef): string {
  const label = labelOf(option);
  return value === undefined || typeof value === "boolean" ? `“${label}”` : `“${label}: ${value}”`;
}

/** Whether an option's values are the names of columns. One with a placeholder of its own takes something else. */
export function picksColumns({ type, placeholder }: OptionDeclaration): boolean {
  return (type === "column" || type === "columns") && placeholder === undefined;
}
