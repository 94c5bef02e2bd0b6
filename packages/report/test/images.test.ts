import { createRequire } from "node:module";
import { mapSpec } from "@chimap/viz";
import { Resvg } from "@resvg/resvg-js";
import { expect, test } from "vitest";
import { twoWay } from "../../viz/test/results.js";
import { renderSvg } from "../src/index.js";
import { renderPdf, renderPng } from "../src/node/index.js";
import { letter } from "../src/pdf/lettering.js";

const mapOf = (label) => mapSpec(twoWay([label, "Ζέβρα", "Жираф"], ["Łódź", "Việt Nam"]), { width: 400 });
const word = (text) => ({
  data: { values: [{ text }] },
  mark: "text",
  encoding: { text: { field: "text" } },
  width: 60,
  height: 20,
});

test("an SVG is the same each time, and well formed whatever its labels hold", async () => {
  const spec = mapOf('<b a="1.23456">&\u0000\ud800 id="x"');
  const svg = await renderSvg(spec);
  expect(await renderSvg(spec)).toBe(svg);
  expect(svg).toContain('&lt;b a="1.23456"&gt;&amp;');
  expect(() => new Resvg(svg, { font: { loadSystemFonts: false } })).not.toThrow();
});

test("a PNG has its text, at three times the chart's size", async () => {
  const [one, again, other] = await Promise.all(["Жираф", "Жираф", "Ζέβρα"].map((text) => renderPng(word(text))));
  expect(Buffer.compare(one, again)).toBe(0);
  expect(Buffer.compare(one, other)).not.toBe(0);
  expect(Buffer.from(one).readUInt32BE(16)).toBe(3 * 70);
});

test("a PDF is one page with its fonts embedded, and the same each time", async () => {
  const pdf = Buffer.from(await renderPdf(mapOf("Lion"))).toString("latin1");
  expect(pdf).toMatch(/^%PDF/);
  expect(pdf.match(/\/Type \/Page\n/g)).toHaveLength(1);
  expect([...new Set(pdf.match(/(?<=\/BaseFont \/(\w+\+)?)[\w-]+(?=\n)/g))].sort()).toEqual([
    "Arimo-Bold",
    "Arimo-Regular",
  ]);
  expect(Buffer.from(await renderPdf(mapOf("Lion"))).toString("latin1")).toBe(pdf);
});

test.each([renderPng, renderPdf])("characters that no font has are named, not dropped (%#)", async (render) => {
  await expect(render(mapOf("東京 🙂"))).rejects.toThrow(/lacks: "東", "京" and "🙂".*`font`.*\.svg/);
  const font = createRequire(import.meta.url).resolve("@expo-google-fonts/arimo/500Medium/Arimo_500Medium.ttf");
  await expect(render(mapOf("東"), { font })).rejects.toThrow(/neither the bundled font nor/);
  await expect(render(mapOf("Lion"), { font: "package.json" })).rejects.toThrow(/`font` takes a .ttf/);
});

test("a line of Arabic needs no font of one's own", async () => {
  const pdf = Buffer.from(await renderPdf(mapOf("Language اللغة"))).toString("latin1");
  expect(pdf).toContain("Almarai");
  expect(Buffer.from(await renderPdf(mapOf("Language"))).toString("latin1")).not.toContain("Almarai");
});

test("a wide bracket in a Latin text is set as a plain one", async () => {
  expect(await renderPng(mapOf("Lion（s）"))).toBeDefined();
  const fonts = { bundled: { hasGlyphForCodePoint: (code) => code < 128 } };
  expect(letter("<text>Lion（＜5）</text>", fonts)).toBe("<text>Lion(&#60;5)</text>");
});
