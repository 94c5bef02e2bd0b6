import { ca, famd, mca, mfa } from "@chimap/core";
import { resolveOptions } from "@chimap/plugin";
import { describe, expect, test } from "vitest";
import { checkSpec } from "../../../tooling/config/check-spec.js";
import { readExample } from "../../../tooling/config/examples.js";
import { mapSpec, moonSpec, vizPlugin } from "../src/index.js";
import { credit, hairEye } from "./examples.js";

const AWKWARD = ["a.b", 'say "hi"', "</script>", "datum['x']", "__proto__", "back\\slash", "two\nlines", "日本語"];
const awkward = AWKWARD.flatMap((label, i) =>
  [0, 1, 2, 3, 4].map((j) => ({
    "q.1[0]": label,
    "<b>": AWKWARD[(i * j + j) % 5],
    constructor: AWKWARD[(i + (j >> 1)) % 4],
  })),
);
const twoByTwo = (counts) => ca(counts.map(([yes, no], i) => ({ group: `group ${i}`, yes, no })));

const CASES = [
  [
    "a crosstab with ellipses",
    () => hairEye({ ellipses: true, replicates: 50 }),
    ["map", "scree", "contributions", "moon"],
  ],
  [
    "a survey",
    () => credit({ color: "risk" }),
    ["map", "scree", "contributions", "variables", "numbers", "individuals", "thermometer"],
  ],
  [
    "groups of numbers and categories",
    () =>
      mfa(readExample("credit.csv"), {
        group: ["loan=months,amount", "life=housing,job"],
        supNumeric: "age",
        tables: "dimensions,categories,variables,groups,partials",
      }),
    ["map", "scree", "contributions", "variables", "numbers", "groups", "partials"],
  ],
  [
    "numbers alone",
    () => famd(readExample("credit.csv"), { vars: "months,amount,age", tables: "dimensions,categories,variables" }),
    ["map", "scree", "numbers"],
  ],
  [
    "drivers",
    () => ({
      summary: { target: "left" },
      tables: {
        drivers: [
          { question: "a.b", skill: 0.1, low: 0.05, high: 0.15 },
          { question: "constructor", skill: 0, low: -0.02, high: 0.02 },
        ],
      },
      notes: [],
    }),
    ["drivers"],
  ],
  [
    "counts",
    () => mca(readExample("titanic.csv"), { count: "People" }),
    ["map", "scree", "contributions", "variables", "individuals"],
  ],
  [
    "awkward labels",
    () => mca(awkward, { vars: Object.keys(awkward[0]) }),
    ["map", "scree", "contributions", "variables", "individuals"],
  ],
  [
    "one axis",
    () =>
      twoByTwo([
        [30, 10],
        [12, 25],
      ]),
    ["map", "scree", "contributions"],
  ],
  [
    "one axis of a survey",
    () => credit({ dims: 1 }),
    ["map", "scree", "contributions", "variables", "numbers", "thermometer"],
  ],
  [
    "no association",
    () =>
      twoByTwo([
        [10, 20],
        [20, 40],
      ]),
    [],
  ],
];

describe.each(CASES)("%s", (_, make, names) => {
  test("has the charts that fit it, and each passes the four checks within its width", async () => {
    const result = make();
    const before = structuredClone(result.tables);
    const charts = vizPlugin.charts.filter((chart) => chart.fits(result));
    expect(charts.map(({ name }) => name)).toEqual(names);
    for (const chart of charts)
      for (const width of [760, 360]) {
        const { spec } = await chart.draw(result, resolveOptions(chart.options, { width }));
        await checkSpec(spec);
        expect(spec.width, chart.name).toBeLessThan(width);
      }
    expect(result.tables).toEqual(before);
  });
});

test.each(["row-principal", "column-principal", "biplot", "contribution"])(
  "%s maps pass the four checks",
  async (scaling) => {
    await checkSpec(mapSpec(hairEye({ supRows: "Red" }), { scaling }));
  },
);

test("a chart that does not fit, and axes that do not exist, are refused with the way out", () => {
  expect(() => moonSpec(credit())).toThrow(/lacks the tables or the axes for the chart "moon"/);
  expect(() => mapSpec(hairEye(), { axes: "1,4" })).toThrow(/axis 4, but the result keeps 3 axes.*`dims`/);
  for (const axes of ["1,1", "0,1", "1,2,3", "x"]) expect(() => mapSpec(hairEye(), { axes })).toThrow(/such as 1,3/);
});
