import { ca, famd, mfa } from "@chimap/core";
import { runAnalysis, tableSource } from "@chimap/plugin";
import { createApply } from "@chimap/plugin/internal";
import { range, sum, toRecords, toTable } from "@chimap/table";
import { expect, test } from "vitest";
import { readExample } from "../../../tooling/config/examples.js";
import { hcpc, hcpcAnalysis } from "../src/index.js";

const people = readExample("credit.csv").slice(0, 300);
const settings = { k: 3, judge: false, dims: 3 };

test.each([
  ["famd", famd, { vars: ["housing", "job"], numeric: ["months", "age"] }],
  ["mfa", mfa, { group: { means: ["checking", "savings"], life: ["housing", "job", "property"] } }],
])(
  "on the axes of %s, each row is in the segment of the nearest mean, and the model agrees",
  async (_, map, options) => {
    const result = hcpc(people, { ...options, ...settings });
    const rows = toRecords(result.tables.individuals);
    const places = toRecords(map(people, { ...options, dims: 3 }).tables.individuals).map(({ dim1, dim2, dim3 }) => [
      dim1,
      dim2,
      dim3,
    ]);
    const means = range(3).map((c) => {
      const own = places.filter((__, i) => rows[i].cluster === c + 1);
      return range(3).map((k) => sum(own.map((place) => place[k])) / own.length);
    });
    const nearest = places.map((place) => {
      const distances = means.map((mean) => Math.hypot(...mean.map((value, k) => value - place[k])));
      return 1 + distances.indexOf(Math.min(...distances));
    });
    expect(rows.map(({ cluster }) => cluster)).toEqual(nearest);
    const model = JSON.parse(JSON.stringify(result.model));
    const applied = await runAnalysis(createApply([hcpcAnalysis]), tableSource(toTable(people)), { model });
    expect(toRecords(applied.tables.individuals).map(({ cluster }) => cluster)).toEqual(nearest);
  },
);

test("the rows of a crosstab are grouped on its non-symmetric map", () => {
  const options = { rows: "purpose", columns: "job", method: "nonsymmetric" };
  expect(hcpc(people, { ...options, k: 2 }).tables.dimensions).toEqual(ca(people, options).tables.dimensions);
});

test("an option that the chosen map would ignore is refused", () => {
  expect(() => hcpc(people, { map: "mca", numeric: "age" })).toThrow(/`numeric` is not available with `map: "mca"`/);
});
