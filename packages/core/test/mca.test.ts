import { createRandom } from "@chimap/numeric";
import { range, sum } from "@chimap/table";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ca, mca, reconstruct, toRecords } from "../src/index.js";
import { credit, expectClose, expectTables, hasDistinctAxes, noteCodes, readJson } from "./helpers.js";

// From FactoMineR's MCA() and ca's mjca(): tooling/oracle/core.R.
const r = readJson("expected/mca.json");
const vars = ["checking", "history", "purpose", "savings", "property", "housing"];
const described = { vars, sup: "risk,job", supNumeric: "age", dims: 3 };
const withGaps = credit.map((row, i) => ((i + 1) % 7 ? row : { ...row, savings: null }));

describe("against R", () => {
  test("with supplementary categories and a number", () => expectTables(mca(credit, described), r.plain));
  test("with weights and missing answers", () =>
    expectTables(mca(withGaps, { ...described, weight: "months" }), r.weighted));
  test("adjusted shares, whatever the number of axes kept", () =>
    expectTables(mca(credit, { vars, dims: 1 }), r.adjusted));
  test("the Burt method", () => expectTables(mca(credit, { vars, method: "burt" }), r.burt));

  test("specific MCA", () => {
    const result = mca(credit, { vars, passive: ["purpose=retraining", "*=none or unknown"] });
    expectTables(result, r.specific);
    expect(result.tables.dimensions[0].greenacreShare).toBeNull();
  });

  test("the joint method", () => {
    const result = mca(credit, { vars, method: "joint" });
    // Both fits are iterative.
    expectTables(result, r.joint, 1e-7);
    expectClose(result.summary.totalInertia, r.jointInertia, 1e-7);
  });
});

describe("identities", () => {
  const answer = (labels) => fc.constantFrom(...labels);
  const row = fc.record({
    a: answer("xy"),
    b: answer("xyz"),
    c: answer(["1", "2", "10", null]),
    count: fc.integer({ min: 1, max: 4 }),
  });
  const options = { vars: "a:c", dims: 9 };
  const forAll = (check) =>
    fc.assert(
      fc.property(fc.array(row, { minLength: 12, maxLength: 60 }), (rows) => void check(rows, mca(rows, options))),
    );
  const mapOf = ({ tables: { dimensions, categories, variables } }) => ({ dimensions, categories, variables });

  test("the inertias sum to J / Q - 1, and contributions and cos2 to 1", () =>
    forAll((_, { tables: { dimensions, categories, individuals } }) => {
      expectClose(sum(dimensions.map(({ eigenvalue }) => eigenvalue)), categories.length / 3 - 1);
      for (const points of [categories, toRecords(individuals)]) {
        for (const { dim } of dimensions) expectClose(sum(points.map((point) => point[`contribDim${dim}`])), 1);
        for (const point of points)
          if (point.share !== 1) expectClose(sum(dimensions.map(({ dim }) => point[`cos2Dim${dim}`])), 1);
      }
    }));

  test("it is the CA of the indicator table", () =>
    forAll((rows, result) => {
      fc.pre(hasDistinctAxes(result));
      const { categories, individuals } = result.tables;
      const indicator = ca(
        rows.map((cells) => categories.map(({ variable, label }) => Number(cells[variable] === label))),
        { dims: 9 },
      ).tables;
      const coordinates = (points) =>
        points.map((point) => range(result.summary.dims).map((k) => point[`dim${k + 1}`]));
      expectClose(
        [categories, toRecords(individuals)].map(coordinates),
        [indicator.columns, indicator.rows].map(coordinates),
        1e-7,
      );
    }));

  test("the order of the rows changes nothing", () =>
    forAll((rows, result) => expect(mapOf(mca(rows.toReversed(), options))).toEqual(mapOf(result))));

  test("a count equals repeated rows", () =>
    forAll((rows) => {
      const [counted, repeated] = [
        mca(rows, { ...options, count: "count" }),
        mca(
          rows.flatMap((cells) => range(cells.count).map(() => cells)),
          options,
        ),
      ];
      expect([counted.summary, mapOf(counted)]).toEqual([repeated.summary, mapOf(repeated)]);
    }));

  test("the origin stands for the shares, and all axes for a row's own answers", () =>
    forAll((rows, { model, summary, tables: { categories, individuals } }) => {
      expectClose(
        reconstruct(model, []).map(({ membership }) => membership),
        categories.map(({ share }) => share),
      );
      const position = range(summary.dims).map((k) => individuals.columns[`dim${k + 1}`][0]);
      for (const { variable, label, membership } of reconstruct(model, position))
        expectClose(membership, Number(rows[0][variable] === label), 1e-8);
    }));

  test("memberships sum to 1 in each variable, also with passive categories", () => {
    const memberships = reconstruct(mca(credit, { vars, rare: 0.05 }).model, [0.7, -1.2]);
    for (const name of vars)
      expectClose(sum(memberships.filter(({ variable }) => variable === name).map(({ membership }) => membership)), 1);
  });

  test("scaling the weights changes nothing, and v-tests use Kish's size", () => {
    const run = (scale) =>
      mca(
        credit.map((cells) => ({ ...cells, w: scale * cells.months })),
        { ...described, weight: "w" },
      );
    expectClose(mapOf(run(1e-4)), mapOf(run(1)));
    const kish = sum(credit.map(({ months }) => Number(months))) ** 2 / sum(credit.map(({ months }) => months ** 2));
    const [{ dim1, share, vtestDim1 }] = run(1).tables.categories;
    expectClose(vtestDim1, dim1 * Math.sqrt((share * (kish - 1)) / (1 - share)));
  });

  test("joint analysis of two variables is the CA of their crosstab", () => {
    const joint = mca(credit, { vars: "purpose,job", method: "joint" }).tables.dimensions;
    const simple = ca(credit, { rows: "purpose", columns: "job" }).tables.dimensions.slice(0, 2);
    expectClose(
      joint.map(({ eigenvalue }) => eigenvalue),
      simple.map(({ eigenvalue }) => eigenvalue),
    );
  });
});

