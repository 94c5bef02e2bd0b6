import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { chimap, example } from "./run.js";

const HOSTILE = [
  "</script><script>window.hit=1</script>",
  "<img src=x onerror=window.hit=1>",
  "=1+1",
  '"><!--',
  "&amp;",
];

const cwd = mkdtempSync(join(tmpdir(), "chimap-"));
let browser;

beforeAll(async () => {
  const executablePath = process.env.PATH.split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)))
    .find(existsSync);
  if (!executablePath) throw new Error("These tests need chromium on the PATH.");
  const line = (cells) => cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(",");
  const rows = Array.from({ length: 90 }, (_, i) => [i % 5, (i % 5) + (i % 2), i % 3].map((k) => HOSTILE[k % 5]));
  writeFileSync(join(cwd, "<b>.csv"), [[HOSTILE[0], HOSTILE[1], "plain"], ...rows].map(line).join("\n"));
  for (const [input, out] of [
    [example("credit.csv"), "credit.html"],
    ["<b>.csv", "hostile.html"],
  ]) {
    const { status, stderr } = chimap(["mca", input, "--out", out], { cwd });
    expect(status, stderr).toBe(0);
  }
  browser = await chromium.launch({ executablePath });
});

afterAll(async () => {
  await browser?.close();
  rmSync(cwd, { recursive: true });
});

/** Opens a page from its file. The test fails if the page logs anything, throws, or asks for anything else. */
async function open(name, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1000, height: 1000 }, offline: true, ...options });
  const page = await context.newPage();
  const url = pathToFileURL(join(cwd, name)).href;
  const faults = [];
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on(
    "request",
    (request) => request.url() === url || /^(data|blob):/.test(request.url()) || faults.push(request.url()),
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  const map = page.locator("figure").first();
  const drawing = map.locator("svg:visible");
  /** Does something, and waits for the map that it leads to. */
  const redrawn = async (action) => {
    const old = await drawing.elementHandle();
    await action();
    await expect.poll(() => old.evaluate((svg) => svg.isConnected), { timeout: 60_000 }).toBe(false);
  };
  return {
    page,
    map,
    drawing,
    redrawn,
    points: drawing.locator(".points_marks > path"),
    labels: drawing.locator(".labels_marks > text"),
  };
}

/** The pairs of labels that overlap as the browser has set them. A line's box is taller than its letters. */
const overlapsIn = (labels) =>
  labels.evaluateAll((texts) => {
    const boxes = texts.map((text) => text.getBoundingClientRect());
    const touch = (a, b) => a.left < b.right && b.left < a.right && a.top + 2 < b.bottom && b.top + 2 < a.bottom;
    return boxes.flatMap((a, i) =>
      boxes.flatMap((b, j) => (j > i && touch(a, b) ? [[texts[i].textContent, texts[j].textContent]] : [])),
    );
  });

async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

test.each([1000, 375])("with scripts off, %i pixels wide, every chart is drawn and no control shows", async (width) => {
  const { page, points } = await open("credit.html", { javaScriptEnabled: false, viewport: { width, height: 800 } });
  expect(await page.locator("figure svg:visible").count()).toBe(await page.locator("figure").count());
  expect(await points.count()).toBe(68);
  expect(await page.locator("button:visible, select:visible").count()).toBe(0);
  expect((await page.locator("figure svg:visible").first().boundingBox()).width).toBeLessThanOrEqual(width);
});

test("axes, highlight and filter redraw the map, and its labels never overlap", async () => {
  const { map, drawing, redrawn, points, labels } = await open("credit.html");
  const choose = (name, label) => redrawn(() => map.locator(`select[name=${name}]`).selectOption({ label }));
  expect(await labels.count()).toBeGreaterThan(30);
  expect(await overlapsIn(labels)).toEqual([]);
  await choose("y", "3");
  expect(await drawing.textContent()).toContain("Axis 3 (");
  expect(await overlapsIn(labels)).toEqual([]);
  await choose("x", "3");
  expect(await map.locator("select[name=y]").inputValue()).toBe("1");

  await choose("highlight", "housing");
  expect((await labels.allTextContents()).sort()).toEqual(["housing: free", "housing: own", "housing: rent"]);
  await choose("highlight", "nothing");
  for (const [filter, measure, least] of [
    ["cos² ≥ 25%", /cos²\): (\d+)/, 25],
    ["contribution ≥ 2%", /Contribution: ([\d.]+)/, 2],
  ]) {
    await choose("filter", filter);
    const tips = await points.evaluateAll((marks) => marks.map((mark) => mark.ariaLabel));
    expect(tips.length).toBeGreaterThan(1);
    for (const tip of tips) expect(Number(measure.exec(tip)[1])).toBeGreaterThanOrEqual(least);
    expect(await drawing.textContent()).toContain(`${68 - tips.length} of 68 categories are hidden`);
  }
});

