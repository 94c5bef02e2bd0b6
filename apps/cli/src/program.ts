import type { Analysis, Host } from "@chimap/plugin";
import {
  asFlag,
  createApply,
  optionsOf,
  outputOptions,
  ROW_TABLE,
  runOptions,
  sourceOptions,
} from "@chimap/plugin/internal";
import { listOf } from "@chimap/table";
import { spoken } from "@chimap/table/internal";
import { Command } from "commander";
import { engineOptions } from "./engine.js";
import { addFlags, typedFlags } from "./flags.js";
import { version } from "./origin.js";
import { commandOptions, runCommand } from "./run-command.js";

/** One subcommand for each analysis that the plugins add. */
export function createProgram(host: Host): Command {
  const analyses = [...host.analyses, createApply(host.analyses)];
  const firstExamples = analyses.slice(0, 4).map((analysis) => examplesOf(analysis)[0] ?? "");
  const program = new Command("chimap")
    .description("Maps, tests and segments for categorical data.")
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(text.replace(/^error:/, "chimap:")) })
    .showHelpAfterError("Add --help to see the commands and their flags.")
    .addHelpText(
      "after",
      `\nExamples:\n${firstExamples.join("\n")}\n\nEach command has its own help: chimap COMMAND --help`,
    );
  for (const analysis of analyses) addAnalysis(program, host, analysis);
  return program;
}

function addAnalysis(program: Command, host: Host, analysis: Analysis): void {
  const positional = analysis.arguments ?? [];
  const extensions = (parts: Host["readers"] | Host["writers"]): string =>
    listOf(
      parts.flatMap((part) => part.extensions),
      30,
    );
  const command = program.command(analysis.name).description(analysis.description);
  for (const name of positional) command.argument(`<${name}>`, spoken(analysis.options[name].help, asFlag));
  command.argument(
    "[file]",
    `The data (${extensions(host.readers)}), or - for standard input. With --engine, a glob or a table.`,
  );

  const { out, append, save, json, config } = commandOptions;
  const { clean, ...preparing } = sourceOptions;
  addFlags(
    command,
    "Analysis:",
    Object.fromEntries(Object.entries(analysis.options).filter(([name]) => !positional.includes(name))),
  );
  addFlags(command, "Output:", {
    out: { ...out, help: `${out.help} One of ${extensions(host.writers)}.` },
    json,
    ...runOptions,
    tables: {
      ...runOptions.tables,
      help: `${runOptions.tables.help} They are ${listOf(Object.keys(analysis.tables), 30)}.`,
    },
    ...(ROW_TABLE in analysis.tables ? { append } : {}),
    ...(analysis.apply ? { save } : {}),
    ...optionsOf(host.writers),
  });
  addFlags(command, "Charts:", { ...outputOptions, ...optionsOf(host.charts) });
  addFlags(command, "Preparing the data:", {
    config,
    ...preparing,
    clean: {
      ...clean,
      default: true,
      help: "Take labels exactly as they are: no trimming or merging, and no search for NA or totals.",
    },
  });
  addFlags(command, "Reading the file:", optionsOf(host.readers));
  if (host.sources.length) addFlags(command, "Large data:", engineOptions(host, analysis));
  if (analysis.examples) command.addHelpText("after", `\nExamples:\n${examplesOf(analysis).join("\n")}`);

  command.action(() => {
    const byPosition = Object.fromEntries(positional.map((name, i) => [name, command.args[i]]));
    return runCommand(host, analysis, command.args[positional.length], { ...typedFlags(command), ...byPosition });
  });
}

function examplesOf({ name, examples = [] }: Analysis): string[] {
  return examples.map(([args, meaning]) => `  # ${meaning}\n  chimap ${name} ${args}`);
}
