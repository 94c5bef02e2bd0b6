import fc from "fast-check";
import { expect, test } from "vitest";
import { readExample } from "../../../tooling/config/examples.js";
import { chisq, chisqAnalysis } from "../src/index.js";
import { codesOf, credit, expectNear, field, fromR, recordsOf, repeated, wordsOf } from "./support.js";

const { hair, telephone } = fromR("examples");
const hairEye = readExample("hair-eye.csv");

test("hair and eye colour give R's chisq.test, and FactoMineR's distances", () => {
  const { summary, tables } = chisq(hairEye);
  expect(summary).toMatchObject({ n: 592, df: 9, test: "pearson", phi: null, oddsRatio: null });
  expectNear([summary.chiSquare, summary.pValue], [hair.chiSquare, hair.pValue]);
  for (const name of ["expected", "residual", "adjustedResidual"]) expectNear(field(tables.cells, name), hair[name]);
  expectNear(field(tables.rowDistances, "distance"), hair.rowDistances);
  expectNear(field(tables.rowMargins, "distance"), hair.rowOrigin);
  expectNear(field(tables.columnMargins, "distance"), hair.columnOrigin);
  expectNear(chisq(hairEye, { test: "g" }).summary.statistic, hair.g);
  expect(tables.drivers[0]).toMatchObject({ row: "Blond", column: "Blue" });
});

test("a 2 x 2 table gives R's correlation, Yates's p-value and the odds ratio of glm", () => {
  const { summary } = chisq(credit, { rows: "telephone", columns: "risk", test: "yates" });
  expect(summary).toMatchObject({ aLabel: "yes", bLabel: "good" });
  expectNear([summary.phi, summary.pValue], [telephone.phi, telephone.yates]);
  expectNear([summary.oddsRatio, summary.oddsRatioLow, summary.oddsRatioHigh], telephone.odds, 1e-7);
});

test("the corrected V follows Bergsma's formula", () => {
  // Phi squared is 1/9; less 1/59, over 1 - 1/59.
  expectNear(
    chisq([
      [20, 10],
      [10, 20],
    ]).summary.correctedV,
    Math.sqrt((1 / 9 - 1 / 59) / (58 / 59)),
  );
  expect(
    chisq([
      [11, 10],
      [10, 11],
    ]).summary.correctedV,
  ).toBe(0);
  expect(
    chisq([
      [1, 0],
      [0, 1],
    ]).summary.correctedV,
  ).toBeNull();
});

test("an empty cell puts the odds ratio at one end of its interval", () => {
  expect(
    chisq([
      [0, 9],
      [7, 3],
    ]).summary,
  ).toMatchObject({ oddsRatio: 0, oddsRatioLow: 0 });
  const { summary } = chisq([
    [9, 0],
    [3, 7],
  ]);
  expect(summary).toMatchObject({ oddsRatio: null, oddsRatioHigh: null });
  expect(summary.oddsRatioLow).toBeGreaterThan(1);
});

test.each([
  [
    "every expected count is exactly 5",
    [
      [5, 5],
      [5, 5],
    ],
    "pearson",
  ],
  [
    "a fifth are under 5",
    [
      [9, 9, 9, 9, 2],
      [9, 9, 9, 9, 2],
    ],
    "pearson",
  ],
  [
    "a quarter are under 5",
    [
      [9, 9, 9, 2],
      [9, 9, 9, 2],
    ],
    "fisher",
  ],
  [
    "one is under 1",
    [
      [9, 9, 9, 9, 1],
      [9, 9, 9, 9, 0],
    ],
    "fisher",
  ],
])("the automatic choice when %s", (_, counts, expected) => {
  expect(chisq(counts).summary.test).toBe(expected);
});

test("a test that does not suit the table says so", () => {
  expect(
    codesOf(
      chisq(
        [
          [3, 1],
          [1, 3],
        ],
        { test: "pearson" },
      ),
    ),
  ).toEqual(["sparse-table"]);
  expect(chisq(hairEye, { test: "yates" }).summary).toMatchObject({
    test: "pearson",
    reason: expect.stringMatching(/2 x 2/),
  });
});

test("fractional counts get no exact test", () => {
  const sparse = chisq([
    [3.5, 1],
    [1, 3],
  ]);
  expect(sparse.summary).toMatchObject({ test: null, pValue: null });
  expect(sparse.notes[0].message).toMatch(/whole counts.*`weight`/);
  expect(
    codesOf(
      chisq([
        [30.5, 10],
        [10, 30],
      ]),
    ),
  ).toEqual(["fractional-counts"]);
});

test("percentages and a single column are refused", () => {
  expect(() =>
    chisq(
      [
        [60, 40],
        [30, 70],
      ],
      { values: "percent" },
    ),
  ).toThrow('`values: "counts"`');
  expect(() =>
    chisq([
      [3, 0],
      [4, 0],
    ]),
  ).toThrow("only one column");
});

test("rows and columns of zeros are left out, by name", () => {
  const result = chisq({ x: { p: 20, q: 0, r: 10 }, y: { p: 0, q: 0, r: 0 }, z: { p: 10, q: 0, r: 20 } });
  expect(result.summary).toMatchObject({ df: 1, aLabel: "z", bLabel: "r" });
  expect(field(result.notes, "message").join()).toMatch(/"y".*"q"/);
});

test("a count is the same as repeating the row, and turning the table changes no test", () => {
  const row = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 3, maxLength: 3 });
  fc.assert(
    fc.property(fc.array(row, { minLength: 2, maxLength: 3 }), (counts) => {
      const records = recordsOf(counts);
      const counted = chisq(records, { rows: "a", columns: "b", count: "n" });
      expect(counted).toEqual(chisq(repeated(records), { rows: "a", columns: "b" }));
      expectNear(chisq(records, { rows: "b", columns: "a", count: "n" }).summary.pValue, counted.summary.pValue);
    }),
    { numRuns: 30 },
  );
});

test("a tall table keeps its test and loses only its row distances", () => {
  const result = chisq(Array.from({ length: 501 }, (_, i) => [10 + (i % 7), 20]));
  expect(Object.keys(result.tables)).not.toContain("rowDistances");
  expect(result.tables.columnDistances).toHaveLength(1);
  expect(codesOf(result)).toEqual(["table-left-out"]);
});

test("the summary gives a negative phi its direction, and lists no cells without evidence", () => {
  const words = (counts) => wordsOf(chisqAnalysis, chisq(recordsOf(counts), { rows: "a", columns: "b", count: "n" }));
  expect(
    words([
      [20, 30],
      [35, 15],
    ]),
  ).toMatch(/a = a1 and b = b1 occur together less often .* phi -0\.30/);
  expect(
    words([
      [20, 22],
      [21, 20],
    ]),
  ).toMatch(/^There is no evidence/);
  expect(
    words([
      [20, 22],
      [21, 20],
    ]),
  ).not.toMatch(/stand out/);
});
