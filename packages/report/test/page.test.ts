import { ca, corePlugin, mca } from "@chimap/core";
import { createRandom } from "@chimap/numeric";
import { createHost, createOutput } from "@chimap/plugin";
import { columnTable } from "@chimap/table";
import { vizPlugin } from "@chimap/viz";
import { expect, test } from "vitest";
import { readExample } from "../../../tooling/config/examples.js";
import { pageOf, renderPage } from "../src/index.js";

const host = createHost([corePlugin, vizPlugin]);
const outputOf = (result, options = {}) =>
  createOutput(
    host,
    host.analyses.find(({ name }) => name === result.analysis),
    result,
    "data.csv",
    options,
  );
const htmlOf = async (result, options) => renderPage(await pageOf(outputOf(result, options)));

const people = readExample("credit.csv")
  .slice(0, 200)
  .map((row, i) => ({ ...row, client: `client-${i}` }));
const small = () => mca(people, { id: "client", vars: ["housing", "job", "risk"] });

test("a page holds respondents' rows only when their table is named", async () => {
  const html = await htmlOf(small());
  expect(html).toContain("Map of the individuals");
  expect(html).toContain("<summary>categories");
  expect(html).not.toMatch(/client-\d|<summary>individuals/);
  expect(await htmlOf(small(), { tables: "individuals" })).toContain("client-199");
});

test("the same result gives the same bytes, and no two elements share an id", async () => {
  const html = await htmlOf(small());
  expect(await htmlOf(small())).toBe(html);
  const ids = html.slice(0, html.indexOf("</main>")).match(/ id="[^"]*"/g);
  expect(new Set(ids).size).toBe(ids.length);
});

test("a million rows give a page under 2 MB", async () => {
  const result = mca(readExample("credit.csv"));
  const random = createRandom(1);
  // Spread evenly, they fill every square of the density chart, which is the largest that it can be.
  const axis = () => Float64Array.from({ length: 1_000_000 }, () => random() - 0.5);
  result.tables.individuals = columnTable([
    ["dim1", axis()],
    ["dim2", axis()],
  ]);
  const html = await htmlOf(result);
  expect(html).toContain("1,000,000 rows");
  expect(Buffer.byteLength(html)).toBeLessThan(2_000_000);
});

test("a result with no axis gives a small page that explains itself", async () => {
  const html = await htmlOf(
    ca([
      { group: "a", yes: 10, no: 20 },
      { group: "b", yes: 20, no: 40 },
    ]),
  );
  expect(html).not.toContain("<figure");
  expect(html).toMatch(/no association/i);
  expect(html.length).toBeLessThan(50_000);
});

test("any sections make a page, and a plugin's bare spec gets its title", async () => {
  const spec = { data: { values: [{ a: 1 }] }, mark: "bar", encoding: { x: { field: "a", type: "quantitative" } } };
  const table = Array.from({ length: 30_000 }, (_, n) => ({ label: `=1+${n}`, n }));
  const parts = [
    { type: "figure", figure: { name: "bare", title: "A <bar>", caption: "Read it so.", spec } },
    { type: "data", name: "long", table },
  ];
  const html = await renderPage({ title: "T", sections: [{ title: "<i>", parts }] });
  expect(html).toMatch(/<h2>&#60;i&#62;<\/h2>.*>A &lt;bar&gt;<.*>Read it so\.</s);
  expect(html).toContain("These are the first 3,000 rows. The download has the first 10,000");
  expect(html).toContain(`\\"'=1+0\\",0`);
});

test("a download keeps whole numbers whole, and eight digits of a fraction", async () => {
  const parts = [{ type: "data", name: "t", table: [{ n: 123_456_789_012, share: 1 / 3, p: 2e-200 / 3 }] }];
  expect(await renderPage({ title: "T", sections: [{ title: "S", parts }] })).toContain(
    "123456789012,0.33333333,6.6666667e-201",
  );
});
