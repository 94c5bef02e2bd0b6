import { range, toRecords } from "@chimap/table";
import { Matrix } from "ml-matrix";
import { describe, expect, test } from "vitest";
import { apply, ca } from "../src/index.js";
import { credit, expectClose, expectTables, readJson } from "./helpers.js";

// From R's ca package, and from svd() by the definition: tooling/oracle/mixed.R.
const expected = readJson("expected/mixed.json");
const people = credit.slice(0, 300);
const crossed = { rows: "purpose", columns: "employed", dims: 3 };
const labelsOf = (name, side) => expected[name][side][0].map(({ label }) => label);
const variants = {
  subsetColumns: { subsetColumns: labelsOf("subsetColumns", "columns") },
  subsetRows: { subsetRows: labelsOf("subsetRows", "rows") },
  nonsymmetric: { method: "nonsymmetric" },
};
const places = (points) => points.map(({ label, dim1, dim2, cos2Dim1 }) => ({ label, dim1, dim2, cos2Dim1 }));

test.each(Object.keys(variants))("%s agrees with R, keeps Pearson's chi-square, and has a model", (name) => {
  const result = ca(people, { ...crossed, ...variants[name] });
  expectTables(result, expected[name]);
  expectClose(result.summary.chiSquare, ca(people, crossed).summary.chiSquare);
  const applied = toRecords(apply(JSON.parse(JSON.stringify(result.model)), people).tables.individuals);
  expectClose(
    places(applied.filter(({ label }) => result.tables.rows.some((row) => row.label === label))),
    places(result.tables.rows),
  );
});

test("the inertias of two subsets add up to the whole, and a perfect prediction has a tau of 1", () => {
  const columns = ca(people, crossed).tables.columns.map(({ label }) => label);
  const [first, second] = [columns.slice(0, 2), columns.slice(2)].map((subsetColumns) =>
    ca(people, { ...crossed, subsetColumns }),
  );
  expectClose(first.summary.subsetShare + second.summary.subsetShare, 1);
  expectClose(
    ca(
      [
        [5, 0],
        [0, 7],
        [3, 0],
      ],
      { method: "nonsymmetric", totals: "keep" },
    ).summary.tau,
    1,
  );
});

test("a Matrix of ml-matrix is a table of counts", () => {
  const counts = [
    [20, 5, 31],
    [35, 9, 15],
    [4, 17, 2],
  ];
  expect(ca(new Matrix(counts))).toEqual(ca(counts));
});

describe("open answers", () => {
  const said = (group, times, text) => range(times).map(() => ({ group, text }));
  const answers = [
    ...said("north", 20, "The PRICE is high, and the price’s rising!"),
    ...said("south", 20, "It is the delivery that was slow."),
    ...said("north", 5, "Delivery: slow"),
    ...said("west", 8, "Slow, and a high price (see www.example.com, 2024)"),
    ...said("west", 4, "Ask Zebedee Zebedee about the price"),
    { group: "west", text: null },
  ];
  const options = { text: "text", rows: "group", stopWords: "See" };
  const result = ca(answers, options);

  test("are the CA of their words, without stop words, numbers, addresses, or words that under five people used", () => {
    const byHand = ca(
      {
        north: { delivery: 5, high: 20, price: 40, rising: 20, slow: 5 },
        south: { delivery: 20, high: 0, price: 0, rising: 0, slow: 20 },
        west: { delivery: 0, high: 8, price: 12, rising: 0, slow: 8 },
      },
      { totals: "keep" },
    );
    expectClose(result.tables.columns, byHand.tables.columns);
    expect(JSON.stringify(result)).not.toMatch(/zebedee|example/i);
  });

  test("give each group's words by the share of its people", () => {
    const delivery = result.tables.words.find(({ group }) => group === "south");
    // Of 57 who wrote, 25 say it, and all 20 in the south do.
    const vtest = (1 - 25 / 57) / Math.sqrt((25 / 57) * (32 / 57) * (1 / 20 - 1 / 57));
    expectClose(delivery, {
      group: "south",
      word: "delivery",
      people: 20,
      shareInGroup: 1,
      shareOverall: 25 / 57,
      vtest,
    });
  });

  test("are placed again by the saved model", () => {
    expectClose(
      places(apply(JSON.parse(JSON.stringify(result.model)), answers).tables.individuals),
      places(result.tables.rows),
    );
  });

  test("lose the stop words and the articles of their own language", () => {
    const french = [...said("a", 6, "L'école est dans le quartier"), ...said("b", 6, "Le quartier et la mer")];
    expect(ca(french, options).tables.columns.map(({ label }) => label)).toEqual(["école", "mer", "quartier"]);
  });
});
