import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createHost, createOutput, runAnalysis, tableSource, writeOutput } from "@chimap/plugin";
import { sampleRecords } from "@chimap/plugin/testing";
import { toTable } from "@chimap/table";
import { describe, expect, test } from "vitest";
import { builtIns } from "../src/built-ins.js";
import { refuseClashes } from "../src/plugins/clashes.js";
import { withPluginCommands } from "../src/plugins/commands.js";
import { guard } from "../src/plugins/guard.js";
import { loadPlugins } from "../src/plugins/load.js";
import { locate } from "../src/plugins/locate.js";
import { namedPlugins } from "../src/plugins/named.js";
import { createProgram } from "../src/program.js";
import template from "../template/index.js";
import { bin, chimap, example, folder, refusalOf, resultOf } from "./run.js";

const [credit, hairEye] = [example("credit.csv"), example("hair-eye.csv")];
const [diversity] = template.analyses;

function project(files) {
  const root = folder({ "package.json": '{ "type": "module" }' });
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), contents);
  }
  return root;
}

describe("the command", () => {
  test("runs log-ratio from any folder, with the standard charts, wherever --plugin stands", () => {
    const cwd = folder();
    const plugin = ["--plugin", "@chimap/plugin-log-ratio"];
    const before = resultOf([...plugin, "log-ratio", hairEye, "--out", "map.html"], { cwd });
    expect(before.tables.rows).toHaveLength(4);
    expect(resultOf(["log-ratio", hairEye, ...plugin, ...plugin], { cwd })).toEqual(before);
    expect(readFileSync(join(cwd, "map.html"), "utf8")).toContain("Symmetric map");
    expect(refusalOf(["log-ratio", hairEye], { cwd })).toMatch(/unknown command 'log-ratio'/);
  });

  test("gives an outside analysis its section in a report, or a note where it has nothing to say", () => {
    const cwd = folder({ "sparse.csv": "brand,a,b,c\nx,50,0,0\ny,0,40,13\nz,17,0,61\n" });
    const plugins = ["--plugin", "@chimap/plugin-log-ratio", "--plugin", join(bin, "../../template")];
    const { tables } = resultOf(["report", hairEye, ...plugins, "--out", "report.html"], { cwd });
    expect(tables["log-ratio.rows"]).toHaveLength(4);
    const page = readFileSync(join(cwd, "report.html"), "utf8");
    for (const text of ["Log-ratio analysis", "Diversity of answers", "plugin-log-ratio --plugin ./template"])
      expect(page).toContain(text);
    const { notes } = resultOf(["report", "sparse.csv", ...plugins], { cwd });
    expect(notes).toContainEqual(
      expect.objectContaining({ code: "section-left-out", message: expect.stringContaining("--pseudocount") }),
    );
  });

  test("writes a project that loads at once, and overwrites nothing", () => {
    const cwd = folder();
    expect(chimap(["plugins", "new", "Même Idée"], { cwd }).status).toBe(0);
    const manifest = JSON.parse(readFileSync(join(cwd, "Même Idée/package.json"), "utf8"));
    expect(existsSync(join(cwd, "Même Idée", manifest.devDependencies["@chimap/plugin"].slice("file:".length)))).toBe(
      true,
    );
    expect(resultOf(["plugins", "--plugin", "./Même Idée"], { cwd }).plugins.at(-1)).toMatchObject({
      name: "meme-idee",
      adds: { analyses: ["diversity"], charts: ["diversity"] },
    });
    expect(refusalOf(["plugins", "new", "Même Idée"], { cwd })).toMatch(/not empty/);
  });

  test("takes a reader and a writer from a config's plugins, found from the config's folder", () => {
    const cwd = project({
      "settings/config.json": JSON.stringify({ plugins: ["./bars.js"], mark: "|" }),
      "settings/bars.js": `export default { name: "bars", apiVersion: 1,
        readers: [{ name: "bars", extensions: [".bars"], read: (file, _, inner) => inner({ ...file, name: "a.csv" }) }],
        writers: [{ name: "bars", extensions: [".bars"], options: { mark: { type: "text", help: "Between labels." } },
          write: ({ mainTables }, { mark }) => [mainTables.rows.map(({ label }) => label).join(mark)] }] };`,
      "table.bars": readFileSync(hairEye),
    });
    resultOf(["ca", "table.bars", "--config", "settings/config.json", "--out", "rows.bars"], { cwd });
    expect(readFileSync(join(cwd, "rows.bars"), "utf8")).toBe("Black|Brown|Red|Blond");
  });

  test("loads nothing that a codebook, a model or a data file names", () => {
    const plugins = ["./loud.js"];
    const cwd = project({
      "loud.js": 'import { writeFileSync } from "node:fs"; writeFileSync("loaded", "");',
      "codebook.json": JSON.stringify({ ...resultOf(["inspect", credit]), plugins }),
      "model.json": JSON.stringify({ kind: "chimap-model", formatVersion: 1, analysis: "./loud.js", plugins }),
      "data.json": JSON.stringify({ plugins: ["./loud.js", "./loud.js", "b"], size: ["a", "b", "b"] }),
    });
    expect(resultOf(["mca", credit, "--config", "codebook.json"], { cwd }).summary.n).toBe(1000);
    expect(refusalOf(["apply", "model.json", "data.json"], { cwd })).toMatch(/no loaded plugin/);
    expect(resultOf(["inspect", "data.json"], { cwd }).summary.rows).toBe(3);
    expect(existsSync(join(cwd, "loaded"))).toBe(false);
  });

  test("blames a plugin for its own error", () => {
    const cwd = project({
      "bad.js": `export default { name: "bad", apiVersion: 1,
        writers: [{ name: "oops", extensions: [".oops"], write: (output) => output.no.such }] };`,
    });
    const message = refusalOf(["--plugin", "bad.js", "ca", hairEye, "--out", "a.oops"], { cwd });
    expect(message).toMatch(/The plugin "bad" failed in its writer "oops": TypeError.*bad\.js:2/);
    expect(existsSync(join(cwd, "a.oops"))).toBe(false);
  });
});

