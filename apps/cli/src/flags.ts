import type { OptionDeclaration, OptionDeclarations } from "@chimap/plugin";
import { asFlag, flagOf } from "@chimap/plugin/internal";
import { spoken } from "@chimap/table/internal";
import { Option, type Command } from "commander";

const PLACEHOLDERS: Partial<Record<OptionDeclaration["type"], string>> = {
  choice: "CHOICE",
  column: "VAR",
  columns: "VARS",
  integer: "N",
  number: "NUMBER",
  model: "FILE",
  file: "FILE",
  table: "FILE",
};

/** One wide flag would leave the help no room to wrap any line. */
const LONGEST_CHOICES = 18;

/** Commander would name the value of --log-ratio.masses in its own way. */
class Flag extends Option {
  declare key?: string;
  override attributeName(): string {
    return this.key ?? super.attributeName();
  }
}

/**
 * Adds a flag for each option, under a heading in the help. Values stay text: `resolveOptions` checks them. Flags that are
 * scoped to a section of the report are too many to list.
 */
export function addFlags(command: Command, heading: string, declarations: OptionDeclarations): void {
  for (const [name, declaration] of Object.entries(declarations)) {
    if (declaration.type === "object") continue;
    const group = declaration.group && !declaration.common ? `${declaration.group}:` : heading;
    const flag = Object.assign(toFlag(name, declaration), { key: name });
    command.addOption(flag.helpGroup(group).hideHelp(isScoped(name) && !declaration.common));
  }
}

export const isScoped = (name: string): boolean => name.includes(".");

function toFlag(name: string, declaration: OptionDeclaration): Flag {
  const { type } = declaration;
  const help = spoken(declaration.help, asFlag);
  const flag = flagOf(name);
  if (declaration.type === "boolean") return new Flag(declaration.default ? `--no-${flag.slice(2)}` : flag, help);

  const choices = declaration.type === "choice" ? declaration.choices : [];
  const inFlag = choices.length > 0 && choices.join("|").length <= LONGEST_CHOICES ? choices.join("|") : undefined;
  const placeholder = declaration.placeholder ?? inFlag ?? PLACEHOLDERS[type] ?? "VALUE";
  const listed = choices.length && !inFlag ? ` One of: ${choices.join(", ")}.` : "";
  const fallback = "default" in declaration ? ` Default: ${String(declaration.default)}.` : "";
  const option = new Flag(`${flag} <${placeholder}>`, `${help}${listed}${fallback}`);
  const repeatable = type === "columns" || type === "list" || type === "assignments";
  return repeatable ? option.argParser((value: string, earlier: string[] = []) => [...earlier, value]) : option;
}

/** Only what was typed, so that a default never overwrites the config file. */
export function typedFlags(command: Command): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(command.opts()).filter(([name]) => command.getOptionValueSource(name) === "cli"),
  );
}
