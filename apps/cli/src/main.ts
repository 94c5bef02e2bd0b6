import { createHost, type Plugin } from "@chimap/plugin";
import { isInputError, quoteAll } from "@chimap/table";
import { asFlag } from "@chimap/plugin/internal";
import { inWords } from "@chimap/table/internal";
import { CommanderError, type Command } from "commander";
import { builtIns } from "./built-ins.js";
import { refuseClashes } from "./plugins/clashes.js";
import { withPluginCommands } from "./plugins/commands.js";
import type { LoadedPlugin } from "./plugins/load.js";
import { namedPlugins } from "./plugins/named.js";
import { createProgram } from "./program.js";
import { printable } from "./terminal.js";

// A reader such as `head` may stop early, which is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit(0);
});

let outsiders: Plugin[] = [];
try {
  const named = await namedPlugins(process.argv.slice(2));
  const loaded = named.length ? await (await import("./plugins/load.js")).loadPlugins(named) : [];
  outsiders = loaded.map(({ plugin }) => plugin);
  if (loaded.length) refuseClashes(programWith([]), builtIns, outsiders);
  await programWith(loaded).parseAsync();
} catch (error) {
  process.exitCode = report(error);
}

function programWith(loaded: readonly LoadedPlugin[]): Command {
  const all = [...builtIns.map((plugin) => ({ plugin, origin: "built in" })), ...loaded];
  return withPluginCommands(createProgram(createHost(all.map(({ plugin }) => plugin))), all);
}

/** Returns the exit code: 2 when the input, the call or a plugin is at fault, 1 when we may be. */
function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (isInputError(error)) {
    process.stderr.write(`chimap: ${inWords(error, asFlag).split("\n").map(printable).join("\n")}\n`);
    return 2;
  }
  // What a plugin made, such as a chart's spec, can fail later in our hands.
  const verdict = outsiders.length
    ? `this fault is not in your data. It may come from a plugin (${printable(quoteAll(outsiders.map(({ name }) => name)))}): report it to us if it also happens with none.`
    : "this is a bug, not a fault in your data. Please report it.";
  process.stderr.write(`chimap: ${verdict}\n${error instanceof Error ? error.stack : String(error)}\n`);
  return 1;
}
