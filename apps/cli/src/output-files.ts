import { createWriteStream, fstatSync, openSync, rmSync, statSync } from "node:fs";
import { mkdir, realpath, rename } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import type { Writer } from "@chimap/plugin";
import { InputError } from "@chimap/table";
import { concerning } from "./faults.js";

export interface OutputFile {
  path: string;
  contents(): ReturnType<Writer["write"]>;
}

/** Refuses, before any work is done, an output that is no ordinary file, an input under any name, or another output. */
export async function checkOutputPaths(outputs: readonly string[], inputs: readonly string[]): Promise<void> {
  // Without bigint, Node 20 keeps the stats of a pipe where its module loader reads them, and then stops following links.
  const inputStats = await Promise.all(
    inputs.map((path) =>
      concerning(path, () => (path === "-" ? fstatSync(0, { bigint: true }) : statSync(path, { bigint: true }))),
    ),
  );
  for (const [i, path] of outputs.entries())
    await concerning(path, () => {
      if (outputs.slice(0, i).some((other) => resolve(other) === resolve(path)))
        throw new InputError("bad-output", "Two outputs have this name. Give each its own.");
      const existing = statSync(path, { bigint: true, throwIfNoEntry: false });
      if (existing?.isDirectory()) throw new InputError("bad-output", "This is a folder. Name a file.");
      // Renaming the finished file would put it in the place of a device or a pipe.
      if (existing && !existing.isFile())
        throw new InputError(
          "bad-output",
          "This is not an ordinary file. Name one, or use --json for standard output.",
        );
      if (existing && inputStats.some(({ dev, ino }) => dev === existing.dev && ino === existing.ino))
        throw new InputError(
          "bad-output",
          "This is one of the inputs, and writing would replace it. Choose another name.",
        );
    });
}

/** Writes each file under a temporary name, and renames them only when all are whole. */
export async function writeFiles(files: readonly OutputFile[]): Promise<void> {
  const drafts: { draft: string; target: string }[] = [];
  const discard = (): void => drafts.forEach(({ draft }) => rmSync(draft, { force: true }));
  const interrupt = (signal: NodeJS.Signals): void => {
    discard();
    process.kill(process.pid, signal);
  };
  process.once("SIGINT", interrupt).once("SIGTERM", interrupt);
  try {
    for (const { path, contents } of files)
      await concerning(path, async () => {
        const existing = statSync(path, { throwIfNoEntry: false });
        // A link stays a link, and a private file stays private.
        const target = existing ? await realpath(path) : path;
        await mkdir(dirname(target), { recursive: true });
        const draft = join(dirname(target), `.chimap-${crypto.randomUUID()}.part`);
        drafts.push({ draft, target });
        // A stream that opens its own file can do so after a failed writer's draft has been discarded.
        await pipeline(contents(), createWriteStream(draft, { fd: openSync(draft, "wx", existing?.mode) }));
      });
    for (const { draft, target } of drafts) await concerning(target, () => rename(draft, target));
  } finally {
    process.off("SIGINT", interrupt).off("SIGTERM", interrupt);
    discard();
  }
}
