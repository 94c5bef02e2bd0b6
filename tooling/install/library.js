import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { root, run, typeCheck } from "./project.js";

/**
 * `import { open } from "chimap"`, in a project that has installed nothing else.
 * @param {import("node:test").TestContext} t
 * @param {string} project
 */
export async function checkLibrary(t, project) {
  cpSync(join(root, "tooling/install/consumer/library.ts"), join(project, "library.ts"));
  cpSync(join(root, "packages/datasets/data/credit.csv"), join(project, "credit.csv"));

  await t.test("goes from a file to a report in Node", async () => {
    const code = 'import { open } from "chimap"; await (await open("credit.csv")).write("report", "from-code.html");';
    await run(project, "node", "--input-type=module", "-e", code);
    assert.match(readFileSync(join(project, "from-code.html"), "utf8"), /^<!doctype html>/i);
  });

  await t.test("has types, by the analysis's name", () => typeCheck(project, "library.ts"));

  await t.test("bundles for a browser, which has none of Node's modules", async () => {
    const where = { absWorkingDir: project, entryPoints: ["library.ts"], outdir: "library" };
    await build({ ...where, bundle: true, platform: "browser", format: "esm" });
    const code = 'const { cases, svg } = await import("./library/library.js"); console.log(cases, svg.slice(0, 4));';
    assert.equal(await run(project, "node", "--input-type=module", "-e", code), "100 <svg\n");
  });
}
