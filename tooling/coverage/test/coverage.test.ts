// A small run of the simulation. Its bounds are on the mean of the rates, which is far steadier than any one of them.
import { sum } from "@chimap/table";
import { expect, test } from "vitest";
import { simulate } from "../simulate.js";

const plan = { strata: 8, clusters: 3, size: 20 };
const meanOf = (rates) => sum(Object.values(rates)) / Object.keys(rates).length;

test("on clustered, weighted samples, intervals cover about 95% and tests reject about 5%", async () => {
  const { coverage, rejection } = await simulate(plan, 100);
  expect(meanOf(coverage)).toBeGreaterThan(0.92);
  expect(meanOf(coverage)).toBeLessThan(0.98);
  expect(meanOf(rejection)).toBeLessThan(0.075);
  expect(meanOf(rejection)).toBeGreaterThan(0.015);
});

test("the same samples fail when the clusters are ignored", async () => {
  expect((await simulate(plan, 40, { weight: "weight" })).coverage.mean).toBeLessThan(0.9);
});