describe("roles", () => {
  test("with no vars, ids and constants are left out and numbers are supplementary", () => {
    const result = mca(credit.map((row, i) => ({ key: `k${i}`, wave: "spring", ...row })));
    expect(result.tables.categories).toEqual(mca(credit).tables.categories);
    expect(result.notes.map(({ message }) => message).join()).toMatch(
      /"key" \(an identifier\).*"wave".*"months", "amount" and "age"/,
    );
    expect(result.tables.variables.find(({ variable }) => variable === "age").corDim1).toBeGreaterThan(0.3);
  });

  test("missing answers can be passive, or drop their rows", () => {
    const passive = mca(withGaps, { vars, missing: "passive" });
    expect(passive.tables).toEqual(mca(withGaps, { vars, passive: "savings=" }).tables);
    expect(passive.tables.categories.filter(({ role }) => role === "passive")).toMatchObject([
      { variable: "savings", label: null, contribDim1: null },
    ]);
    const dropped = mca(withGaps, { vars, missing: "drop" });
    expect(dropped.tables.categories).toEqual(
      mca(
        withGaps.filter(({ savings }) => savings),
        { vars },
      ).tables.categories,
    );
    expect([...dropped.tables.individuals.columns.row.slice(5, 7)]).toEqual([6, 8]);
  });

  test("unwanted tables are not made", () =>
    expect(Object.keys(mca(credit, { tables: "dimensions" }).tables)).toEqual(["dimensions"]));

  test.each([
    [{ vars: "key,job" }, /"key" has 1,000 different values.*identifier.*id: "key"/],
    [{ vars: "amount,job" }, /measurement.*bin: /],
    [{ vars: "job" }, /at least two/],
    [{ vars: "jbo,risk" }, /"jbo"/],
    [{ vars, supNumeric: "job" }, /"job" is to be read as numbers/],
    [{ vars, passive: "housing=castle" }, /no label "castle"/],
    [{ vars, dims: 0 }, /`dims` takes a whole number of 1 or more/],
    [{ vars, flip: [9] }, /5 axes/],
    [{ var: vars }, /Did you mean "vars"/],
  ])("%j is refused", (options, message) =>
    expect(() =>
      mca(
        credit.map((row, i) => ({ key: `k${i}`, ...row })),
        options,
      ),
    ).toThrow(message),
  );

  test("past the limit, the columns at fault are named", () => {
    const rows = range(21_000).map((i) => ({ street: `s${i % 7000}`, side: i % 2 }));
    expect(() => mca(rows)).toThrow(/6,000 categories.*"street" \(7,000 categories\)\./);
  });
});

