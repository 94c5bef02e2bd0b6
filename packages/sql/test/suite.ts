// What every engine must do. The expected values are those of the table in memory, which is tested against R.
import { mcaAnalysis } from "@chimap/core";
import { tableSource } from "@chimap/plugin";
import { analyseSurvey } from "@chimap/survey";
import { finiteOrNull, parseNumber, toRecords } from "@chimap/table";
import { beforeAll, describe, expect, test } from "vitest";
import { parseNumberSql } from "../src/numbers.js";
import { BOXES, LARGE, MANY, ODD, ODD_NAMES, SURVEY } from "./data.js";
import { analysisNamed, comparable, expectClose, inMemory, parquetOf, settingsOf, through } from "./helpers.js";

const VARS = ["region,owns,size,drink"];
const TARGETS = {
  "risk*member": { "good*true": 0.2, "good*false": 0.3, "bad*true": 0.2, "bad*false": 0.3 },
  owns: { yes: 0.6, no: 0.4 },
};
const aliased = (names) => names.map((name, j) => `c${j} AS "${name.replaceAll('"', '""')}"`).join(", ");

/**
 * `load` makes a Parquet file a table, and gives its name. `connect` opens that table, or with `select`, a query.
 * `run` gives the records of any query.
 */
export function engineSuite({ engine, dialect, ordered, load, connect, run }) {
  async function dataOf(select) {
    const file = await parquetOf(select);
    const from = await load(file);
    return { ...file, from, connection: await connect({ ...file, from }) };
  }
  async function expectSame(data, name, options, isOrdered = ordered) {
    const expected = await inMemory(data.table, name, options);
    expectClose(comparable(await through(data.connection, name, options), isOrdered), comparable(expected, isOrdered));
    return expected;
  }
  let survey;
  beforeAll(async () => void (survey = await dataOf(SURVEY)));

  describe("the answers are those of the table in memory", () => {
    test("tick boxes and a single choice spread over columns are read as in memory", async () => {
      const data = await dataOf(BOXES);
      const { tables, model } = await expectSame(data, "mca", { id: "id" });
      const counts = tables.categories.map(({ variable, label, count }) => `${variable}=${label} ${count}`);
      expect(counts).toEqual(expect.arrayContaining(["go: bus=no 50", "go: car=null 100", "age=young 120"]));
      await expectSame(data, "apply", { model });
    });

    test('text under "Other" fills an empty single choice as in memory', async () => {
      const data = await dataOf(`SELECT 'r' || i AS id, CASE WHEN i % 10 > 1 THEN ['bus', 'car'][1 + i % 2] END AS go,
        CASE WHEN i % 10 = 0 THEN 'my own way ' || i END AS "other", i % 7 % 3 AS shop FROM range(300) t(i)`);
      const { tables, model } = await expectSame(data, "mca", { id: "id", vars: "go,shop" });
      const counts = tables.categories.map(({ variable, label, count }) => `${variable}=${label} ${count}`);
      expect(counts).toEqual(expect.arrayContaining(["go=bus 120", "go=Other 30", "go=null 30"]));
      await expectSame(data, "apply", { model });
    });

    test("an option in one row that counts many is no write-in", async () => {
      const data =
        await dataOf(`SELECT 'r' || i AS id, CASE WHEN i = 0 THEN 'bus;tram' ELSE ['bus', 'car', 'bus;car'][1 + i % 3] END AS travel,
        i % 2 AS owns, 5 AS people FROM range(60) t(i)`);
      const options = { id: "id", vars: "travel*,owns", split: "travel", count: "people" };
      const { tables } = await expectSame(data, "mca", options);
      expect(tables.variables.map(({ variable }) => variable)).toContain("travel: tram");
    });

    test.each([
      ["mca", { id: "id" }],
      [
        "mca",
        { id: "id", vars: VARS, weight: "w", count: "people", sup: "risk", supNumeric: "age,spelled", color: "risk" },
      ],
      [
        "mca",
        { id: "id", vars: [...VARS, "age"], bin: "age=4", where: ["size!=small", "member=true"], missing: "drop" },
      ],
      [
        "mca",
        {
          id: "id",
          vars: [...VARS, "travel*"],
          split: "travel",
          lump: 0.15,
          recode: { size: { small: null } },
          missing: "passive",
        },
      ],
      ["famd", { id: "id", vars: VARS, numeric: "age,spelled", supNumeric: "children", sup: "risk", weight: "w" }],
      ["mfa", { id: "id", group: ["a=region,owns,age", "b=size,drink"], count: "people" }],
      ["mca", { id: "id", vars: VARS, class: "risk=bad", variableWeight: "size=2" }],
      ["ca", { rows: "region", columns: "drink", count: "people" }],
      ["chisq", { rows: "size", columns: "owns", weight: "spelled" }],
      ["screen", { vars: VARS, against: "risk,size", weight: "w", count: "people" }],
      ["profile", { by: "risk", vars: VARS, labelCase: "keep", na: "West" }],
      ["chisq", { rows: "size", columns: "drink", weight: "w", strata: "wave", psu: "price", where: "member=true" }],
      ["screen", { vars: VARS, strata: "wave", count: "people" }],
      ["profile", { by: "risk", vars: VARS, weight: "w", count: "people", psu: "started" }],
      ["chisq", { rows: "travel", columns: "size", split: "travel", weight: "w", strata: "wave", psu: "price" }],
      ["chisq", { rows: "risk", columns: "member", control: "size", count: "people", psu: "started" }],
      ["ca", { rows: "region", columns: "drink", wave: "wave" }],
      ["weight", { id: "id", weight: "w", count: "people", targets: TARGETS, trim: "0.2,2.5" }],
      ["screen", { vars: VARS, targets: TARGETS, where: "member=true" }],
      ["screen", { vars: VARS, bin: "age=30,50", where: "age=under 30,50 or more" }],
      [
        "toplines",
        {
          vars: "size,owns,age",
          by: "risk>member",
          wave: "wave",
          weight: "w",
          strata: "started",
          psu: "price",
          surveyRules: false,
        },
      ],
      ["burt", { vars: "member,children,dose,share,price,wave,started" }],
    ])("%s %j", async (name, options) => void (await expectSame(survey, name, options)));

    test.each(["kmodes", "hcpc"])("%s", async (name) => {
      const options = { id: "id", vars: VARS, k: 3, sup: "risk", count: "people", tables: "clusters,individuals" };
      const [found, expected] = [
        await through(survey.connection, name, options),
        await inMemory(survey.table, name, options),
      ].map((result) => comparable(result, ordered));
      expectClose(
        [found.summary, found.model, found.tables.individuals],
        [expected.summary, expected.model, expected.tables.individuals],
      );
    });

    test("with more pairs of blocks than grouping sets take", async () => {
      await expectSame(await dataOf(MANY), "mca", { tables: "categories" });
    });

    test("a ready crosstab", async () => {
      const data = await dataOf(
        "SELECT * FROM (VALUES ('a', 10, 3, 4), ('b', 2, 9, 5), ('c', 4, 4, 12)) t(name, x, y, z)",
      );
      await expectSame(data, "ca", {});
    });

    test("quotes, backslashes, comments, other scripts, and names that differ only in case", async () => {
      const { table, ...odd } = await dataOf(ODD);
      const data = {
        table: { ...table, columns: table.columns.map((column, j) => ({ ...column, name: ODD_NAMES[j] })) },
        connection: await connect({ select: `SELECT ${aliased(ODD_NAMES)} FROM ${odd.from} -- a comment` }),
      };
      const { tables } = await expectSame(data, "mca", { tables: "categories", where: `how!=back\\slash\\` });
      expect(new Set(tables.categories.map(({ variable }) => variable))).toEqual(new Set(ODD_NAMES));
    });
  });

  describe("bad input", () => {
    const changed = (list) => connect({ select: `SELECT region, size, ${list} FROM ${survey.from};` });

    test.each([
      ["w - 1 AS w", /the weight "-[\d.]+" is negative/],
      ["CASE WHEN id = 'r1300' THEN 'heavy' ELSE '1.5' END AS w", /the weight "heavy" is not a number/],
      ["0 AS w", /No row is left/],
    ])("weights of %s are refused", async (list, message) => {
      await expect(through(await changed(list), "mca", { weight: "w" })).rejects.toThrow(message);
    });

    test("numbers in text are read as parseNumber reads them", async () => {
      const texts = [
        "€ 30",
        "30€",
        "-$4",
        "−3",
        "1\u00a0204.5",
        "1.204,5",
        "12,34,567",
        "1E3",
        ".5",
        "5.",
        "1c",
        "1}",
        "0x1",
        "1_0",
        "inf",
        "1e999",
        "１２．５",
      ];
      const values = texts.map((text, i) => `(${i}, '${text}')`);
      const [point, comma] = [".", ","].map((mark) => parseNumberSql(dialect, "x", mark));
      expect(
        await run(`SELECT ${point} AS point, ${comma} AS comma FROM (VALUES ${values}) AS t(i, x) ORDER BY i`),
      ).toEqual(
        texts.map((text) => ({
          point: finiteOrNull(parseNumber(text, ".")),
          comma: finiteOrNull(parseNumber(text, ",")),
        })),
      );
    });

    test("an error in the engine is an input error that says why", async () => {
      const failure = await through(await changed("CAST(drink AS INTEGER) AS n"), "mca").catch((error) => error);
      expect(failure).toMatchObject({
        name: "InputError",
        code: "engine-failed",
        message: expect.stringMatching(/cast|convert/i),
      });
    });

    test("a value that appears between the scans stops the count", async () => {
      const connection = await changed("CAST(random() AS VARCHAR) AS fresh");
      await expect(through(connection, "chisq", { rows: "size", columns: "fresh" })).rejects.toThrow(
        /changed between two scans/,
      );
    });

    test("a query is only a SELECT", async () => {
      await expect(connect({ select: "CREATE TABLE made AS SELECT 1 AS x" })).rejects.toMatchObject({
        name: "InputError",
      });
    });
  });

  describe("large data", () => {
    let large;
    beforeAll(async () => void (large = await dataOf(LARGE)));

    test("measurements are weighted, binned and summed exactly, without being fetched", async () => {
      const options = {
        vars: "a,b,c,income",
        bin: ["income=7", "spend=1000,500000.5"],
        sup: "spend",
        weight: "w",
        dims: 2,
        tables: "categories",
      };
      await expectSame(large, "mca", options);
      await expectSame(large, "mca", {
        vars: "a,b,spend",
        bin: "spend=3",
        missing: "drop",
        supNumeric: "income",
        dims: 2,
        tables: "variables",
      });
      const [income] = await (await large.connection.source()).variables(["income"]);
      expect(income.labels.length).toBeLessThanOrEqual(30_000);
    });

    test("active numbers are multiplied, and a classifier's patterns counted, without the rows being fetched", async () => {
      await expectSame(large, "famd", {
        vars: "a,b",
        numeric: "income,spend",
        weight: "w",
        dims: 2,
        tables: "variables",
      });
      const options = { vars: "a,b", target: "c", folds: 2 };
      const [found, expected] = [
        await through(large.connection, "classify", options),
        await inMemory(large.table, "classify", options),
      ];
      expectClose(
        [found.summary, found.model, found.tables.drivers],
        [expected.summary, expected.model, expected.tables.drivers],
      );
    });

    test("columns with very many values get their kinds, and are refused as categories", async () => {
      const source = await large.connection.source(settingsOf({}));
      const kinds = (await source.variables(["id", "a", "income", "spend"])).map(({ kind }) => kind);
      expect(kinds).toEqual(["identifier", "categorical", "number", "number"]);
      await expect(source.count({ rows: ["person"], columns: ["a"] })).rejects.toThrow(
        /"person" has over 20,000 distinct values/,
      );
    });

    test("a sample is seeded, even-handed, and the same for scores, groups and rows", async () => {
      const { tables, notes } = await through(large.connection, "mca", { vars: "a,b,c", color: "a", id: "id" });
      const rows = toRecords(tables.individuals);
      expect(new Set(rows.map(({ id }) => id)).size).toBe(10_000);
      expect(notes.map(({ code }) => code)).toContain("rows-sampled");
      const all = new Map(
        toRecords((await inMemory(large.table, "mca", { vars: "a,b,c", color: "a", id: "id" })).tables.individuals).map(
          (row) => [row.id, row],
        ),
      );
      const facts = ({ group, dim1, row }) => ({ group, dim1, row: ordered ? row : undefined });
      expectClose(
        rows.map(facts),
        rows.map(({ id }) => facts(all.get(id))),
      );

      // With twelve distinct rows, a sample that went by content alone would take all of a kind or none.
      const source = await (await connect({ select: `SELECT a, b, c FROM ${large.from}` })).source();
      const sample = async (seed) => (await source.rows({ variables: ["c", "a"], sample: { size: 2000, seed } })).codes;
      const [first, again, other] = [await sample(1), await sample(1), await sample(2)];
      expect(again).toEqual(first);
      expect(other).not.toEqual(first);
      // 2 in 11 are late, and 70 is four standard deviations.
      expect(Math.abs(first[0].filter((code) => code === 1).length - 364)).toBeLessThan(70);
    });

    test("k-modes finishes on every row", async () => {
      const options = { vars: "a,b,c", k: 2, tables: "clusters" };
      const { summary, model, tables } = await through(large.connection, "kmodes", options);
      const assigned = toRecords((await inMemory(large.table, "apply", { model })).tables.individuals);
      expect(summary.n).toBe(110_000);
      expect(tables.clusters.map(({ size }) => size)).toEqual(
        [1, 2].map((k) => assigned.filter(({ cluster }) => cluster === k).length),
      );
    });

    test("work that needs every row is refused, and all scores come when asked for", async () => {
      await expect(through(large.connection, "mca", { vars: "a,b", ellipses: true })).rejects.toThrow(
        /rows themselves/,
      );
      const source = await large.connection.source({}, { all: true });
      const request = { variables: ["a"], scores: [{ constant: 1, values: [0, 10, 100] }] };
      const [found, expected] = [await source.score(request), tableSource(large.table).score(request)];
      expect(found.scores[0].toSorted().join()).toBe(expected.scores[0].toSorted().join());
    });
  });

  test.each(["size=tiny", "size=small"])("apply chooses the small rows by %s", async (where) => {
    const { model } = await inMemory(survey.table, "mca", { vars: VARS, recode: { size: { small: "tiny" } } });
    const { summary } = await through(survey.connection, "apply", { model, where });
    expect(summary.n).toBe((await inMemory(survey.table, "mca", { vars: VARS, where: "size=small" })).summary.n);
  });

  describe("a printed query gives what apply gives", () => {
    const queryOf = (model, from, options = {}) =>
      engine.writeQuery(analysisNamed(model.analysis).scoring(model), { from, unseen: "error", ...options });

    async function expectApplied(model, data, options = {}, key = "id") {
      const byKey = (rows) => rows.toSorted((a, b) => (a[key] < b[key] ? -1 : 1));
      const found = byKey(await run(await queryOf(model, data.from, options)));
      const expected = byKey(
        toRecords((await inMemory(data.table, "apply", { model, ...options })).tables.individuals),
      );
      const isCa = (model.map ?? model).analysis === "ca";
      const fields = Object.keys(expected[0]).filter(
        (field) => field === key || !(isCa ? /^(row|id|label|cos2)/ : /^row$/).test(field),
      );
      const cut = (rows) => rows.map((row) => Object.fromEntries(fields.map((field) => [field, row[field]])));
      expectClose(cut(found), cut(expected));
    }

    const prepared = {
      vars: [...VARS, "travel*,age,dose,price,member,wave"],
      split: "travel",
      bin: "age=3",
      lump: 0.15,
      recode: { size: { small: "tiny" } },
    };
    test.each([
      ["mca", { ...prepared, where: "risk=good" }],
      ["mca", { vars: VARS, missing: "drop", count: "people" }],
      ["famd", { vars: VARS, numeric: "age,spelled" }],
      ["mfa", { group: ["a=region,owns,age", "b=size,drink"] }],
      ["classify", { vars: VARS, target: "risk", missing: "passive" }],
      ["classify", { vars: "region,owns,drink", target: "size" }],
      ["kmodes", { vars: VARS, k: 4 }],
      ["hcpc", { vars: VARS, k: 3 }],
    ])("%s %j", async (name, options) => {
      await expectApplied((await inMemory(survey.table, name, { id: "id", ...options })).model, survey);
    });

    test("ca and hcpc of a two-way table, from records and from a crosstab", async () => {
      const { model } = await inMemory(survey.table, "ca", {
        rows: "size",
        columns: "region",
        weight: "w",
        supColumns: "West",
      });
      await expectApplied(model, survey, {}, "label");
      const crosstab = await dataOf(
        "SELECT 'r' || i AS id, 1 + i * i % 7 AS x, CAST(2.25 + i % 3 * 5 AS DOUBLE) AS y, CAST(i * 1.5 AS DOUBLE) AS z FROM range(9) t(i)",
      );
      for (const [name, options] of [
        ["ca", {}],
        ["hcpc", { layout: "crosstab", k: 3 }],
      ])
        await expectApplied((await inMemory(crosstab.table, name, options)).model, crosstab, { id: "id" });
    });

    test("with tick boxes, and a single choice spread over columns", async () => {
      const data = await dataOf(BOXES);
      await expectApplied((await inMemory(data.table, "mca", { id: "id" })).model, data);
    });

    test.each([
      [
        "options that end in a full stop",
        "split",
        "['By bus.;On foot.', 'On foot.;By car.', 'By bus.', 'By car.'][1 + i % 4]",
      ],
      [
        "write-ins",
        "besides",
        "CASE WHEN i < 3 THEN 'bus;my way ' || i ELSE ['bus', 'car (a; b)', 'bus;car (a; b)'][1 + i % 3] END",
      ],
      ["quotes", "quoted", `['["bus", "car"]', '["car", "tram"]', '["bus"]', '["tram"]'][1 + i % 4]`],
      ["a ranking", "ranked", "['bus;car;tram', 'car;tram;bus', 'tram;bus;car', 'car;bus;tram'][1 + i % 4]"],
    ])("with a list that has %s", async (_, field, cell) => {
      const data = await dataOf(`SELECT 'r' || i AS id, ${cell} AS go, i % 7 % 3 AS shop FROM range(120) t(i)`);
      const { model } = analyseSurvey(mcaAnalysis, data.table, { id: "id", rare: 0, clean: true });
      expect(JSON.stringify({ ...model, plan: undefined })).toContain(`"${field}":`);
      await expectApplied(model, data);
    });

    test("with a question that two branches of a form ask", async () => {
      const data =
        await dataOf(`SELECT 'r' || i AS id, ['Never', 'Sometimes', 'Often'][1 + i % 7 % 3] AS "how often do you walk?",
        ['Yes', 'No'][1 + i % 5 % 2] AS "do you own a bike?",
        CASE WHEN i % 3 > 0 THEN ['bus', 'car'][1 + i % 2] END AS "how do you get to work?",
        CASE WHEN i % 3 = 0 THEN ['bus', 'car'][1 + i % 2] END AS "how do you get to work? (2)" FROM range(120) t(i)`);
      const { model } = analyseSurvey(mcaAnalysis, data.table, { id: "id", rare: 0, clean: true });
      expect(JSON.stringify({ ...model, plan: undefined })).toContain('"branches":');
      await expectApplied(model, data);
      await expectSame(data, "apply", { model });
    });

    test("with what people named first and second", async () => {
      const data =
        await dataOf(`SELECT 'r' || i AS id, ['Never', 'Sometimes', 'Often'][1 + i % 7 % 3] AS "how often do you walk?",
        ['Yes', 'No'][1 + i % 5 % 2] AS "do you own a bike?", ['bus', 'car', 'tram'][1 + i % 3] AS "ways - mention 1",
        CASE WHEN i % 4 = 0 THEN ['car', 'tram', 'bus'][1 + i % 3] END AS "ways - mention 2" FROM range(120) t(i)`);
      const { model } = analyseSurvey(mcaAnalysis, data.table, { id: "id", rare: 0, clean: true });
      expect(JSON.stringify({ ...model, plan: undefined })).toContain('"mentions":');
      await expectApplied(model, data);
      await expectSame(data, "apply", { model });
    });

    test("with odd labels", async () => {
      const data = await dataOf(`SELECT 'r' || row_number() OVER () AS id, * FROM (${ODD})`);
      await expectApplied((await inMemory(data.table, "kmodes", { id: "id", k: 3 })).model, data);
    });

    test("an unseen category stops it, unless it is to add nothing", async () => {
      const { model } = await inMemory(survey.table, "mca", { id: "id", vars: VARS });
      const data = await dataOf(
        `SELECT * REPLACE (CASE WHEN id = 'r1007' THEN 'Mars' ELSE region END AS region) FROM (${SURVEY})`,
      );
      await expect(run(await queryOf(model, data.from))).rejects.toThrow(
        /"region" has an answer that the model has not seen: Mars/,
      );
      await expectApplied(model, data, { unseen: "missing" });
    });
  });
}
