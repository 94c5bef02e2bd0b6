// Plain words for options. One that is not listed, such as a plugin's, is labelled from its name.
import type { OptionDeclaration } from "@chimap/plugin";
import type { OptionRef } from "@chimap/table";

/** A switch that is on by default is offered as its opposite, which is what its help describes. */
const LABELS: Partial<Record<string, string>> = {
  adjust: "Allowance for many tests",
  against: "Test against",
  align: "Turn to match a saved map",
  allowTiny: "Allow very small segments",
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
  consolidate: "Keep the segments as the tree cut them",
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
  ignoreDesign: "Use no sampling design",
  init: "How to start the search",
  judge: "Skip the test for distinct types",
  k: "Number of segments",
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
  map: "Map to build on",
  minAnswered: "Fewest answers to get a segment",
  minPeople: "Fewest people to use a word",
  missing: "Missing answers",
  na: "Labels that mean no answer",
  name: "Names of the segments",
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
  swaps: "Refits to try",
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

/** Plain words for the values of a choice. One that is not listed, such as a plugin's, is shown as it is. */
const CHOICES: Partial<Record<string, Partial<Record<string, string>>>> = {
  adjust: { bh: "Limit the share of false findings", holm: "Holm", bonferroni: "Bonferroni" },
  closure: { none: "Counts", row: "Shares of each row", column: "Shares of each column", double: "Against chance" },
  decimal: { ".": "Point", ",": "Comma" },
  estimator: { firth: "Firth’s penalised likelihood", ml: "Maximum likelihood" },
  labelCase: { keep: "Keep them apart", merge: "Take them as one" },
  lang: { en: "English", fr: "Français", de: "Deutsch", es: "Español", pt: "Português" },
  layout: { records: "One row for each person or case", crosstab: "A table of counts" },
  map: { mca: "Answers (MCA)", famd: "Numbers and answers (FAMD)", mfa: "Groups of questions (MFA)" },
  missing: {
    category: "Count as an answer",
    passive: "Have no say",
    drop: "Leave those people out",
    impute: "Estimate from the other answers",
  },
  ratings: { ordered: "Ordered", relative: "Relative to each person’s average", categories: "In no order" },
  test: {
    pearson: "Pearson’s chi-square",
    yates: "Yates’s correction",
    fisher: "Fisher’s exact",
    g: "G test",
    "rao-scott": "Rao-Scott",
  },
  totals: { keep: "Keep them", drop: "Leave them out" },
  using: { lca: "Latent classes", kmodes: "k-modes", hcpc: "A tree on the map" },
  values: { percent: "Percentages" },
};

function inPlainWords(name: string): string {
  const words = name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function choiceLabel(option: string, value: string): string {
  return value === "auto" ? "Automatic" : (CHOICES[option]?.[value] ?? value.charAt(0).toUpperCase() + value.slice(1));
}

/** A key may be scoped, as `mca.dims` is. */
export function labelOf(key: string): string {
  const name = key.slice(key.lastIndexOf(".") + 1);
  return LABELS[name] ?? inPlainWords(name);
}

/** The workbench's voice: a message names a control by its label. */
export function inFormWords({ option, value }: OptionRef): string {
  const label = labelOf(option);
  if (value === undefined || typeof value === "boolean") return `“${label}”`;
  return `“${label}: ${CHOICES[option]?.[String(value)] ?? value}”`;
}

/** Whether an option's values are the names of columns. One with a placeholder of its own takes something else. */
export function picksColumns({ type, placeholder }: OptionDeclaration): boolean {
  return (type === "column" || type === "columns") && placeholder === undefined;
}