describe("reading the axes", () => {
  const random = createRandom(1);
  const pick = (labels) => labels[Math.floor(random() * labels.length)];
  const survey = (make) => range(600).map((i) => Object.fromEntries(range(6).map((q) => [`q${q}`, make(i, q)])));

  test("independent variables give a finite, explained result", () => {
    const result = mca(range(8).map((i) => ({ a: i & 1, b: i & 2, c: i & 4 })));
    expect(result.tables.dimensions).toMatchObject(range(3).map(() => ({ benzecriShare: null, greenacreShare: null })));
    expect(noteCodes(result)).toEqual(["no-association"]);
    expect(
      mca(
        [
          { a: 1, b: 2 },
          { a: 1, b: 2 },
        ],
        { vars: "*" },
      ).summary,
    ).toMatchObject({ dims: 0, totalInertia: 0 });
  });

  test("noise seldom gets an axis, and one planted contrast gets one", () => {
    const suggested = (make) => mca(survey(make), { tables: "dimensions" }).summary.suggestedDims;
    expect(range(100).filter(() => suggested(() => pick("abc")) > 0).length).toBeLessThanOrEqual(5);
    expect(suggested((i) => (random() < 0.5 ? "ab"[i % 2] : pick("abc")))).toBe(1);
  });

  test("each side of an axis lists the categories that build it", () => {
    const { axes } = mca(survey((i) => (random() < 0.5 ? "ab"[i % 2] : pick("abc")))).tables;
    const labelsOf = (side) =>
      [...new Set(axes.filter((point) => point.dim === 1 && point.side === side).map(({ label }) => label))].join();
    expect([labelsOf("negative"), labelsOf("positive")].sort()).toEqual(["a", "b"]);
  });

  test("an axis of rare categories is named, and the flag in the note mends it", () => {
    const rows = survey((i, q) => (i < 6 && q < 3 ? "odd" : pick("abc")));
    expect(mca(rows).notes[0].message).toMatch(/axis 1 comes from rare answers: "q\d: odd".*`rare: 0.05`/);
    expect(noteCodes(mca(rows, { rare: 0.05 }))).toEqual([]);
  });

  test("an axis that tracks skipping or ticking is named", () => {
    expect(noteCodes(mca(survey((i) => (i % 4 === 0 && random() < 0.8 ? null : pick("abc")))))).toContain(
      "axis-tracks-skipping",
    );
    expect(noteCodes(mca(survey((i) => (random() < (i % 2 ? 0.2 : 0.7) ? "yes" : "no"))))).toContain(
      "axis-tracks-ticking",
    );
  });
});

describe("a Burt table as the input", () => {
  const fromRecords = mca(withGaps, { vars, sup: "risk" });
  const { categories } = fromRecords.tables;
  const labels = categories.map(({ variable, label }) => `${variable}=${label ?? "(missing)"}`);
  const counts = categories.map((a) =>
    categories.map((b) => withGaps.filter((row) => row[a.variable] === a.label && row[b.variable] === b.label).length),
  );
  const run = (cells, names = labels, sup = "risk") =>
    mca({ counts: cells, rowLabels: names, columnLabels: names }, { layout: "burt", sup });
  const changed = (...cells) =>
    counts.map((row, i) => row.map((count, j) => count + Number(cells.some(([a, b]) => a === i && b === j))));

  test("gives the result of its records", () => expect(run(counts).tables.categories).toEqual(categories));
  test("needs no variable names", () =>
    expect(
      run(
        counts,
        labels.map((_, j) => `c${j}`),
        "variable 7",
      ).tables.dimensions,
    ).toEqual(fromRecords.tables.dimensions));
  test("must be symmetric", () => expect(() => run(changed([9, 0]))).toThrow(/not symmetric.*"checking=no account"/));
  test("must have consistent margins", () =>
    expect(() => run(changed([9, 0], [0, 9]))).toThrow(/margins disagree.*"purpose"/));
});
