import { expect, test } from "vitest";
import { hcpc, hcpcAnalysis, kmodes } from "../src/index.js";
import { codesOf, noise, planted } from "./data.js";

test.each([
  ["hcpc", hcpc],
  ["kmodes", kmodes],
])("%s says how to read v-tests, unless the clusters are not to be reported", (_, run) => {
  const codes = (data) => codesOf(run(data, { k: "2:2" })).filter((code) => /no-clusters|vtests/.test(code));
  expect(codes(noise(100, 5, 1))).toEqual(["no-clusters"]);
  expect(codes(planted({ rows: 100, groups: 2 }).data)).toEqual(["descriptive-vtests"]);
});

test.each([
  [160, ["80%", "20%"]],
  [159, ["79.5%", "20.5%"]],
])("the shares of segments of %i in 200 add up to 100%", (size, shares) => {
  const data = [
    { a: "x", b: "x", c: "x", n: size },
    { a: "y", b: "y", c: "y", n: 200 - size },
  ];
  const { findings } = hcpcAnalysis.describe(hcpc(data, { count: "n", k: "2:2" }));
  expect(findings[0].match(/[\d.]+%/g)).toEqual(shares);
});
