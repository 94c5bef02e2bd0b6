import { tableSource } from "@chimap/source";
import { range, toTable } from "@chimap/table";
import { describe, expect, test } from "vitest";
import { resolveOptions } from "../src/options.js";
import { sourceOptions } from "../src/reading/source-options.js";

const open = (columns, options = {}) =>
  tableSource(toTable(columns), resolveOptions(sourceOptions, { clean: true, ...options }));

/** Each row's category of a variable, with the variable and the source's notes. */
function read(cells, options = {}, name = "v") {
  const source = open({ v: cells }, options);
  const [variable] = source.variables([name]);
  const rows = Array.from(source.rows({ variables: [name] }).codes[0], (code) => variable.labels[code]);
  return {
    ...variable,
    rows,
    notes: source
      .notes()
      .map(({ message }) => message)
      .join("\n"),
  };
}

describe("labels", () => {
  test("case, spaces and Unicode form merge under the commonest spelling, with a note", () => {
    const { rows, notes } = read(["Café", "CAFÉ ", "Cafe\u0301", "green  tea", "green tea", "green tea", " "]);
    expect(rows).toEqual(["Café", "Café", "Café", "green tea", "green tea", "green tea", null]);
    expect(notes).toMatch(/"CAFÉ" into "Café"/);
  });

  test("a closing stop, full-width letters and invisible characters make no new category", () => {
    expect(read(["Tea", "Tea", "tea.", "Ｔｅａ", "Tea\0", "\x1b[31mTea\x1b[0m", "1", "1."]).labels).toEqual([
      "1",
      "1.",
      "Tea",
    ]);
  });

  test("a program's labels are taken as given", () =>
    expect(read(["a", "A", " a", "NA"], { clean: false }).labels).toHaveLength(4));

  test("labels that look special are ordinary", () => {
    expect(read(["1", "01", "None", "Null", "__proto__", "constructor"]).counts).toEqual(new Float64Array(6).fill(1));
  });

  test("short codes that differ in case need a choice, but only when they are used", () => {
    const cells = ["AA", "Aa", "aa", "AA"];
    expect(() => read(cells)).toThrow(/labelCase: "keep"/);
    expect(read(cells, { labelCase: "keep" }).labels).toHaveLength(3);
    expect(read(cells, { labelCase: "merge" }).labels).toEqual(["AA"]);
    expect(open({ v: cells, w: cells.map(() => "x") }).rows({ variables: ["w"] }).codes).toHaveLength(1);
  });

  test.each([
    [["F", "M", "NA"], {}, null],
    [["YES", "NO", "NA"], {}, null],
    [["NO", "NO", "NA"], {}, null],
    [["red", "blue", "NA"], {}, null],
    [["EMEA", "APAC", "NA"], {}, "NA"],
    [["EMEA", "APAC", "NA"], { na: "NA" }, null],
    [["red", "blue", "NA"], { na: "" }, "NA"],
    [["red", "blue", "-99"], { na: "-98,-99" }, null],
  ])("in %j with %j, the last is %j", (cells, options, last) => expect(read(cells, options).rows[2]).toBe(last));

  test.each([
    [
      ["yes", null, "no"],
      ["no", "yes", null],
    ],
    [
      ["item 10", "item 2"],
      ["item 2", "item 10"],
    ],
    [
      ["1", "-1", "0.25", "-2", "0.5"],
      ["-2", "-1", "0.25", "0.5", "1"],
    ],
  ])("%j is ordered %j", (cells, order) => expect(read(cells).labels).toEqual(order));
});

