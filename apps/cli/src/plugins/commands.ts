import { basename, isAbsolute, resolve } from "node:path";
import type { Plugin } from "@chimap/plugin";
import { analysesOf } from "@chimap/plugin/internal";
import type { Command } from "commander";
import { commandOptions } from "../command-options.js";
import { addFlags } from "../flags.js";
import { printable } from "../terminal.js";
import type { LoadedPlugin } from "./load.js";
import { pluginFlag } from "./named.js";

/** Adds --plugin, which any command takes, and the plugins command. */
export function withPluginCommands(program: Command, plugins: readonly LoadedPlugin[]): Command {
  addFlags(program, "Options:", pluginFlag);
  for (const command of program.commands) addFlags(command, "Options:", pluginFlag);
  // A page shows the command that made it, and names files without their folders.
  program.hook("preAction", (_, command) => {
    const shown = program
      .opts<{ plugin?: string[] }>()
      .plugin?.map((name) => (isAbsolute(name) || name.startsWith(".") ? `./${basename(resolve(name))}` : name));
    if (shown) command.setOptionValueWithSource("plugin", shown, "cli");
  });

  const command = program.command("plugins").description("List the plugins that are loaded, or start a new one.");
  addFlags(command, "Options:", {
    ...pluginFlag,
    config: { ...commandOptions.config, help: "Load the plugins that this JSON file lists." },
    json: { ...commandOptions.json, help: "Print the list as JSON." },
  });
  command.action(({ json }: { json?: boolean }) => {
    const entries = plugins.map(({ plugin, origin }) => ({ name: plugin.name, origin, adds: partsOf(plugin) }));
    const lines = entries.flatMap(({ name, origin, adds }) => [
      `${name} (${origin})`,
      ...Object.entries(adds).map(([kind, names]) => `  ${kind}: ${names.join(", ")}`),
    ]);
    process.stdout.write(`${json ? JSON.stringify({ plugins: entries }) : lines.map(printable).join("\n")}\n`);
  });
  command
    .command("new")
    .description("Write a small plugin project, with tests.")
    .argument("<dir>", "A new or empty folder. The plugin takes its name.")
    .action(async (folder: string) => (await import("./scaffold.js")).scaffold(folder));
  return program;
}

function partsOf(plugin: Plugin): Record<string, string[]> {
  const { readers, sources, preparers, charts, writers } = plugin;
  const words = plugin.words?.map(({ language }) => ({ name: language }));
  const lists = Object.entries({ readers, sources, preparers, analyses: analysesOf(plugin), charts, writers, words });
  return Object.fromEntries(
    lists.flatMap(([kind, parts]) => (parts?.length ? [[kind, parts.map(({ name }) => name)]] : [])),
  );
}
