// The expected values are from R, by tooling/oracle/further-tests.R.
import { describe, expect, test } from "vitest";
import { chisqAnalysis, crosstab, paired, screen } from "../src/index.js";
import { clustered, codesOf, DESIGN, expectNear, field, fromR, rowsOf, run, wordsOf } from "./support.js";

const expected = fromR("further-tests");
const summaryOf = async (options, data = clustered) => (await run(chisqAnalysis, data, options)).summary;

describe("ordered answers", () => {
  const { gamma, tauB, trendPValue, weightedGamma, designTrend } = expected.ordinal;
  const sides = { rows: "age", columns: "rating" };

  test("chisq and screen add gamma, tau-b and the trend test, without an answer that is off the scale", async () => {
    const data = { ...clustered, rating: clustered.rating.map((answer) => answer ?? "Don't know") };
    for (const found of [await summaryOf(sides, data), screen(data, { vars: "age,rating" }).tables.pairs[0]])
      expectNear([found.gamma, found.tauB, found.trendPValue], [gamma, tauB, trendPValue]);
  });

  test("under a design", async () => {
    const found = await summaryOf({ ...sides, ...DESIGN });
    expectNear([found.gamma, found.trendPValue], [weightedGamma, designTrend], 1e-8);
  });

  test("names and codes have no order, unless they are said to", async () => {
    expect((await summaryOf({ rows: "stratum", columns: "age" })).gamma).toBeNull();
    expect((await summaryOf({ rows: "stratum", columns: "age", ordered: true })).gamma).toBeTypeOf("number");
  });
});

describe("within groups", () => {
  const options = { rows: "before", columns: "tea", control: "age" };
  const oddsOf = (found) => [found.commonOddsRatio, found.commonOddsRatioLow, found.commonOddsRatioHigh];

  test("Mantel-Haenszel equals mantelhaen.test", async () => {
    const found = await summaryOf(options);
    expect(found).toMatchObject({ test: "mantel-haenszel", reverses: false });
    expectNear([found.pValue, ...oddsOf(found)], [expected.control.pValue, ...expected.control.odds]);
    expectNear((await summaryOf({ rows: "age", columns: "rating", control: "sex" })).pValue, expected.control.general);
  });

  test("under a design", async () => {
    const found = await summaryOf({ ...options, ...DESIGN });
    expectNear([found.pValue, ...oddsOf(found)], [expected.control.designPValue, ...expected.control.designOdds], 1e-6);
  });

  test("a link that reverses is named (the kidney stones of Charig and others, 1986)", async () => {
    const stones = {
      size: ["small", "small", "small", "small", "large", "large", "large", "large"],
      surgery: ["open", "open", "keyhole", "keyhole", "open", "open", "keyhole", "keyhole"],
      cured: ["yes", "no", "yes", "no", "yes", "no", "yes", "no"],
      n: [81, 6, 234, 36, 192, 71, 55, 25],
    };
    const result = await run(chisqAnalysis, stones, { rows: "surgery", columns: "cured", control: "size", count: "n" });
    expect(field(result.tables.controlGroups, "direction")).toEqual(["opposite", "opposite"]);
    expect(codesOf(result)).toEqual(["link-reverses"]);
    expect(wordsOf(chisqAnalysis, result)).toContain("The link reverses");
  });
});

describe("paired answers", () => {
  test.each([
    ["mcnemar", "mcnemar", clustered, { vars: "before,after" }],
    [
      "exact",
      "mcnemar-exact",
      [
        [20, 3],
        [11, 9],
      ],
      {},
    ],
    ["cochran", "cochran-q", clustered, { vars: "before:later" }],
    ["homogeneity", "marginal-homogeneity", expected.paired.ageTable, {}],
    ["design", "mcnemar", clustered, { vars: "before,after", ...DESIGN }],
  ])("%s", (name, chosen, data, options) => {
    const { summary } = paired(data, options);
    expect(summary.test).toBe(chosen);
    expectNear(summary.pValue, expected.paired[name], 1e-8);
  });

  test("three questions are compared in pairs too, and unlike questions are refused", () => {
    expectNear(paired(clustered, { vars: "before:later" }).tables.pairs[0].pValue, expected.paired.mcnemar);
    expect(() => paired(clustered, { vars: "before,age" })).toThrow("no answer in common");
  });
});

