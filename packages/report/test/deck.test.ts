import { drawMap } from "@chimap/viz";
import { crossesBox, drawBars } from "@chimap/viz/internal";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { fitInto, heightOf, TITLE } from "../src/deck/layout.js";
import { namedMap, untangledMap } from "../src/deck/map-chart.js";
import { planSection } from "../src/deck/plan.js";
import { renderDeck } from "../src/index.js";

function mapOf(name, count) {
  const points = Array.from({ length: count }, (_, i) => ({
    label: `${name} ${i}`,
    variable: name,
    at: [i * Math.cos(i), i * Math.sin(i)],
  }));
  const scene = { title: name, caption: "", axisTitles: ["Across", "Up"], axes: [1, 2], points };
  return { type: "figure", figure: { name, ...drawMap(scene) } };
}

test("each chart gets its own names, although a small one is packed sooner than a large one", async () => {
  const parts = [mapOf("Large", 700), mapOf("Small", 3)];
  const files = unzipSync(await renderDeck({ title: "Maps", sections: [{ title: "Maps", parts }] }));
  const [large, small] = [1, 2].map((number) => strFromU8(files[`ppt/charts/chart${number}.xml`]));
  expect(large).toMatch(/Large \d/);
  expect(large).not.toContain("Small");
  expect(small).toContain("Small 2");
  expect(small).not.toContain("Large");
});

test("a table that is a little too long is set smaller, and stays on one slide", async () => {
  const rows = Array.from({ length: 12 }, (_, i) => [`Row ${i}`, "50%"]);
  const parts = [{ type: "table", head: ["Answer", "Share"], rows }];
  const files = unzipSync(await renderDeck({ title: "Tables", sections: [{ title: "Shares", parts }] }));
  expect(strFromU8(files["ppt/slides/slide2.xml"])).toContain("Row 11");
  expect(files["ppt/slides/slide3.xml"]).toBeUndefined();
});

test("a bar of nobody reads 0%, and only a rare answer reads <1%", async () => {
  const rows = [0, 0.002, 0.5].map((share, i) => ({ label: `Row ${i}`, shares: [share] }));
  const figure = { name: "bars", ...drawBars("Shares", "", { series: [{ name: "Share", color: "#0072b2" }], rows }) };
  const sections = [{ title: "Shares", parts: [{ type: "figure", figure }] }];
  const files = unzipSync(await renderDeck({ title: "Bars", sections }));
  const chart = Object.keys(files).find((name) => /^ppt\/charts\/chart\d+\.xml$/.test(name));
  expect(strFromU8(files[chart])).toContain('formatCode="[=0]0%;[&#60;0.005]');
});

test("half a percent rounds up on a bar, as in the text", async () => {
  const rows = [23 / 40, 0.25].map((share, i) => ({ label: `Row ${i}`, shares: [share] }));
  const figure = { name: "bars", ...drawBars("Shares", "", { series: [{ name: "Share", color: "#0072b2" }], rows }) };
  const sections = [{ title: "Shares", parts: [{ type: "figure", figure }] }];
  const files = unzipSync(await renderDeck({ title: "Bars", sections }));
  const chart = strFromU8(files[Object.keys(files).find((name) => /^ppt\/charts\/chart\d+\.xml$/.test(name))]);
  const values = [...chart.matchAll(/<c:v>(0\.\d+)</g)].map(([, value]) => Number(value));
  expect(values.map((value) => Math.round(100 * value))).toEqual([58, 25]);
  expect(values[1]).toBe(0.25);
});

test("an answer with no room for its question keeps its own name", () => {
  const variable = "How often do you walk along the river on a weekday morning?";
  const points = Array.from({ length: 14 }, (_, i) => ({
    label: `Step ${i}`,
    variable,
    qualified: true,
    color: "#0072b2",
    at: [Math.cos(i) * i, Math.sin(i) * i],
  }));
  const scene = { title: "", caption: "", axisTitles: ["Across", "Up"], axes: [1, 2], points };
  expect(untangledMap(scene, 420, 300).labels.length).toBeLessThan(14);
  expect(namedMap(scene, 420, 300).labels.length).toBeGreaterThan(untangledMap(scene, 420, 300).labels.length);
});

test("words that are too many for their box are cut, the longest first", () => {
  const box = { x: 0, y: 0, w: 3, h: 2 };
  const { texts, fontSize } = fitInto(["A long note. ".repeat(200), "Oak", "Elm"], box, 12);
  expect(texts).toEqual([expect.stringMatching(/^A long note.*…$/), "Oak", "Elm"]);
  expect(texts.reduce((total, text) => total + heightOf(text, box.w, fontSize), 0)).toBeLessThan(box.h);
});

test("a question that takes two lines in bold leaves a long heading the whole title", () => {
  const title = "Which of all the many walks along the river did you take? ".repeat(3).slice(0, 133);
  expect([false, true].map((bold) => heightOf(title, TITLE.w, 15, bold) > 0.3)).toEqual([false, true]);
  const [slide] = planSection({ title: "", parts: [{ type: "figure", figure: { title }, headline: title }] });
  expect(slide.question).toBeUndefined();
});

test("on a crowded slide, no leader crosses a name", () => {
  const points = Array.from({ length: 40 }, (_, i) => ({
    label: `A rather long name ${i}`,
    at: i ? [0.002 * i * Math.cos(i), 0.002 * i * Math.sin(i)] : [1, 1],
  }));
  const scene = { title: "", caption: "", axisTitles: ["Across", "Up"], axes: [1, 2], points };
  const struck = ({ labels }) =>
    labels.filter((a) => labels.some((b) => b !== a && b.leader && crossesBox(b.leader, a.box))).length;
  expect(struck(drawMap(scene, { width: 700, height: 440 }))).toBeGreaterThan(0);
  expect(struck(untangledMap(scene, 700, 440))).toBe(0);
  // A name that the user has dragged across the others stays.
  const last = untangledMap(scene, 700, 440).labels.at(-1).point.index;
  const moved = { ...scene, points: points.with(last, { ...points[last], labelAt: [150, -20] }) };
  expect(untangledMap(moved, 700, 440).labels.map(({ point }) => point.index)).toContain(last);
});

test("a question stays with its first table, and heads the slides of its others", () => {
  const table = { type: "table", head: ["", "Total"], rows: Array.from({ length: 8 }, (_, i) => [`Row ${i}`, "5%"]) };
  const titlesOf = (text) =>
    planSection({
      title: "By group",
      parts: [{ type: "text", text }, { type: "heading", text: "Which fruit?" }, table, table],
    }).map(({ title, passages }) => [title, ...passages.map((one) => one.style ?? "table")]);
  expect(titlesOf("A long key. ".repeat(70))).toEqual([
    ["By group", "text"],
    ["Which fruit?", "table"],
    ["Which fruit? (continued)", "table"],
  ]);
  expect(titlesOf("A key.")).toEqual([
    ["By group", "text", "heading", "table"],
    ["Which fruit? (continued)", "table"],
  ]);
});
