import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { blocksOf } from "../src/samples/blocks.js";
import { host } from "../src/samples/command.js";
import { flagFaults } from "../src/samples/flags.js";
import { root, runBlock, scratchFolder } from "../src/samples/run.js";
import { addStandIns } from "./stand-ins.js";

const within = (folder) => readdirSync(join(root, folder)).map((name) => `${folder}/${name}`);
const pages = [
  "README.md",
  ...within("docs").filter((path) => path.endsWith(".md")),
  ...["packages", "apps"].flatMap(within).map((folder) => `${folder}/README.md`),
].filter((path) => existsSync(join(root, path)));

/** Runs a page's blocks in order, in a folder of their own, and returns what went wrong. */
async function faultsOf(markdown) {
  const folder = scratchFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await addStandIns(folder);
  const faults = [];
  for (const block of blocksOf(markdown)) {
    const found = block.needsMore
      ? block.language === "sh"
        ? flagFaults(block.code)
        : []
      : await runBlock(block, folder).then(
          () => [],
          (error) => [error.message],
        );
    faults.push(...found.map((fault) => `line ${block.line}: ${fault}`));
  }
  return faults;
}

const fenced = (language, code) => `\`\`\`${language}\n${code}\n\`\`\`\n`;

test.each(pages)(
  "the samples of %s run",
  async (path) => {
    expect(await faultsOf(readFileSync(join(root, path), "utf8"))).toEqual([]);
  },
  600_000,
);

test.each(host.analyses.filter(({ examples }) => examples))(
  "the examples in the help of $name run",
  async ({ name, examples }) => {
    const commands = examples.map(([args]) => `chimap ${name} ${args}`);
    // A typing tool starts from saved segments.
    if (name === "typing") commands.unshift("chimap lca credit.csv --k 3 --save model.json");
    expect(await faultsOf(fenced("sh", commands.join("\n")))).toEqual([]);
  },
);

test.each([
  ["sh", "chimap ca hair-eye.csv --rows nothing --columns Blue", /no column "nothing"/],
  ["sh", "chimap ca missing.csv | cat", /Exit 2/],
  ["sh", "npm install chimap", /must have a comment/],
  ["sh", "# Needs a server\nchimap mca sales --sever x", /no flag --sever/],
  ["sh", "# Needs a server\nchimap map sales", /no command map/],
  ["js", 'import { nothing } from "@chimap/core";', /does not provide an export/],
  ["python", "print(1)", /cannot be run/],
])("a broken sample is caught: %s %j", async (language, code, fault) => {
  expect(await faultsOf(fenced(language, code))).toEqual([expect.stringMatching(fault)]);
});

test("the gallery has every chart", () => {
  const shown = [...readFileSync(join(root, "docs/gallery.md"), "utf8").matchAll(/--chart (\S+)/g)].map(
    ([, name]) => name,
  );
  expect(new Set(shown)).toEqual(new Set(host.charts.map(({ name }) => name)));
});