describe("a multi-select as a side", () => {
  const boxes = "tea,coffee,juice";

  test.each([
    ["simple", { rows: boxes, columns: "age" }],
    ["design", { rows: "age", columns: boxes, ...DESIGN }],
    ["both", { rows: boxes, columns: "before,after", ...DESIGN }],
  ])("the test allows for several ticks: %s", async (name, options) => {
    const { chiSquare, pValue } = await summaryOf(options);
    expectNear([chiSquare, pValue], [expected.ticks[name].chiSquare, expected.ticks[name].pValue], 1e-6);
  });

  test("a question goes by its name, and each box has its own test", async () => {
    const question = {
      name: "Drinks",
      type: "multi-select",
      columns: boxes.split(","),
      items: ["T", "C", "J"],
      ticks: ["yes", "yes", "yes"],
    };
    const { tables } = await run(
      chisqAnalysis,
      clustered,
      { rows: "Drinks", columns: "age" },
      { questions: [question] },
    );
    expect(field(tables.items, "row")).toEqual(["T", "C", "J"]);
    expectNear(field(tables.items, "pValue"), expected.ticks.items);
  });

  test("asking the same box twice adds no evidence", async () => {
    const twice = { ...clustered, tea2: clustered.tea, coffee2: clustered.coffee, juice2: clustered.juice };
    expectNear(
      (await summaryOf({ rows: `${boxes},*2`, columns: "age" }, twice)).pValue,
      expected.ticks.simple.pValue,
      1e-6,
    );
  });

  test("a crosstab counts ticks, and its shares are of people", () => {
    const women = rowsOf(clustered).filter(({ sex }) => sex === "f");
    const { summary, tables } = crosstab(clustered, { rows: boxes, columns: "sex", closure: "column" });
    expect(summary.n).toBe(clustered.sex.length);
    expectNear(tables.crosstab.columns.f[0], women.filter(({ tea }) => tea === "yes").length / women.length);
    expect(() => crosstab(clustered, { rows: "tea,age", columns: "sex" })).toThrow('"age" is no tick box');
  });
});

describe("a grid as a table", () => {
  const { tea, coffee, juice, before, rating } = clustered;
  const count = (answers, ...wanted) => answers.filter((answer) => wanted.includes(answer)).length;

  test.each([
    (brand, quality) => `Q5 Which fit? - ${brand} - ${quality}`,
    (brand, quality) => `image_${brand}_${quality}`,
    (brand, quality) => `Rate the brand [${brand}][${quality}]`,
  ])("boxes named in two parts (%#)", (name) => {
    const data = {
      [name("Acme", "cheap")]: tea,
      [name("Acme", "fun")]: coffee,
      [name("Bolt", "cheap")]: juice,
      [name("Bolt", "fun")]: before,
    };
    const { columns } = crosstab(data, { grid: "*" }).tables.crosstab;
    expect(columns.label).toEqual(["Acme", "Bolt"]);
    expect([...columns.fun]).toEqual([count(coffee, "yes"), count(before, "yes")]);
  });

  test("ratings count their top two, and columns of single choices are stacked", () => {
    const rated = { "A - x": rating, "A - y": rating, "B - x": rating, "B - y": rating };
    expect(crosstab(rated, { grid: "*" }).tables.crosstab.columns.x[0]).toBe(count(rating, "Good", "Excellent"));
    const chosen = { "Which is cheap?": ["Acme", "Acme", "Bolt"], "Which is fun?": ["Bolt", "Bolt", "Don't know"] };
    expect(crosstab(chosen, { grid: "*" }).tables.crosstab.columns).toEqual({
      label: ["cheap", "fun"],
      Acme: Float64Array.of(2, 0),
      Bolt: Float64Array.of(1, 2),
    });
  });
});