test("buttons, a double click and the wheel zoom, and dragging pans", async () => {
  const { page, map, drawing, redrawn, points, labels } = await open("credit.html");
  const press = (name) => redrawn(() => map.getByRole("button", { name }).click());
  const place = (label) => drawing.locator(`[aria-label^="${label}"]`).boundingBox();
  const gap = async () =>
    Math.abs((await place("own")).x - (await place("skilled")).x) +
    Math.abs((await place("own")).y - (await place("skilled")).y);
  const whole = await gap();
  await press("Zoom in");
  expect((await gap()) / whole).toBeCloseTo(1.6, 1);

  const { x, y, width, height } = await place("own");
  await redrawn(() => page.mouse.dblclick(x + width / 2, y + height / 2));
  expect(Math.abs((await place("own")).x - x)).toBeLessThan(10);
  expect(await points.count()).toBeLessThan(68);
  expect(await overlapsIn(labels)).toEqual([]);

  const before = await place("own");
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 100, y + height / 2 + 40, { steps: 4 });
  await redrawn(() => page.mouse.up());
  expect(Math.abs((await place("own")).x - before.x - 100)).toBeLessThan(10);

  const near = await gap();
  await page.keyboard.down("Control");
  await redrawn(() => page.mouse.wheel(0, 50));
  await page.keyboard.up("Control");
  expect(await gap()).toBeLessThan(near);
  await press("Zoom out");
  await press("Fit the whole map");
  expect(await gap()).toBeCloseTo(whole, 0);
});

test("tooltips follow the pointer and the keyboard, which also zooms and pans", async () => {
  const { page, map, drawing, redrawn, points } = await open("credit.html");
  const tooltip = page.getByRole("status");
  await drawing.locator('[aria-label^="free"]').hover();
  expect(await tooltip.innerText()).toMatch(/^free\nhousing\nAxis 1: \d/);
  await page.mouse.move(0, 0);
  expect(await tooltip.isVisible()).toBe(false);

  await page.locator("nav a").last().focus();
  for (const key of ["Tab", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  expect(await tooltip.textContent()).toBe(await points.nth(1).getAttribute("aria-label"));
  await page.keyboard.press("Escape");
  expect(await tooltip.isVisible()).toBe(false);
  await redrawn(() => page.keyboard.press("+"));
  const zoomed = await drawing.innerHTML();
  await redrawn(() => page.keyboard.press("Shift+ArrowRight"));
  expect(await drawing.innerHTML()).not.toBe(zoomed);
  await redrawn(() => page.keyboard.press("0"));
  expect(await points.count()).toBe(68);
  await page.keyboard.press("Tab");
  expect(await map.locator("select[name=x]:focus").count()).toBe(1);
});

test("tables sort by value, and tables and charts download", async () => {
  const { page, map } = await open("credit.html");
  const table = page.locator("details", { has: page.locator("summary", { hasText: "categories" }) });
  await table.locator("summary").click();
  const column = async () => (await table.locator("td:nth-child(7)").allTextContents()).map(Number);
  const original = await column();
  for (const expected of [original.toSorted((a, b) => b - a), original.toSorted((a, b) => a - b), original]) {
    await table.getByRole("button", { name: /^dim1/ }).press("Enter");
    expect(await column()).toEqual(expected);
  }
  const csv = await downloaded(page, table.getByRole("button", { name: "Download CSV" }));
  expect(csv.name).toBe("multiple-correspondence-analysis-categories.csv");
  expect(csv.text.trim().split("\r\n")).toHaveLength(69);
  const svg = await downloaded(page, map.getByRole("button", { name: "Download SVG" }));
  expect(svg.text).toMatch(/^<svg [^>]*xmlns=.*housing: free.*Symmetric map/s);
});

test("on a phone nothing is wider than the screen, text keeps its size, and a tap shows a tooltip", async () => {
  const { page, drawing, labels } = await open("credit.html", {
    viewport: { width: 375, height: 700 },
    hasTouch: true,
    isMobile: true,
  });
  const shrinkage = () =>
    page
      .locator("figure svg:visible")
      .evaluateAll((all) => all.map((svg) => svg.clientWidth / svg.viewBox.baseVal.width));
  await expect.poll(async () => Math.min(...(await shrinkage())), { timeout: 60_000 }).toBeGreaterThan(0.95);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  expect(await overlapsIn(labels)).toEqual([]);
  await drawing.locator('[aria-label^="free"]').tap();
  expect(await page.getByRole("status").innerText()).toMatch(/^free\nhousing/);
});

test("in print the controls go and the charts stay", async () => {
  const { page } = await open("credit.html");
  await page.emulateMedia({ media: "print" });
  expect(await page.locator(".controls:visible, nav:visible").count()).toBe(0);
  expect(await page.locator("figure svg:visible").count()).toBe(await page.locator("figure").count());
});

test("markup in labels, column names and the file's name stays text, also after a redraw", async () => {
  const { page, map, redrawn, labels, points } = await open("hostile.html");
  expect(await page.locator("header p").textContent()).toBe("<b>.csv. Read 90 rows, analysed 90.");
  await redrawn(() => map.locator("select[name=highlight]").selectOption({ label: HOSTILE[1] }));
  expect((await labels.allTextContents()).join(" ")).toContain("onerror=window.hit=1>");
  await map.locator(".plot").press("ArrowLeft");
  expect(await page.getByRole("status").textContent()).toContain(HOSTILE[1]);
  expect(await points.count()).toBe(13);

  const table = page.locator("details", { has: page.locator("summary", { hasText: "categories" }) });
  await table.locator("summary").click();
  expect(new Set(await table.locator("td:nth-child(2)").allTextContents())).toEqual(new Set(HOSTILE));
  expect((await downloaded(page, table.getByRole("button", { name: "Download CSV" }))).text).toContain(`"'=1+1"`);
  expect(await page.locator("img, b").count()).toBe(0);
  expect(await page.locator("script:not([type])").count()).toBe(2);
  expect(await page.evaluate(() => window.hit)).toBeUndefined();
});
