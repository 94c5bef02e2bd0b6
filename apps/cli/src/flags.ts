import type { OptionDeclaration, OptionDeclarations } from "@chimap/plugin";
import { asFlag, flagOf } from "@chimap/plugin/internal";
import { spoken } from "@chimap/table/internal";
import { Option, type Command } from "commander";

const PLACEHOLDERS: Partial<Record<OptionDeclaration["type"], string>> = {
  column: "VAR",
  columns: "VARS",
  integer: "N",
  number: "NUMBER",
  model: "FILE",
};

/** Adds a flag for each option, under a heading in the help. Values stay text: `resolveOptions` checks them. */
export function addFlags(command: Command, heading: string, declarations: OptionDeclarations): void {
  for (const [name, declaration] of Object.entries(declarations))
    if (declaration.type !== "object")
      command.addOption(toFlag(name, declaration).helpGroup(declaration.group ? `${declaration.group}:` : heading));
}

function toFlag(name: string, declaration: OptionDeclaration): Option {
  const { type } = declaration;
  const help = spoken(declaration.help, asFlag);
  const flag = flagOf(name);
  if (declaration.type === "boolean") return new Option(declaration.default ? `--no-${flag.slice(2)}` : flag, help);

  const choices = declaration.type === "choice" ? declaration.choices.join("|") : undefined;
  const placeholder = declaration.placeholder ?? choices ?? PLACEHOLDERS[type] ?? "VALUE";
  const fallback = "default" in declaration ? ` Default: ${String(declaration.default)}.` : "";
  const option = new Option(`${flag} <${placeholder}>`, `${help}${fallback}`);
  const repeatable = type === "columns" || type === "list" || type === "assignments";
  return repeatable ? option.argParser((value: string, earlier: string[] = []) => [...earlier, value]) : option;
}

/** Only what was typed, so that a default never overwrites the config file. */
export function typedFlags(command: Command): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(command.opts()).filter(([name]) => command.getOptionValueSource(name) === "cli"),
  );
}
