import { createRequire } from "node:module";
import { mapSpec, moonSpec } from "@chimap/viz";
import { openSync } from "fontkit";
import { expect, test } from "vitest";
import { BRANDS, questions, SCALE, statements, survey, twoWay } from "../../viz/test/results.js";
import { renderSvg } from "../src/index.js";

const font = openSync(
  createRequire(import.meta.url).resolve("@expo-google-fonts/arimo/400Regular/Arimo_400Regular.ttf"),
);

/** A layer's marks, each with the attributes that it takes from its group. */
const marksOf = (svg, name) =>
  [...svg.matchAll(new RegExp(`<g class="[^"]*${name}_marks"([^>]*)>(.*?)</g>`, "g"))]
    .map(([, shared, marks]) => marks.replaceAll("<text", `<text${shared}`))
    .join("");
const positionOf = (tag) => /translate\(([-\d.]+),([-\d.]+)\)/.exec(tag).slice(1).map(Number);

/** The ink of each line of each label, as the font itself lays it out: not by the table that placed it. */
function labelBoxes(svg) {
  return [...marksOf(svg, "labels").matchAll(/<text([^>]*)>([^<]*)</g)].map(([, tag, escaped]) => {
    const text = escaped.replaceAll("&amp;", "&");
    const scale = Number(/font-size="([\d.]+)px"/.exec(tag)[1]) / font.unitsPerEm;
    const { bbox, advanceWidth } = font.layout(text);
    const [x, y] = positionOf(tag);
    const start = tag.includes('text-anchor="end"') ? x - advanceWidth * scale : x;
    return {
      text,
      left: start + bbox.minX * scale,
      right: start + bbox.maxX * scale,
      top: y - bbox.maxY * scale,
      bottom: y - bbox.minY * scale,
    };
  });
}

const touch = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

function overlaps(svg) {
  const labels = labelBoxes(svg);
  const markers = [...marksOf(svg, "points").matchAll(/<path[^>]*>/g)].map(([tag]) => {
    const [x, y] = positionOf(tag);
    return { text: "a marker", left: x - 3, right: x + 3, top: y - 3, bottom: y + 3 };
  });
  expect(Math.min(labels.length, markers.length)).toBeGreaterThan(5);
  return labels.flatMap((a, i) =>
    [...labels.slice(i + 1), ...markers].filter((b) => touch(a, b)).map((b) => [a.text, b.text]),
  );
}

const MAPS = [1, 2].flatMap((seed) => [
  [`20 points, seed ${seed}`, twoWay(statements(14), BRANDS.slice(0, 6), seed)],
  [`60 points, seed ${seed}`, twoWay(statements(52), BRANDS, seed)],
  [`60 answers to long questions, seed ${seed}`, survey(questions(15), SCALE, seed)],
]);

test.each(MAPS)("%s: every point is named, and no label touches a label or a marker", async (_, result) => {
  const svg = await renderSvg(mapSpec(result));
  expect(overlaps(svg)).toEqual([]);
  expect(svg).not.toContain("not named");
  const names = labelBoxes(svg)
    .map(({ text }) => text)
    .join(" ");
  if (result.tables.rows)
    for (const { label } of [...result.tables.rows, ...result.tables.columns]) expect(names).toContain(label);
  else expect(names.match(/(Strongly|Somewhat) (dis)?agree/g)).toHaveLength(60);
});

test.each(MAPS.slice(0, 3))("%s: no label overlaps on a phone, and the chart fits it", async (_, result) => {
  const svg = await renderSvg(mapSpec(result, { width: 360 }));
  expect(overlaps(svg)).toEqual([]);
  expect(Number(/ width="(\d+)"/.exec(svg)[1])).toBeLessThanOrEqual(365);
});

test("points in one place are all named", async () => {
  const result = twoWay(statements(20), BRANDS);
  for (const row of result.tables.rows) Object.assign(row, { dim1: 0.1, dim2: 0.1 });
  const svg = await renderSvg(mapSpec(result));
  expect(overlaps(svg)).toEqual([]);
  expect(svg).not.toContain("not named");
});

test.each([760, 360])("no label overlaps on a moon plot %i pixels wide", async (width) => {
  expect(overlaps(await renderSvg(moonSpec(twoWay(statements(52), BRANDS), { width })))).toEqual([]);
});

test("the count finds overlaps where labels simply sit beside their points", async () => {
  const spec = mapSpec(twoWay(statements(52), BRANDS));
  const [labels, points] = ["labels", "points"].map((name) => spec.layer.find((layer) => layer.name === name));
  labels.data.values = points.data.values.map(({ x, y, tip, color }) => ({
    x: x + 0.03,
    y,
    color,
    text: tip.split("\n")[0],
  }));
  expect(overlaps(await renderSvg(spec)).length).toBeGreaterThan(20);
});