test.each([
  ["identifier", range(50).map((i) => `R_${i}`)],
  ["identifier", range(50).map((i) => i + 1)],
  ["identifier", range(50).map((i) => 3292879998 - 977 * i)],
  ["number", range(50).map((i) => 100 + i * i)],
  ["number", range(50).map((i) => (i ? 18 + (i % 20) : "refused"))],
  ["text", range(50).map((i) => `what I think, part ${i % 40}`)],
  ["text", range(50).map((i) => (i < 4 ? `other${i}` : null))],
  ["text", range(40).map((i) => (i === 3 ? "call me later" : null))],
  ["identifier", range(200).map((i) => (i < 3 ? `jo${i % 2}@example.org` : null))],
  ["timestamp", range(50).map((i) => `5/10/18 4:${10 + (i % 20)}`)],
  ["timestamp", range(50).map((i) => `${1 + (i % 20)} Mar 2024`)],
  ["categorical", range(50).map((i) => `2024-0${1 + (i % 3)}-01`)],
  ["categorical", range(50).map((i) => i % 12)],
  ["categorical", range(50).map((i) => (i % 2 ? "ticked" : null))],
  ["constant", range(50).map(() => "x")],
  ["empty", range(50).map(() => null)],
])("case %#: a column of kind %s", (kind, cells) => expect(read(cells).kind).toBe(kind));

describe("preparing", () => {
  test("quantile bins hold equal shares, in their own order", () => {
    const { labels, counts } = read(
      range(100).map((i) => i + 1),
      { bin: "v=4" },
    );
    expect(labels).toEqual(["under 26", "26 to under 51", "51 to under 76", "76 or more"]);
    expect([...counts]).toEqual([25, 25, 25, 25]);
  });

  test("ties leave fewer bins, and say so", () =>
    expect(read([0, 0, 0, 0, 0, 0, 0, 5], { bin: "v=4" }).notes).toMatch(/2 groups, not 4/));

  test("a value at a cut starts its interval", () => {
    expect(read([24.9, 25, 45, null], { bin: "v=25,45" }).rows).toEqual([
      "under 25",
      "25 to under 45",
      "45 or more",
      null,
    ]);
    expect(read([1, 9], { bin: { v: [4] } }).rows).toEqual(["under 4", "4 or more"]);
  });

  test("rare categories are lumped, but missing answers are not", () => {
    expect(read([...range(47).map(() => "big"), "x", "y", null], { lump: 0.05 }).labels).toEqual([
      "big",
      "Other (rare)",
      null,
    ]);
  });

  test("recodes and orders match labels as the file's own match", () => {
    const { labels, rows } = read(["Small", "XL", "Large", "?"], {
      recode: { v: { xl: "Large", "?": null } },
      order: { v: ["small", "medium", "large"] },
    });
    expect([labels, rows]).toEqual([
      ["Small", "Large", null],
      ["Small", "Large", "Large", null],
    ]);
  });

  test("a recode that changes nothing is noted", () =>
    expect(read(["North", "South"], { recode: { v: { Nort: "N" } } }).notes).toMatch(/"Nort"/));

  test("a recode of answers that a filter has left out is not", () => {
    const source = open({ v: ["North", "South"], w: ["a", "b"] }, { recode: { v: { North: "N" } }, where: "w=b" });
    source.rows({ variables: ["v"] });
    expect(source.notes().map(({ code }) => code)).toEqual(["rows-filtered"]);
  });

  test.each([
    [["Tea;Milk, whole", "milk, whole", "Tea", null], "Milk, whole"],
    [["Tea, Books, magazines", "Books, magazines", "Tea", null], "Books, magazines"],
    [["Tea, Also, often", "Also, often", "Tea", null], "Also, often"],
    [["Tea, Juice (apple, pear)", "Juice (apple, pear)", "Tea", null], "Juice (apple, pear)"],
  ])("%j splits into yes/no variables", (cells, option) => {
    const { names } = open({ v: cells }, { split: "v" });
    expect(names.map((name) => name.toLowerCase())).toEqual([`v: ${option.toLowerCase()}`, "v: tea"]);
    expect(names.map((name) => read(cells, { split: "v" }, name).rows)).toEqual([
      ["yes", "yes", "no", null],
      ["yes", "no", "yes", null],
    ]);
  });

  test.each([
    ["v=North", [1, 4]],
    ["v=north,SOUTH", [1, 2, 4]],
    ["v!=North", [2, 3, 5]],
    ["v=", [5]],
    ["v=East, far", [3]],
  ])("--where %s keeps rows %j", (where, rows) => {
    expect([
      ...open({ v: ["North", "South", "East, far", "North", null] }, { where }).rows({ variables: [] }).rowNumbers,
    ]).toEqual(rows);
  });

  test("a filter does not change what NA means", () =>
    expect(read(["EMEA", "APAC", "NA"], { where: "v=NA" }).labels).toEqual(["NA"]));

  test("options that share an opening, and lists of codes, are split rightly", () => {
    expect(open({ v: ["Yes, often", "Yes, sometimes, No", "No"] }, { split: "v" }).names).toEqual([
      "v: No",
      "v: Yes, often",
      "v: Yes, sometimes",
    ]);
    expect(open({ v: ["1,101", "2,101,102"] }, { split: "v" }).names).toEqual(["v: 1", "v: 2", "v: 101", "v: 102"]);
  });

  test.each([{ recode: { v: { "b;c": null } } }, { split: ["v"] }])(
    "a filter keeps its rows under a later %j",
    (changes) => {
      const source = open({ v: ["a", "b;c", "b", "c"] }, { where: "v=b*" }).refine(changes);
      expect([...source.rows({ variables: [] }).rowNumbers]).toEqual([2, 3]);
    },
  );

  test("bins are cut among the rows that are kept", () => {
    const source = open({ age: [1, 2, 3, 4, 90, 99], group: [..."aaaabb"] }, { where: "group=a", bin: "age=2" });
    expect(source.variables(["age"])[0].recipe.cuts).toEqual([3]);
  });

  test.each([
    [{ where: "v=Nort" }, /Did you mean "north"/i],
    [{ where: ["v=North", "v=South"] }, /No row is left.*VAR=a,b/],
    [{ bin: "v=4" }, /holds "North"/],
    [{ bin: "v=65,25" }, /rising cuts/],
    [{ recode: { v: ["a"] } }, /must map each old label/],
  ])("%j is refused", (options, message) => expect(() => read(["North", "South"], options)).toThrow(message));
});

