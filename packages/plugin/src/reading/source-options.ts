import { option, say } from "@chimap/table";
import type { OptionDeclarations } from "../options.js";

/** How the rows are weighted, chosen and prepared. Every analysis takes these. */
export const sourceOptions = {
  count: { type: "column", help: "Each row stands for this many cases." },
  weight: { type: "column", help: "Sampling weights." },
  unweighted: { type: "boolean", help: "Do not use a weight that the file declares." },
  strata: { type: "column", help: "The strata of the sampling design." },
  psu: { type: "column", help: "The clusters (primary sampling units), with codes nested in the strata." },
  ignoreDesign: { type: "boolean", help: "Do not use strata and clusters that the file declares, or ask about any." },
  id: { type: "column", help: "The column that names the rows." },
  where: {
    type: "assignments",
    placeholder: "VAR=LABELS",
    help: say`Keep only the rows with one of these answers; VAR!=LABELS leaves them out. It comes before ${option("bin")} and ${option("lump")}.`,
  },
  bin: {
    type: "assignments",
    placeholder: "VAR=RULE",
    help: "Cut numbers into groups of equal size (age=4) or at given values (age=25,45,65).",
  },
  lump: {
    type: "number",
    min: 0,
    max: 0.5,
    placeholder: "SHARE",
    help: "Merge each variable's categories that are rarer than this share, such as 0.02.",
  },
  split: {
    type: "columns",
    help: "Turn a column that lists several answers in one cell into a yes/no variable for each.",
  },
  recode: { type: "object", help: 'New labels for old, by column: { "size": { "XL": "large", "?": null } }.' },
  order: { type: "object", help: 'Category order, by column: { "size": ["small", "large"] }.' },
  labels: {
    type: "object",
    help: 'Short labels that summaries and charts show in place of column names: { "Q7": "Trust" }.',
  },
  na: {
    type: "list",
    placeholder: "LABELS",
    help: "The labels that mean a missing answer, in place of the default rule for NA.",
  },
  labelCase: {
    type: "choice",
    choices: ["keep", "merge"],
    help: "Whether labels that differ only in letter case are one category.",
  },
  decimal: {
    type: "choice",
    choices: [".", ","],
    placeholder: "MARK",
    help: "The decimal mark, a point or a comma, where the file leaves it in doubt.",
  },
  clean: {
    type: "boolean",
    help: "Trim labels, merge their spellings and recognise NA and totals. On for files, off for a program's data.",
  },
} as const satisfies OptionDeclarations;
