import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { chisq, chisqAnalysis } from "../src/index.js";
import { codesOf, credit, run } from "./support.js";

test("a bundle of chisq alone is under 25 kB gzipped", async () => {
  const stdin = { contents: 'export { chisq } from "../dist/index.js"', resolveDir: import.meta.dirname };
  const { outputFiles } = await build({ stdin, bundle: true, minify: true, format: "esm", write: false });
  expect(gzipSync(outputFiles[0].contents).length).toBeLessThan(25_000);
});

const untidy = credit.map((row, i) => ({
  home: [row.housing, ` ${row.housing.toUpperCase()}`, row.housing, "NA", row.housing][i % 5],
  job: row.job,
  n: i % 4,
  w: row.amount,
}));

test.each([{ clean: true }, { na: "NA", count: "n", weight: "w" }, { labelCase: "keep", order: { home: ["rent"] } }])(
  "the function gives what the analysis gives: %j",
  async (given) => {
    const options = { rows: "home", columns: "job", order: { job: ["skilled"] }, ...given };
    const { summary, tables, notes } = await run(chisqAnalysis, untidy, options);
    const result = chisq(untidy, options);
    expect(summary).toMatchObject(result.summary);
    expect(tables).toMatchObject(result.tables);
    expect(result.notes).toEqual(notes);
  },
);

test.each([
  { where: "job=skilled" },
  { bin: "w=2" },
  { lump: 0.1 },
  { split: "job" },
  { recode: {} },
  { psu: "n" },
  { control: "n" },
])("what it leaves out is refused, with the way in: %j", (options) =>
  expect(() => chisq(untidy, { rows: "home", columns: "job", ...options })).toThrow('open() from "chimap"'),
);

test("it does not search a crosstab for totals, and says so if asked to", () => {
  for (const options of [{ clean: true }, { totals: "drop" }])
    expect(() =>
      chisq(
        [
          [1, 2, 3],
          [3, 4, 7],
        ],
        options,
      ),
    ).toThrow("open()");
});

test("it says when the alphabet has set the sign of phi", () => {
  const options = { rows: "telephone", columns: "risk" };
  expect(codesOf(chisq(credit, options))).toEqual(["alphabetical-order"]);
  expect(codesOf(chisq(credit, { ...options, order: { telephone: ["no"], risk: ["good"] } }))).toEqual([]);
});
