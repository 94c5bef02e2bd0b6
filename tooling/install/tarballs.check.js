import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { build } from "esbuild";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { checkCommand, checkScaffold } from "./command.js";
import { checkLibrary } from "./library.js";
import { emptyFolder, projectWith, root, run, typeCheck } from "./project.js";

const packed = emptyFolder();
await run(root, "pnpm", "run", "tarballs", "--pack-destination", packed);
const packages = readdirSync(packed).map((file) => {
  const bytes = new Uint8Array(readFileSync(join(packed, file)));
  const contents = createPackageFromTarballData(bytes);
  const name = contents.packageName;
  const manifest = JSON.parse(contents.readFile(`/node_modules/${name}/package.json`));
  return { name, path: join(packed, file), bytes, contents, manifest };
});

/**
 * @param {string} name
 * @returns {string[]} The tarballs of a package and of those of ours that it needs.
 */
function tarballsFor(name) {
  const found = packages.find((each) => each.name === name);
  return found
    ? [...new Set([found.path, ...Object.keys(found.manifest.dependencies ?? {}).flatMap(tarballsFor)])]
    : [];
}

test("every package is packed", () => {
  assert.equal(packages.length, readdirSync(join(root, "packages")).length + 1);
});

for (const { name, bytes, contents } of packages)
  test(`${name} has a README and a licence, and is clean for publint and attw`, async () => {
    for (const file of ["README.md", "LICENSE"]) assert.ok(contents.fileExists(`/node_modules/${name}/${file}`), file);
    const { messages, pkg } = await publint({ pack: { tarball: bytes.buffer } });
    assert.deepEqual(
      messages.map((message) => formatMessage(message, pkg)),
      [],
    );
    const analysis = await checkPackage(contents);
    // attw's esm-only profile: we publish no CommonJS, and nothing for resolvers that ignore "exports".
    const problems = (analysis.types ? analysis.problems : []).filter(
      (problem) => !("resolutionKind" in problem && ["node10", "node16-cjs"].includes(problem.resolutionKind)),
    );
    assert.deepEqual(problems, []);
  });

test("the command and the library, installed from their tarball alone", async (t) => {
  const project = await projectWith(tarballsFor("chimap"));
  await checkCommand(t, project);
  await checkLibrary(t, project);
});

test("the command in the checkout scaffolds a plugin", () =>
  checkScaffold(emptyFolder(), join(root, "apps/cli/bin/chimap.js")));

const OF_THE_BASE = [
  "@chimap",
  "@types",
  "d3-array",
  "d3-random",
  "fastest-levenshtein",
  "internmap",
  "pure-rand",
].concat(["ml-matrix", "is-any-array", "ml-array-max", "ml-array-min", "ml-array-rescale"]);

// For a 2 x 2 table, chi-square is n (ad - bc)^2 over the product of the four margins, and the inertia is that over n.
for (const [name, call, others] of /** @type {const} */ ([
  ["stats", "chisq", []],
  ["core", "ca", ["stopword", "valibot"]],
]))
  test(`@chimap/${name} runs with only its own dependencies`, async () => {
    const project = await projectWith(tarballsFor(`@chimap/${name}`));
    const code = `import { ${call} } from "@chimap/${name}"; console.log(${call}([[20, 30], [35, 15]]).summary.totalInertia)`;
    assert.equal(Number(await run(project, "node", "--input-type=module", "-e", code)).toFixed(9), "0.090909091");
    const installed = readdirSync(join(project, "node_modules")).filter((entry) => !entry.startsWith("."));
    assert.deepEqual(installed, [...OF_THE_BASE, ...others].sort());
  });

test("a program that uses every package", async (t) => {
  const libraries = packages.filter(({ name }) => name !== "chimap");
  const project = await projectWith(libraries.map(({ path }) => path));
  const entries = libraries.flatMap(({ name, manifest }) =>
    Object.keys(manifest.exports).flatMap((entry) => (entry.includes("*") ? [] : name + entry.slice(1))),
  );
  /** @type {(file: string, names: string[]) => void} */
  const reexport = (file, names) =>
    writeFileSync(join(project, file), names.map((name, i) => `export * as entry${i} from "${name}";`).join("\n"));
  cpSync(join(root, "tooling/install/consumer/main.ts"), join(project, "main.ts"));
  cpSync(join(root, "apps/cli/template/index.js"), join(project, "plugin.js"));
  reexport("all.js", entries);
  reexport(
    "browser.js",
    entries.filter((name) => !/\/(node|sql)\b/.test(name)),
  );

  await t.test("imports every entry", () => run(project, "node", "all.js").then(() => undefined));

  await t.test("type-checks, as do our declarations and a new plugin", () =>
    typeCheck(project, "main.ts", "plugin.js", "all.js"),
  );

  await t.test("bundles for a browser, which has none of Node's modules", async () => {
    await build({
      absWorkingDir: project,
      entryPoints: ["main.ts", "browser.js"],
      outdir: "bundle",
      bundle: true,
      platform: "browser",
      format: "esm",
    });
    const { svg, clusters } = await import(pathToFileURL(join(project, "bundle/main.js")).href);
    assert.match(svg, /^<svg.*coffee/s);
    assert.equal(clusters, 3);
  });
});
