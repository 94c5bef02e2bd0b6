import { expect, test } from "vitest";
import { checkSpec } from "../../../tooling/config/check-spec.js";
import { associationsSpec, mosaicSpec, profilesSpec, residualsSpec } from "../src/index.js";

const resultOf = (summary, tables) => ({ formatVersion: 1, analysis: "made-up", summary, tables, notes: [] });
const total = (values) => values.reduce((a, b) => a + b, 0);
const tilesOf = (spec) => spec.layer[0].data.values;
const captionOf = (spec) => spec.title.subtitle.join(" ");

function crossed(counts, summary = { pValue: 0.001 }, name = (side, i) => `${side} ${i}`) {
  const n = total(counts.flat());
  const cells = counts.flatMap((row, i) =>
    row.map((observed, j) => {
      const expected = (total(row) * total(counts.map((other) => other[j]))) / n;
      const adjustedResidual = (observed - expected) / Math.sqrt(expected);
      const rowProfile = observed / total(row);
      return { row: name("row", i), column: name("column", j), observed, expected, adjustedResidual, rowProfile };
    }),
  );
  return resultOf(summary, { cells });
}

const COUNTS = [
  [60, 10, 0],
  [20, 45, 30],
  [1, 1, 2],
];
const wide = crossed(
  Array.from({ length: 70 }, (_, i) => Array.from({ length: 50 }, (_, j) => (i === 69 && j === 49 ? 90 : 5))),
);

const groups = resultOf(
  { by: "segment" },
  {
    categories: [1, 2].flatMap((group) =>
      [null, "b", "a"].map((label, k) => {
        const [shareInGroup, vtest] = [[0.2, 0.3, 0.5][(k + group) % 3], k ? group - k : null];
        return {
          group,
          variable: "q.1",
          label,
          position: 3 - k,
          count: 100 * shareInGroup,
          shareInGroup,
          shareOverall: 1 / 3,
          vtest,
        };
      }),
    ),
  },
);

function screened(count, significant) {
  const names = Array.from({ length: count }, (_, i) => `q${i}`).reverse();
  const pairs = names
    .flatMap((a, i) => names.slice(i + 1).map((b) => ({ a, b, n: 100 })))
    .map((pair, k) => ({
      ...pair,
      pAdjusted: k === 1 ? null : 0.5,
      significant: significant && !k,
      correctedV: 0.5 / (k + 1),
    }));
  return resultOf({ adjust: "bh", alpha: 0.05 }, { pairs });
}

test.each([760, 340])("every chart passes the four checks, and fits a width of %d", async (width) => {
  const awkward = crossed(
    COUNTS,
    { pValue: null },
    (side, i) => `<b>${side}.${i}</b> ${"and a very long name ".repeat(5)}`,
  );
  const specs = [
    ...[residualsSpec, profilesSpec, mosaicSpec].map((draw) => draw(awkward, { width })),
    ...[residualsSpec, profilesSpec].map((draw) => draw(groups, { width })),
    associationsSpec(screened(24, true), { width }),
  ];
  for (const spec of specs) {
    const svg = await checkSpec(spec);
    expect(svg).not.toContain("<b>");
    // Without a canvas, Vega only guesses the width of text, so the plot's own width is checked.
    expect((spec.vconcat?.[0] ?? spec).width).toBeLessThan(width - 16);
  }
});

test("the heat map's colours are centred on zero, and noise stays pale", () => {
  const keyOf = (spec) => spec.layer.at(-1).data.values.map(({ text }) => text);
  expect(keyOf(residualsSpec(crossed(COUNTS)))).toEqual(["−6", "−3", "0", "3", "6"]);
  const noise = residualsSpec(
    crossed([
      [10, 11],
      [11, 10],
    ]),
  );
  expect(keyOf(noise)).toEqual(["−4", "−2", "0", "2", "4"]);
  // A residual of 0.154 lies 7.7% of the way from #f7f7f7, at 0, to #f0a875 at -2 or #7fb8dc at 2.
  expect(tilesOf(noise).map(({ color }) => color)).toEqual(["#f6f1ed", "#eef2f5", "#eef2f5", "#f6f1ed"]);
});

test("a mosaic tile's area is its count", () => {
  const areas = tilesOf(mosaicSpec(crossed(COUNTS))).map(({ x, x2, y, y2 }) => (x2 - x) * (y2 - y));
  COUNTS.flat().forEach((count, k) => expect((60 * areas[k]) / areas[0]).toBeCloseTo(count, 1));
});

test("bars fill the plot, and keep the answers in their own order", () => {
  const spec = profilesSpec(wide);
  const first = tilesOf(spec).filter(({ y }) => y === 0);
  expect(first.at(-1).x2).toBeCloseTo(spec.width, 1);
  expect(first.at(-1).tip).toContain("44 other answers");
  const tips = tilesOf(profilesSpec(groups).vconcat[0]).map(({ tip }) => tip);
  expect(tips.slice(0, 3)).toEqual(["1\na: 20.0%", "1\nb: 50.0%", "1\n(missing): 30.0%"]);
});

test("a large table keeps its strongest cells and says so, and gets no mosaic", () => {
  const spec = residualsSpec(wide);
  expect(captionOf(spec)).toContain("40 of 70 rows and 40 of 50 columns");
  expect(tilesOf(spec).at(-1).tip).toContain("row 69 and column 49");
  expect(() => mosaicSpec(wide)).toThrow("up to 25 rows");
});

test("charts say when a pattern may be chance", () => {
  for (const draw of [residualsSpec, profilesSpec, mosaicSpec]) {
    expect(captionOf(draw(crossed(COUNTS, { pValue: 0.2 })))).toContain("may be chance");
    expect(captionOf(draw(crossed(COUNTS)))).not.toContain("may be chance");
  }
  expect(captionOf(associationsSpec(screened(4, false)))).toContain("No pair is significant");
});

test("the matrix marks significant pairs and untested ones, on both sides of the diagonal", () => {
  const texts = associationsSpec(screened(4, true)).layer.flatMap(({ data }) => data.values.map(({ text }) => text));
  expect(texts.filter((text) => /[•×]/.test(text))).toEqual(["×", "×", ".50•", ".50•"]);
});
