// The real command, inside this process: starting Node for each sample would take most of the time.
import { createHost } from "@chimap/plugin";
import { builtIns } from "chimap/dist/built-ins.js";
import { withPluginCommands } from "chimap/dist/plugins/commands.js";
import { createProgram } from "chimap/dist/program.js";
import { parse } from "shell-quote";

export const host = createHost(builtIns);

export type Program = ReturnType<typeof createProgram>;

/** A program keeps the flags that it parsed, so each use needs a new one. */
export function newProgram(): Program {
  return withPluginCommands(createProgram(builtIns), []);
}

/** Each line's words. An operator, a glob or a variable, which only a shell can work out, is an object. */
export function linesOf(script: string): (string | object)[][] {
  return script
    .replaceAll("\\\n", " ")
    .split("\n")
    .map((line) =>
      parse(line, (variable) => ({ variable })).filter((word) => typeof word === "string" || !("comment" in word)),
    )
    .filter((words) => words.length);
}

/** Whether a line is one of the built-in analyses, with nothing for a shell to do and no plugin to load. */
export function isPlainCommand(words: (string | object)[]): words is string[] {
  return (
    words[0] === "chimap" &&
    [...host.analyses.map(({ name }) => name), "apply"].includes(words[1] as string) &&
    words.every((word) => typeof word === "string" && !["--plugin", "--config", "--help", "-"].includes(word))
  );
}

/** Runs a plain command in a folder, and returns what it printed. */
export async function runPlainCommand(words: string[], folder: string): Promise<string> {
  const { stdout, stderr } = process;
  const before = { folder: process.cwd(), stdout: stdout.write, stderr: stderr.write };
  let printed = "";
  process.chdir(folder);
  stdout.write = (text) => Boolean((printed += String(text)));
  stderr.write = () => true;
  try {
    await newProgram().parseAsync(words.slice(1), { from: "user" });
    return printed;
  } finally {
    process.chdir(before.folder);
    stdout.write = before.stdout;
    stderr.write = before.stderr;
  }
}
