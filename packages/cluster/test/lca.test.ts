import { range, toRecords } from "@chimap/table";
import { expect, test } from "vitest";
import { assign, lca } from "../src/index.js";
import { credit, planted } from "./data.js";
// From tooling/oracle/lca.R.
import expected from "./expected/lca.json";

const { vars } = expected;
/** As in the script: each row skips at most one question. */
const rows = credit.slice(0, 400).map((row, i) => (i % 15 < vars.length ? { ...row, [vars[i % 15]]: null } : row));
const options = { vars, k: 3, judge: false };
const closeTo = (values, digits) => values.map((value) => expect.closeTo(value, digits));

test("with missing answers, the fit is that of poLCA's best of 100 starts", () => {
  const { summary, tables, model } = lca(rows, { ...options, prior: 0 });
  expect(summary.parameters).toBe(expected.parameters);
  expect([summary.logLikelihood, summary.bic, summary.entropy]).toEqual(
    closeTo([expected.logLikelihood, expected.bic, expected.entropy], 3),
  );
  expect(tables.clusters.map(({ share }) => share)).toEqual(closeTo(expected.shares, 3));
  const owning = tables.probabilities.filter(({ variable, label }) => variable === "housing" && label === "own");
  expect(owning.map(({ probability }) => probability)).toEqual(closeTo(expected.owning, 3));

  const first = toRecords(tables.individuals).slice(0, 20);
  expect(first.map(({ probability1 }) => probability1)).toEqual(closeTo(expected.firstClass, 2));
  const applied = toRecords(assign(JSON.parse(JSON.stringify(model)), rows).tables.individuals);
  for (const [i, { cluster, probability, ...each }] of first.entries()) {
    expect(each[`probability${cluster}`]).toBeCloseTo(probability, 12);
    expect(applied[i]).toMatchObject({ cluster, probability });
  }
  // Maximum likelihood puts some probability at 0, where the default prior keeps none.
  const least = (result) => Math.min(...result.tables.probabilities.map(({ probability }) => probability));
  expect(least({ tables })).toBeLessThan(1e-9);
  expect(least(lca(rows, options))).toBeGreaterThan(1e-5);
});

test("a passive answer drops out as a missing one does", () => {
  const { data } = planted({ rows: 120, groups: 2, width: 5 });
  const withGaps = (gap) => data.map((row, i) => (i % 5 ? row : { ...row, q0: gap }));
  const fit = (gap, more) => lca(withGaps(gap), { k: 2, judge: false, ...more }).summary;
  expect(fit("unsure", { passive: "q0=unsure" }).bic).toBeCloseTo(fit(null).bic, 5);
});

test("lists the one pair of questions that breaks local independence", () => {
  const { data } = planted({ rows: 400, groups: 2, width: 8 });
  const rows = data.map((row, i) => ({ ...row, left: "xy"[i % 2], right: "xy"[i % 7 ? i % 2 : 1 - (i % 2)] }));
  expect(lca(rows, { k: 2, judge: false }).tables.dependence).toMatchObject([{ a: "left", b: "right", df: 1 }]);
});

test("past the sample, the likelihood is of every row", () => {
  const { data } = planted({ rows: 150, groups: 2, width: 4 });
  const fit = (rows, more) => lca(rows, { k: 2, judge: false, starts: 2, tables: [], ...more }).summary.logLikelihood;
  const counted = fit(
    data.map((row) => ({ ...row, n: 80 })),
    { count: "n" },
  );
  expect(fit(range(80).flatMap(() => data))).toBeCloseTo(counted, 2);
});
