import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type BuildOptions } from "esbuild";
import { home } from "../home.js";

interface Manifest {
  name: string;
  version: string;
  license?: string;
  dependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

export const root = fileURLToPath(home);
export const dist = join(root, "dist");

export function manifestOf(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as Manifest;
}

/** What the source imports lazily stays in files of its own. A copy of others' code must carry their licences. */
export async function bundle(options: BuildOptions & { outdir: string }): Promise<void> {
  const { metafile } = await build({
    absWorkingDir: root,
    bundle: true,
    splitting: true,
    format: "esm",
    legalComments: "none",
    logLevel: "error",
    ...options,
    metafile: true,
  });
  const folders = Object.keys(metafile.inputs).flatMap(
    (path) => /^(?!\(disabled\)).*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  const licences = [...new Set(folders)].sort().map((relative) => licenceOf(join(root, relative)));
  writeFileSync(join(options.outdir, "chimap-third-party.txt"), licences.join("\n\n"));
}

function licenceOf(folder: string): string {
  const { name, version, license } = manifestOf(folder);
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), "utf8"));
  return [`== ${name} ${version} (${license ?? "see below"}) ==`, ...texts].join("\n\n");
}
