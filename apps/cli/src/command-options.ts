import type { Analysis, Host, OptionDeclarations } from "@chimap/plugin";
import { applyOptions, optionsOf } from "@chimap/plugin/internal";

/** The command line's own options, which are about files. */
export const commandOptions = {
  out: { type: "columns", placeholder: "FILE", help: "Write a file, in the format of its extension. Repeatable." },
  append: {
    type: "text",
    placeholder: "FILE",
    help: "Write the input's rows to a new file, with their scores or clusters added.",
  },
  save: { type: "text", placeholder: "FILE", help: "Save the model, for the apply command." },
  json: { type: "boolean", help: "Print the result as JSON, and nothing else." },
  config: {
    type: "text",
    placeholder: "FILE",
    help: "A JSON file of options, with recodes and category order, or a codebook as JSON, .xlsx or .csv. Flags override it.",
  },
} as const satisfies OptionDeclarations;

export function engineOptions({ sources }: Host, analysis: Analysis): OptionDeclarations {
  const choices = sources.map(({ name }) => name);
  const writers = sources.filter(({ writeQuery }) => writeQuery).map(({ name }) => name);
  const sql = "Read no data: print a query that applies the model to the table that --from names.";
  return {
    engine: { type: "choice", choices, help: "Leave the data where it is, and have this engine count it." },
    ...(analysis.options === applyOptions ? { sql: { type: "choice", choices: writers, help: sql } } : {}),
    ...optionsOf(sources),
  };
}