test("--plugin is found anywhere before --", async () => {
  const named = await namedPlugins(["--plugin=a", "mca", "--json", "--plugin", "b", "--", "--plugin", "c"]);
  expect(named.map(({ specifier }) => specifier)).toEqual(["a", "b"]);
});

test("a name resolves by ESM rules, from the user's folder upwards", () => {
  const root = project({
    "node_modules/dual/package.json": JSON.stringify({
      name: "dual",
      exports: { require: "./old.cjs", import: "./new.js" },
    }),
    "node_modules/dual/new.js": "",
    "deep/down/plain/index.js": "",
  });
  const found = (specifier) => locate({ specifier, from: join(root, "deep/down") }).pathname;
  expect(found("dual")).toMatch(/dual\/new\.js$/);
  expect(found("../../node_modules/dual")).toMatch(/dual\/new\.js$/);
  expect(found("./plain")).toMatch(/plain\/index\.js$/);
  expect(() => found("plain")).toThrow("write ./plain");
  expect(() => found("node:fs")).toThrow("not found");
});

test.each([
  ["absent", "", "plugin-not-found", /"absent" was not found. No such package/],
  ["./absent.js", "", "plugin-not-found", /"\.\/absent\.js" was not found. There is no file/],
  ["./p.js", 'throw new Error("boom");', "plugin-import", /"\.\/p\.js" threw an error on import: Error: boom/],
  ["./p.js", 'export default { name: "p", apiVersion: 2, analyses: 7 };', "plugin-version", /"p" .* API 2/],
  ["./p.js", "export const p = 1;", "plugin-shape", /"\.\/p\.js" is malformed: its default export must be an object/],
  ["./p.js", 'export default { name: "p", apiVersion: 1, charts: [null] };', "plugin-shape", /: charts\[0\] must be/],
])("%s with %j is refused as %s", async (specifier, source, code, message) => {
  await expect(loadPlugins([{ specifier, from: project({ "p.js": source }) }])).rejects.toMatchObject({
    name: "InputError",
    code,
    message: expect.stringMatching(message),
  });
});

describe("clashes", () => {
  const bare = withPluginCommands(createProgram(builtIns), []);
  const option = (name, type = "text") => ({ options: { [name]: { type, help: "Help." } } });
  const check = (changes) => () => refuseClashes(bare, builtIns, [{ name: "p", apiVersion: 1, ...changes }]);

  test.each([
    ...["mca", "report", "apply", "plugins", "help"].map((name) => [`command "${name}"`, { analyses: [{ name }] }]),
    ...["out", "seed", "help", "plugin", "recode", "delimiter"].map((name) => [
      `--${name}`,
      { analyses: [option(name)] },
    ]),
    ["--dims", { charts: [option("dims", "integer")] }],
    ["--encoding", { readers: [option("encoding", "boolean")] }],
  ])("a second %s is one", (claim, changes) => {
    expect(check(changes)).toThrow(new RegExp(`plugin "p".*${claim}`));
  });

  test("analyses may share an option, and so may readers that agree on it; plugins may not share a name", () => {
    expect(check({ analyses: [option("dims"), option("model")], readers: [option("encoding")] })).not.toThrow();
    expect(check({ name: "@chimap/core" })).toThrow('Two plugins have the name "@chimap/core"');
  });
});

describe("a guarded plugin", () => {
  async function svgWith(analysis) {
    const host = createHost([...builtIns, guard({ ...template, analyses: [analysis] })]);
    const guarded = host.analyses.at(-1);
    const result = await runAnalysis(guarded, tableSource(toTable(sampleRecords())));
    let svg = "";
    for await (const piece of writeOutput(host, "a.svg", createOutput(host, guarded, result, "a.csv"))) svg += piece;
    return svg;
  }

  test("works as before, with inherited methods too", async () => {
    expect(await svgWith(Object.create(diversity))).toContain("Effective answers");
  });

  test.each([
    [{ run: () => Promise.reject("text") }, "text"],
    [
      {
        *run() {
          yield Promise.reject(new RangeError("late"));
        },
      },
      "RangeError: late",
    ],
    [{ run: () => readFileSync("/no/such/lexicon") }, "Error: ENOENT"],
    [{ run: async () => undefined }, "run() must be an object"],
    [{ describe: () => ["words"] }, "describe()[0] must be an object"],
  ])("is named when it fails: %#", async (changes, reason) => {
    await expect(svgWith({ ...diversity, ...changes })).rejects.toThrow(
      `The plugin "my-plugin" failed in its analysis "diversity": ${reason}`,
    );
  });
});
