import { range, sum } from "@chimap/table";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ca } from "../src/index.js";
import { credit, expectClose, expectTables, hairEye, hasDistinctAxes, noteCodes, readJson } from "./helpers.js";

// From FactoMineR's CA() and reconst(), ca's ca() and R's chisq.test(): tooling/oracle/core.R.
const r = readJson("expected/ca.json");

describe("against R", () => {
  test("a crosstab", () => {
    const result = ca(hairEye);
    expectTables(result, r.hairEye);
    expectTables(result, r.hairEyeMasses);
    expectClose(result.summary.chiSquare, r.hairEyeChiSquare);
    expect(result.summary).toMatchObject({ n: 592, df: 9, dims: 3 });
  });

  test("records, with supplementary rows and columns", () => {
    expectTables(
      ca(credit, { rows: "purpose", columns: "employed", supRows: "business,repairs", supColumns: "unemployed" }),
      r.supplementary,
    );
  });

  test("the table rebuilt from two axes", () => {
    expectClose(
      ca(hairEye, { dims: 2, tables: "cells" }).tables.cells.map(({ rebuilt }) => rebuilt),
      r.hairEyeRebuilt,
    );
  });
});

describe("identities", () => {
  const tables = fc
    .tuple(fc.integer({ min: 2, max: 8 }), fc.integer({ min: 2, max: 8 }))
    .chain(([height, width]) =>
      fc.array(fc.array(fc.nat(60), { minLength: width, maxLength: width }), { minLength: height, maxLength: height }),
    )
    .filter((rows) => rows.every(sum) && rows[0].every((_, j) => rows.some((row) => row[j])));
  const forAll = (check) => fc.assert(fc.property(tables, (counts) => void check(counts, ca(counts, { dims: 8 }))));

  test("the inertias sum to chi-square / n", () =>
    forAll((counts, { summary, tables }) => {
      const n = sum(counts.flat());
      const expected = (i, j) => (sum(counts[i]) * sum(counts.map((row) => row[j]))) / n;
      const chiSquare = sum(
        counts.flatMap((row, i) => row.map((count, j) => (count - expected(i, j)) ** 2 / expected(i, j))),
      );
      expectClose(
        [sum(tables.dimensions.map(({ eigenvalue }) => eigenvalue)), summary.chiSquare],
        [chiSquare / n, chiSquare],
      );
    }));

  test("the transition formulas hold both ways", () =>
    forAll((counts, { tables: { dimensions, rows, columns } }) => {
      for (const { dim, eigenvalue } of dimensions) {
        const mean = (cells, points) =>
          sum(cells.map((count, i) => count * points[i][`dim${dim}`])) / sum(cells) / Math.sqrt(eigenvalue);
        rows.forEach((row, i) => expectClose(row[`dim${dim}`], mean(counts[i], columns), 1e-8));
        columns.forEach((column, j) =>
          expectClose(
            column[`dim${dim}`],
            mean(
              counts.map((row) => row[j]),
              rows,
            ),
            1e-8,
          ),
        );
      }
    }));

  test("all the axes rebuild the table", () =>
    forAll((counts) =>
      expectClose(
        ca(counts, { dims: 8, tables: "cells" }).tables.cells.map(({ rebuilt }) => rebuilt),
        counts.flat(),
        1e-7,
      ),
    ));

  test("merging proportional rows changes nothing", () =>
    forAll(([first, ...others], result) => {
      fc.pre(hasDistinctAxes(result));
      const split = ca([first.map((count) => 0.25 * count), first.map((count) => 0.75 * count), ...others], {
        dims: 8,
      });
      expectClose(split.tables.columns, result.tables.columns, 1e-7);
    }));

  test("the order of the rows changes nothing, not even a sign", () =>
    forAll((counts, result) => {
      fc.pre(hasDistinctAxes(result));
      expectClose(ca(counts.toReversed(), { dims: 8 }).tables.columns, result.tables.columns, 1e-7);
    }));

  test("a count equals repeated rows, and both equal the crosstab", () =>
    forAll((counts, result) => {
      const cells = counts.flatMap((row, i) => row.map((count, j) => ({ a: i + 1, b: j + 1, count })));
      const options = { rows: "a", columns: "b", dims: 8 };
      expect(ca(cells, { ...options, count: "count" }).tables).toEqual(result.tables);
      expect(
        ca(
          cells.flatMap((cell) => range(cell.count).map(() => cell)),
          options,
        ).tables,
      ).toEqual(result.tables);
    }));
});

