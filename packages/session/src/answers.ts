import type { OptionDeclarations } from "@chimap/plugin";
import type { Answer } from "@chimap/table";
import { layered, type Options } from "./options.js";

/** The options with a question settled. A value for an option that holds a list joins those that it has. */
export function withAnswer(options: Options, answer: Pick<Answer, "options">, declared: OptionDeclarations): Options {
  return answer.options.reduce((settled, { option, value = true }) => {
    const holdsList = ["columns", "list", "assignments"].includes(declared[option]?.type);
    return layered(settled, { [option]: holdsList ? [settled[option] ?? [], String(value)].flat() : value });
  }, options);
}
