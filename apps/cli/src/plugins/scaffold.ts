import { existsSync } from "node:fs";
import { cp, mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { concerning } from "@chimap/session/internal";
import { InputError } from "@chimap/table";
import { home } from "../home.js";
import { printable } from "../terminal.js";

const TEMPLATE = new URL("template/", home);
/** The build packs @chimap/plugin and its dependencies here, so a new project gets this very contract from no registry. */
const TARBALLS = new URL("dist/vendor/", home);

export async function scaffold(folder: string): Promise<void> {
  const path = resolve(folder);
  const words = basename(path).normalize("NFD").toLowerCase().replace(/\p{M}/gu, "");
  const name = words.match(/[a-z0-9]+/g)?.join("-") ?? "my-plugin";
  const tarballs = await readdir(TARBALLS);
  const manifest = {
    name,
    version: "0.1.0",
    description: "A chimap plugin",
    keywords: ["chimap-plugin"],
    type: "module",
    exports: "./index.js",
    files: ["index.js"],
    scripts: { test: "node --test index.test.js" },
    devDependencies: Object.fromEntries(
      tarballs.map((file) => [`@${basename(file, ".tgz").replace("-", "/")}`, `file:vendor/${file}`]),
    ),
  };

  await concerning(folder, async () => {
    if (existsSync(path) && (await readdir(path)).some((entry) => entry !== ".git"))
      throw new InputError("bad-output", "This folder is not empty. Name a new or empty one.");
    await mkdir(path, { recursive: true });
    for (const file of await readdir(TEMPLATE))
      await writeFile(
        join(path, file),
        (await readFile(new URL(file, TEMPLATE), "utf8")).replaceAll("my-plugin", name),
      );
    await writeFile(join(path, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
    await writeFile(join(path, ".gitignore"), "node_modules/\n");
    await cp(TARBALLS, join(path, "vendor"), { recursive: true });
  });
  process.stdout.write(
    `Wrote the plugin ${name} in ${printable(path)}. In that folder:\n  npm install && npm test\n  chimap --plugin . diversity --help\n`,
  );
}
