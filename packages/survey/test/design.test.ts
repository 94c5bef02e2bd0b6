import { range, toTable } from "@chimap/table";
import { expect, test } from "vitest";
import { toplines } from "../src/index.js";

const rowsOf = (columns) =>
  range(600).map((i) => ({ q: ["a", "b", "c"][(i * 7) % 3], r: i % 5 ? "x" : "y", ...columns(i) }));
const weight = (i) => 0.5 + (i % 11) / 10;

test.each([
  [(i) => ({ SDSTRA: 100 + (i % 15), SDPSU: 1 + (i % 2) }), { strata: "SDSTRA", psu: "SDPSU", clusters: 30 }],
  [(i) => ({ estrato: i % 5, upm: 7000 + (i % 40) }), { strata: "estrato", psu: "upm", clusters: 40 }],
  [(i) => ({ cluster: i % 50, weight: weight(i) }), { psu: "cluster", clusters: 50 }],
])(
  "columns that are named and built like a design are a question, which either answer settles (%#)",
  (columns, params) => {
    const rows = rowsOf(columns);
    const { clusters, ...design } = params;
    expect(() => toplines(rows)).toThrow(
      expect.objectContaining({ code: "ambiguous-design", params: { ...design, clusters } }),
    );
    const { summary, tables } = toplines(rows, design);
    expect(summary.design).toBe(true);
    expect([...tables.answers, ...tables.means].map(({ variable }) => variable)).not.toContain(design.psu);
    expect(toplines(rows, { ignoreDesign: true }).summary.design).toBe(false);
  },
);

test.each([
  ["segments", (i) => ({ cluster: 1 + (i % 5), weight: weight(i) })],
  ["segments beside a social class", (i) => ({ estrato: 1 + (i % 6), cluster: 1 + (i % 5), weight: weight(i) })],
  ["strata alone", (i) => ({ stratum: i % 12, weight: weight(i) })],
  ["sites with other names", (i) => ({ region: i % 5, school: i % 40, weight: weight(i) })],
  ["a unit for each row", (i) => ({ psu: i, weight: weight(i) })],
])("an ordinary survey raises none: %s", (_, columns) => {
  expect(toplines(rowsOf(columns)).summary.design).toBe(false);
});

test("a design that the file declares is used, unless it is to be ignored", () => {
  const table = { ...toTable(rowsOf((i) => ({ area: i % 5, village: i % 40 }))), strata: "area", psu: "village" };
  expect(toplines(table).notes.map(({ code }) => code)).toEqual(
    expect.arrayContaining(["design-from-file", "design-used"]),
  );
  expect(toplines(table, { ignoreDesign: true }).summary.design).toBe(false);
});
