import { range, toTable } from "@chimap/table";
import { tally } from "@chimap/table/internal";
import { expect, test } from "vitest";
import { judgeLayout, kindOf } from "../src/index.js";

/** Each field gives its cell in row i. */
function judge(rows, fields) {
  const cells = Object.entries(fields).map(([name, cellAt]) => [name, range(rows).map(cellAt)]);
  const columns = toTable(Object.fromEntries(cells)).columns.map(({ name, labels, codes }) => {
    const counts = tally(codes, labels.length);
    return { name, labels, counts, kind: kindOf(name, labels, counts) };
  });
  const { likely, decision } = judgeLayout(rows, columns);
  return "choices" in decision ? "asks" : likely;
}

const word = (i) => [...i.toString(26)].map((digit) => String.fromCharCode(97 + parseInt(digit, 26))).join("");
const counts = { a: (i) => 17 + 31 * i, b: (i) => 900 - 7 * i };
const codes = { q1: (i) => 1 + (i % 5), q2: (i) => 1 + (i % 3), q3: (i) => 1 + (i % 4) };
const sparse = (most) => ({ a: (i) => (i % 2 ? i % most : 0), b: (i) => (i % 2 ? 0 : i % most) });

test.each([
  ["labels and counts", 8, { brand: word, ...counts }, "crosstab"],
  ["years and counts", 12, { year: (i) => 2000 + i, ...counts }, "crosstab"],
  ["a small table of small counts", 4, { grade: (i) => i + 1, ...codes }, "crosstab"],
  ["counts beside remarks", 8, { brand: word, ...counts, note: (i) => (i ? null : "revised") }, "crosstab"],
  ["an outline", 6, { group: (i) => (i % 3 ? null : word(i)), item: (i) => word(i % 3), ...counts }, "crosstab"],
  ["species at sites", 80, { species: word, ...sparse(70) }, "crosstab"],
  ["a coded survey with an age", 150, { code: (i) => `R${i}`, ...codes, age: (i) => 18 + (i % 60) }, "records"],
  [
    "named people with ticks",
    60,
    { who: word, a: (i) => Number(i % 4 === 0), b: (i) => Number(i % 5 === 0) },
    "records",
  ],
  ["named people with a sex", 8, { who: word, sex: (i) => "fm"[i % 2], ...counts }, "records"],
  ["ids and measurements", 25, { id: (i) => 100 + i, ...counts }, "records"],
  ["a few named people, or as many places", 15, { who: word, ...codes }, "asks"],
  ["small counts, or days in a month", 80, { who: word, ...sparse(20) }, "asks"],
])("%s", (_, rows, fields, expected) => expect(judge(rows, fields)).toBe(expected));
