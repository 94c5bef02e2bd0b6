import { expect, test } from "vitest";
import { stemOf } from "../src/questions/stems.js";

test("a range of numbers does not divide a question from an item", () => {
  expect(stemOf({ name: "In the 2019 - 2020 season, did you see a play?" })).toBeUndefined();
  expect(stemOf({ name: "Rate from 1 - 5 - Price" })).toMatchObject({ text: "Rate from 1 - 5", item: "Price" });
  expect(stemOf({ name: "Children at home - 0 to 4" })).toMatchObject({ text: "Children at home", item: "0 to 4" });
  expect(stemOf({ name: "Q3 - 1" })).toMatchObject({ text: "Q3", item: "1" });
});
