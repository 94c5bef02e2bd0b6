import { classify } from "@chimap/classify";
import { toplines } from "@chimap/survey";
import { range } from "@chimap/table";
import { classifierSpec, toplinesSpec } from "@chimap/viz";
import { expect, test } from "vitest";
import { checkSpec } from "../../../tooling/config/check-spec.js";
import { readExample } from "../../../tooling/config/examples.js";

const credit = readExample("credit.csv");
const options = { vars: "checking,history,purpose,housing", target: "risk", positive: "bad", folds: 2 };

test.each([760, 360])("the classifier's bold contour goes through the origin, at width %d", async (width) => {
  const spec = classifierSpec(classify(credit, options), { width });
  await checkSpec(spec);
  const [from, to, ...more] = spec.layer.flatMap(({ data }) => data?.values ?? []).filter(({ weight }) => weight > 2);
  expect(more).toEqual([]);
  expect(Math.abs(from.x * to.y - from.y * to.x) / Math.hypot(to.x - from.x, to.y - from.y)).toBeLessThan(0.002);
});

test("any classifier gets contours, curved or flat", async () => {
  const curved = classifierSpec(
    classify(credit, options, ([a, b]) => 1 / (1 + 20 * (a.membership - b.membership) ** 2)),
  );
  expect(await checkSpec(curved)).toMatch(/>50%</);
  expect(await checkSpec(classifierSpec(classify(credit, options, () => 0.3)))).toMatch(/Extrapolation/);
});

const AGREE = ["Disagree", "Neutral", "Agree", "Strongly agree", "Don't know"];
const answers = toplines(
  range(200).map((i) => ({
    "a.b </script>": i % 4 ? "most" : "few",
    ...Object.fromEntries(range(3).map((k) => [`Rate: item ${k}`, AGREE[(i * (k + 1)) % 5]])),
    ...Object.fromEntries(range(3).map((k) => [`Own: thing ${k}`, i % (k + 2) ? "no" : "yes"])),
    ...Object.fromEntries(range(3).map((k) => [`Rank: thing ${k}`, 1 + ((i + k) % 3)])),
  })),
);

test.each([
  ["a.b", /most.*few/s, />75%</],
  ["Rate", /Disagree.*Neutral.*Strongly agree.*Don't know/s, />20%</],
  ["Own", /thing 0.*thing 1.*thing 2/s, />25%</],
  ["Rank", /places/, />34%</],
  [undefined, /Rate – item 2/, />75%</],
])("the toplines chart of %s", async (question, texts, figure) => {
  for (const width of [760, 360]) {
    const svg = await checkSpec(toplinesSpec(answers, { question, width }));
    expect(svg).toMatch(texts);
    expect(svg).toMatch(figure);
  }
});

test("one item of a grid is charted under its own name", () => {
  const grid = range(200).map((i) =>
    Object.fromEntries(range(4).map((k) => [`Rate: item ${k}`, AGREE[(i * (k + 1)) % 5]])),
  );
  expect(toplinesSpec(toplines(grid, { drop: ["*0", "*2", "*3"] })).title.text).toEqual(["Rate – item 1"]);
});
