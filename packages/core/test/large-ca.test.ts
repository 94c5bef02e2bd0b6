import { createRandom } from "@chimap/numeric";
import { range, sum } from "@chimap/table";
import { expect, test } from "vitest";
import { ca } from "../src/index.js";
import { expectClose, noteCodes } from "./helpers.js";

/** Records of a 900 by 600 table with a gradient in it, or with blocks that share nothing. */
function wordsOf(blocks) {
  const random = createRandom(blocks);
  return range(900).flatMap((document) =>
    range(25).map(() => {
      const near = random() < 0.5 ? document / 900 + 0.2 * random() : random();
      return {
        document,
        term: (Math.floor((near * 600) / blocks) * blocks + (document % blocks)) % 600,
        count: 1 + Math.floor(3 * random()),
      };
    }),
  );
}
const run = (rows, dims) => ca(rows, { rows: "document", columns: "term", count: "count", dims });
const leading = (points, dims) =>
  points.map((point) => range(dims).flatMap((k) => [point[`dim${k + 1}`], point[`cos2Dim${k + 1}`]]));

test("a large table gets the direct solver's map, from its first axes alone", () => {
  const rows = wordsOf(1);
  const [iterative, direct] = [run(rows, 5), run(rows, 31)];
  expect([noteCodes(iterative), noteCodes(direct)]).toEqual([["leading-axes-only"], []]);
  expectClose(iterative.tables.dimensions, direct.tables.dimensions.slice(0, 5), 1e-12);
  expectClose(iterative.summary.totalInertia, sum(direct.tables.dimensions.map(({ eigenvalue }) => eigenvalue)), 1e-12);
  for (const side of ["rows", "columns"])
    expectClose(leading(iterative.tables[side], 5), leading(direct.tables[side], 5), 1e-10);
});

test("axes that were not computed are not called noise", () => {
  expect(run(wordsOf(4), 2).summary.suggestion).toMatch(/later ones are not computed/);
});

test("a table in four blocks has an inertia of 1 three times", () => {
  const rows = wordsOf(4);
  const { tables, notes } = run(rows, 5);
  expectClose(tables.dimensions, run(rows, 31).tables.dimensions.slice(0, 5), 1e-12);
  expectClose(
    tables.dimensions.slice(0, 3).map(({ eigenvalue }) => eigenvalue),
    [1, 1, 1],
    1e-12,
  );
  expect(notes[0].message + notes[1].message).toMatch(/falls into 4 blocks/);
});

test("a chain, whose inertias are too crowded for the iterative solver, gets its exact axes", () => {
  const links = range(1400);
  const { tables, notes } = ca(
    { rows: links.map((i) => i >> 1), columns: links.map((i) => (i + 1) >> 1) },
    { rows: "rows", columns: "columns", dims: 2 },
  );
  // The singular values are those of a random walk on a path of 1,400 edges: cos(k pi / 1400).
  expectClose(
    tables.dimensions.map(({ eigenvalue }) => eigenvalue),
    [1, 2].map((k) => Math.cos((k * Math.PI) / 1400) ** 2),
    1e-12,
  );
  expect(noteCodes({ notes })).toEqual(["leading-axes-only"]);
});

test("a table far past the limit on dense cells is analysed", () => {
  const documents = range(90_000).map((i) => i % 30_000);
  const terms = documents.map((document, i) =>
    i < 30_000 ? document % 9000 : i < 60_000 ? `topic ${document % 3}` : "the",
  );
  const { summary, tables } = ca({ documents, terms }, { rows: "documents", columns: "terms", dims: 2 });
  expect([summary.df, tables.rows.length]).toEqual([29_999 * 9003, 30_000]);
  // The three topics, and their terms, differ in two thirds of each document.
  expectClose(
    tables.dimensions.map(({ eigenvalue }) => eigenvalue),
    [2 / 3, 2 / 3],
    1e-12,
  );
});

test("long work reports its progress, and stops when the signal is aborted", () => {
  const controller = new AbortController();
  const tasks = [];
  const onProgress = (task) => tasks.push(task) === 3 && controller.abort(new Error("enough"));
  expect(() => ca(wordsOf(1), { rows: "document", columns: "term", signal: controller.signal, onProgress })).toThrow(
    "enough",
  );
  expect(tasks).toEqual(range(3).map(() => "Finding the axes"));
});
