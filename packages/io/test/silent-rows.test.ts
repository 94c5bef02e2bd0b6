import { expect, test } from "vitest";
import { withSilentRows } from "../src/grid/silent-rows.js";
import { toTable } from "@chimap/table";

const tableOf = (rows) =>
  toTable(rows.map((row) => Object.fromEntries([...row].map((cell, j) => [`q${j}`, cell === "-" ? null : cell]))));
const rowsOf = ({ rowCount, columns }) =>
  Array.from({ length: rowCount }, (_, i) => columns.map(({ labels, codes }) => labels[codes[i]] ?? "-").join(""));

test("empty rows among nearly empty ones go back in their places", () => {
  expect(rowsOf(withSilentRows(tableOf(["abcd", "a---", "-bcd"]), [1, 2]))).toEqual([
    "abcd",
    "----",
    "a---",
    "----",
    "-bcd",
  ]);
});

test("they are spacing where a column is always filled, or no row is nearly empty", () => {
  expect(withSilentRows(tableOf(["abcd", "a---"]), [1])).toBeUndefined();
  expect(withSilentRows(tableOf(["ab--", "--cd"]), [1])).toBeUndefined();
});