describe("inputs and edge cases", () => {
  test("a matrix with labels, an object of rows, and records all give one result", () => {
    const { tables } = ca({
      counts: [
        [5, 1],
        [2, 9],
      ],
      rowLabels: ["a", "b"],
      columnLabels: ["x", "y"],
    });
    expect(ca({ a: { x: 5, y: 1 }, b: { x: 2, y: 9 } }).tables).toEqual(tables);
    expect(
      ca([
        { name: "a", x: 5, y: 1 },
        { name: "b", x: 2, y: 9 },
      ]).tables,
    ).toEqual(tables);
  });

  test("the column that contributes most is positive", () => {
    const { columns } = ca(hairEye).tables;
    for (const dim of [1, 2, 3])
      expect(columns.toSorted((a, b) => b[`contribDim${dim}`] - a[`contribDim${dim}`])[0][`dim${dim}`]).toBeGreaterThan(
        0,
      );
  });

  test("no association gives no axes, and says why", () => {
    const result = ca(
      [
        [10, 20, 30],
        [20, 40, 60],
        [30, 60, 90],
      ],
      { clean: true },
    );
    expect(result.summary).toMatchObject({ n: 360, totalInertia: 0, chiSquare: 0, dims: 0 });
    expect(noteCodes(result)).toEqual(["no-association"]);
  });

  test("fewer axes than were asked for is explained", () => {
    const result = ca(
      [
        [5, 1],
        [2, 9],
        [4, 4],
      ],
      { dims: 4 },
    );
    expect(result.summary.dims).toBe(1);
    expect(result.notes[0].message).toMatch(/only 1 axis, not the 4/);
  });

  test("a table in two blocks is explained", () => {
    expect(
      noteCodes(
        ca([
          [5, 1, 0],
          [2, 9, 0],
          [0, 0, 4],
        ]),
      ),
    ).toContain("disconnected");
  });

  test("a row at the origin has no cos2", () => {
    expect(
      ca([
        [1, 3],
        [3, 1],
        [2, 2],
      ]).tables.rows[2].cos2Dim1,
    ).toBeNull();
  });

  test("empty rows are left out by name, and change nothing", () => {
    const result = ca([...hairEye, { Hair: "Green", Brown: 0, Blue: 0, Hazel: 0, Green: 0 }]);
    expect(result.tables).toEqual(ca(hairEye).tables);
    expect(result.notes[0].message).toMatch(/"Green"/);
  });

  test("NA may stand where a supplementary row meets a supplementary column, and nowhere else", () => {
    const table = [...hairEye, { Hair: "Grey", Brown: 3, Blue: 4, Hazel: 1, Green: "NA" }];
    expect(ca(table, { supRows: "Gr*", supColumns: "Green" }).tables.rows[4].role).toBe("supplementary");
    expect(() => ca(table, { supRows: "Grey" })).toThrow(/"NA" is not a number/);
  });

  test("scaling the weights changes neither a coordinate nor the chi-square", () => {
    const run = (scale) =>
      ca(
        credit.map((row) => ({ ...row, w: scale * row.months })),
        { rows: "purpose", columns: "job", weight: "w" },
      );
    expectClose([run(1e6).summary, run(1e6).tables], [run(1).summary, run(1).tables]);
    expect(run(1).summary.n).toBe(1000);
  });

  test("percentages give a map but no chi-square", () => {
    const { summary } = ca([
      ["20%", "80%"],
      ["55%", "45%"],
    ]);
    expect(summary).toMatchObject({ n: null, chiSquare: null, dims: 1 });
  });

  test.each([
    [
      [
        [1, -7],
        [2, 3],
      ],
      /row 1.*"-7" is negative/,
    ],
    [
      [
        [1, NaN],
        [2, 3],
      ],
      /"NaN" is not a number/,
    ],
    [[[1], [2]], /only one column/],
    [[[1, 2]], /only one row/],
    [[[1, 2], [3]], /Row 2 has 1 counts/],
    [[], /empty/],
    [credit, /`rows` and `columns`/],
  ])("bad input %# is refused", (counts, message) => expect(() => ca(counts)).toThrow(message));
});
