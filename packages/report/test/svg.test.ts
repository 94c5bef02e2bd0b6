import { ca, famd, mca } from "@chimap/core";
import { chisq, screen } from "@chimap/stats";
import { associationsSpec, drawMap, individualsSpec, mapSpec, moonSpec, mosaicSpec, screeSpec } from "@chimap/viz";
import { drawBars } from "@chimap/viz/internal";
import { Resvg } from "@resvg/resvg-js";
import { expect, test } from "vitest";
import { readExample } from "../../../tooling/config/examples.js";
import { drawCloud } from "../../viz/src/map/cloud.js";
import { renderSvg } from "../src/index.js";
import { bundledFonts } from "../src/node/fonts.js";
import { isPlain } from "../src/plain/recognise.js";
import { sizeOf } from "../src/svg.js";
import { withView } from "../src/vega.js";

const font = { loadSystemFonts: false, fontFiles: bundledFonts(), defaultFontFamily: "Arimo" };
const byVega = (spec) => withView(spec, (view) => view.toSVG());

/** The pixels of a fixed window around the plot, whatever margins the drawing has. */
function pixelsOf(svg) {
  const [x, y] = /translate\((\d+),(\d+)\)/.exec(svg).slice(1).map(Number);
  const framed = svg.replace(
    /width="\d+" height="\d+" viewBox="[^"]*"/,
    `width="1100" height="900" viewBox="${x - 320} ${y - 80} 1100 900"`,
  );
  return new Resvg(framed, { font, background: "white" }).render().pixels;
}

/** Rounding a position can move an edge by one step of the renderer's smoothing, which is a quarter of a pixel. */
function differences(a, b) {
  const [before, after] = [pixelsOf(a), pixelsOf(b)];
  let count = 0;
  for (let i = 0; i < before.length; i++) if (Math.abs(before[i] - after[i]) > 80) count++;
  return count;
}

const credit = readExample("credit.csv");
const hairEye = ca(readExample("hair-eye.csv"), { ellipses: true, replicates: 50 });
const spiral = (turn) => Array.from({ length: 5000 }, (_, i) => (turn(i) * i) / 5000);
const dense = drawCloud({ x: spiral(Math.cos), y: spiral(Math.sin), colors: ["#0072b2"], colorOf: () => 0 }, true);
const scene = { title: "", caption: "", axisTitles: ["Across", "Up and up ".repeat(20)], axes: [1, 2], points: [] };
const series = [
  { name: "Yes", color: "#0072b2" },
  { name: "No", color: "#e69f00" },
];
const rows = [
  { label: "Tea", shares: [0.3, 0.7] },
  { label: "Coffee <black>", shares: [0.98, 0.02] },
];

test.each([
  ["a biplot with ellipses", mapSpec(hairEye, { scaling: "biplot" })],
  ["a crowded map on a phone", mapSpec(famd(credit), { width: 360 })],
  ["a cloud", individualsSpec(mca(credit))],
  ["a density", drawMap({ ...scene, under: [dense.layer], extent: dense.extent }).spec],
  ["a heat map with upright names", associationsSpec(screen(credit, { test: "pearson" }))],
  ["a mosaic", mosaicSpec(chisq(readExample("hair-eye.csv")))],
  ["bars", drawBars("Drinks", "Of all.", { series: series.slice(0, 1), rows }).spec],
  ["stacked bars", drawBars("Drinks ".repeat(30), "Of all. ".repeat(40), { series, rows }).spec],
])("%s is painted without Vega, as Vega draws it", async (_, spec) => {
  expect(isPlain(spec)).toBe(true);
  const bare = { ...spec, title: undefined };
  expect(differences(await byVega(bare), await renderSvg(bare))).toBe(0);
  const [theirs, ours] = [sizeOf(await byVega(spec)), sizeOf(await renderSvg(spec))];
  expect(Math.abs(theirs.width - ours.width)).toBeLessThan(3);
  expect(Math.abs(theirs.height - ours.height)).toBeLessThan(3);
});

test.each([
  ["another font", (spec) => (spec.config.font = "serif")],
  ["a transform", (spec) => (spec.layer[0].transform = [])],
  ["a property of a mark", (spec) => (spec.layer[0].mark.strokeCap = "round")],
  ["a scale of its own", (spec) => (spec.layer[1].encoding.x.scale = { domain: [0, 1], nice: false, zero: false })],
  ["a colour scale", (spec) => delete spec.layer[1].encoding.color.scale],
  ["a gap in the data", (spec) => (spec.layer[0].data.values[0].x = null)],
])("a map with %s is left to Vega", (_, change) => {
  const spec = mapSpec(hairEye);
  change(spec);
  expect(isPlain(spec)).toBe(false);
});

test.each([
  ["a scree plot", screeSpec(hairEye)],
  ["a moon plot", moonSpec(ca(readExample("brands.csv")))],
])("%s looks as Vega draws it, in less room", async (_, spec) => {
  const [raw, tidy] = [await byVega(spec), await renderSvg(spec)];
  expect(differences(raw, tidy)).toBe(0);
  expect(tidy.length).toBeLessThan(0.9 * raw.length);
});

test("labels that look like markup keep their words", async () => {
  const labels = ['a fill="#0072b2" b', "<g >1.23456</g>", 'x opacity="1"'];
  const svg = await renderSvg(
    mapSpec(ca(labels.map((label, i) => ({ label, p: 9 + i, q: 20 - i * i, r: 3 + 5 * i })))),
  );
  for (const label of labels) expect(svg).toContain(`>${label.replaceAll("<", "&lt;").replaceAll(">", "&gt;")}</text>`);
});