describe("counts and weights", () => {
  const columns = { v: [..."aabc"], n: [2, 1, 3, 0], w: [0.5, 2, 1, 9] };

  test("a cell holds its weight, its cases and its squared weights; a row that counts for nothing is left out", () => {
    const source = open(columns, { count: "n", weight: "w" });
    const { weights, cases, squares } = source.count({ rows: ["v"], columns: ["v"], moments: true });
    expect([weights, cases, squares].map((sums) => [...sums])).toEqual([
      [3, 0, 0, 3],
      [3, 0, 0, 3],
      [4.5, 0, 0, 3],
    ]);
    expect(source.totals()).toEqual({ rows: 3, cases: 6, weight: 6, effectiveSize: 36 / 7.5 });
    expect(source.notes()[0].message).toMatch(/1 row/);
  });

  test("a file's own weight is used, unless it is turned off", () => {
    const table = { ...toTable(columns), weight: "w" };
    expect([tableSource(table).totals().weight, tableSource(table, { unweighted: true }).totals().weight]).toEqual([
      12.5, 4,
    ]);
  });

  test.each([
    [-1, /row 2, column "w", the weight "-1" is negative/],
    [1e60, /is outside the range from 1e-50 to 1e50/],
    ["heavy", /"heavy" is not a number/],
  ])("the weight %j is refused", (weight, message) =>
    expect(() => open({ w: [1, weight] }, { weight: "w" })).toThrow(message),
  );
});

test("a file's order of a nominal variable's labels is kept, and is an order of size only for a scale", () => {
  const variableOf = (labels) => {
    const column = { name: "v", labels, codes: Uint8Array.of(0, 1, 2), ordered: true, level: "nominal" };
    return tableSource({ rowCount: 3, columns: [column] }).variables(["v"])[0];
  };
  expect(variableOf(["Tram", "Bus", "Foot"])).toMatchObject({ labels: ["Tram", "Bus", "Foot"], ordered: false });
  expect(variableOf(["Never", "Sometimes", "Always"]).ordered).toBe(true);
});
