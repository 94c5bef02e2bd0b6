// Prints how long the built workbench takes to redraw after each kind of changed choice. It is no test.
// node apps/docs/test/redraw.js FILE [TIMES], where FILE holds records with a few questions of two or more answers.
/* global addEventListener, requestAnimationFrame, document, performance */
import console from "node:console";
import process from "node:process";
import { serveSite } from "./serve.js";

const [file, times = "3"] = process.argv.slice(2);
if (!file) throw new Error("Name a file of records.");
const { origin, browser, close } = await serveSite();
const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
page.setDefaultTimeout(120_000);
const button = (name) => page.getByRole("button", { name, exact: true }).first();

/** Runs in the page. It notes the last input, the first frame after the work, and the longest gap between frames. */
function watchFrames() {
  const clock = (globalThis.clock = { input: 0, drawn: 0, frame: performance.now(), longestGap: 0 });
  for (const type of ["click", "input", "keydown"])
    addEventListener(type, () => (clock.input = performance.now()), true);
  let wasBusy = false;
  (function onFrame() {
    const now = performance.now();
    const isBusy = document.querySelector(".workbench[aria-busy=true], .workbench .stale") !== null;
    if (isBusy || wasBusy || clock.drawn < clock.input) clock.drawn = now;
    Object.assign(clock, { longestGap: Math.max(clock.longestGap, now - clock.frame), frame: now });
    wasBusy = isBusy;
    requestAnimationFrame(onFrame);
  })();
}

const system = await browser.newBrowserCDPSession();

/** Of the page and its workers, in milliseconds, with all the clicks and the waiting. It changes little on a busy machine. */
async function processorTime() {
  const { processInfo } = await system.send("SystemInfo.getProcessInfo");
  return processInfo.reduce((total, { type, cpuTime }) => total + (type === "renderer" ? 1000 * cpuTime : 0), 0);
}

/** Milliseconds from the action's last input until every chart in sight is drawn. */
async function timed(action) {
  await action();
  const quiet = await page.waitForFunction(() => {
    const { input, drawn } = globalThis.clock;
    return performance.now() - Math.max(input, drawn) > 600 && { took: drawn - input };
  });
  const [fault] = await page.getByRole("alert").allInnerTexts();
  if (fault) throw new Error(fault);
  return Math.round((await quiet.jsonValue()).took);
}

/** Each of the actions must make a choice that is new, or an earlier result would serve. */
async function measure(what, action, count = Number(times), prepare) {
  const took = [];
  let used = 0;
  for (let i = 0; i < count; i++) {
    await prepare?.(i);
    const before = await processorTime();
    took.push(await timed(() => action(i)));
    used += (await processorTime()) - before;
  }
  const processor = Math.round(used / count);
  const median = took.toSorted((a, b) => a - b)[Math.floor(count / 2)];
  console.log(`${what.padEnd(36)}${String(median).padStart(7)} ms   (${took.join(", ")}; processor ${processor})`);
}

/** The workbench starts on a filter as it is ticked, so the time that a hand takes to reach the next control counts. */
const REACH_MS = 500;

async function prepareFilter(i, leftOut = 0, pause = REACH_MS) {
  const chips = page.getByRole("button", { name: /^Remove the filter/ });
  while (await chips.count()) await timed(() => chips.first().click());
  await button("Add a filter").click();
  const questions = page.getByLabel("Question to filter by");
  await questions.selectOption({ index: (await questions.locator("option").count()) - 1 - i });
  // All answers but one keep most of the rows, which is the slow case.
  for (const box of (await page.locator(".filter").getByRole("checkbox").all()).toSpliced(leftOut, 1)) {
    await box.check();
    await page.waitForTimeout(pause);
  }
}

try {
  await page.goto(`${origin}/playground.html`, { waitUntil: "networkidle" });
  await page.evaluate(watchFrames);
  await measure("Open the file", () => page.getByLabel("Choose a file").setInputFiles(file), 1);

  await timed(() => button("Questions").click());
  await page.locator(".question:has(.badge.active) h2 button").first().click();
  await measure("Questions: type a name", (i) => page.getByLabel("Name", { exact: true }).fill(`Question ${i}`));
  const roles = ["ignored", "supplementary", "demographic"];
  await measure("Questions: change a role", (i) => page.getByLabel("Role").selectOption(roles[i]), roles.length);
  await timed(() => button("Back to how it was understood").click());

  await measure("Tables: first", () => button("Explore").click(), 1);
  await page.locator(".picker summary").first().click();
  const banners = page.locator(".picker").first().getByRole("checkbox");
  await measure("Tables: add a banner", async (i) => banners.nth((await banners.count()) - 1 - i).check());

  await measure("Map: first", () => button("How do the answers hang together?").click(), 1);
  await measure("Map: filter", () => button("Keep these people").click(), undefined, prepareFilter);
  await button("Edit title").click();
  await measure("Map: type a title", (i) => page.getByLabel("Title of the chart").fill(`Title ${i}`));
  await measure("Map: move a label", () => page.locator(".spot:has(rect)").first().press("Shift+ArrowUp"));
  await page.getByText("More choices").click();
  await measure("Map: type the axes to keep", (i) => page.getByLabel("Axes to keep").fill(String(6 + i)));
  const missing = ["category", "drop"];
  await measure("Map: missing answers", (i) => page.getByLabel("Missing answers").selectOption(missing[i]), 2);

  await timed(() => page.getByRole("button", { name: /^Remove the filter/ }).click());
  await measure("Segments: first", () => button("What kinds of people are there?").click(), 1);
  await measure("Segments: type a name", (i) => page.getByLabel("Name of segment 1").fill(`Name ${i}`));
  await measure("Segments: another number", (i) => page.getByLabel("Number of segments").fill(String(4 + i)));
  await measure("Segments: filter", () => button("Keep these people").click(), undefined, prepareFilter);
  await timed(() => page.getByLabel("Number of segments").fill(""));
  // The same filters again would find their tests of types already done.
  const otherFilter = (i) => prepareFilter(i, -1);
  await measure(
    "Segments: filter, number left open",
    () => button("Keep these people").click(),
    undefined,
    otherFilter,
  );
  const atOnce = (i) => prepareFilter(i + Number(times), -1, 0);
  await measure("Segments: the same, with no pause", () => button("Keep these people").click(), undefined, atOnce);
  await timed(() => page.getByRole("button", { name: /^Remove the filter/ }).click());

  await measure("Report: first", () => button("Deliver").click(), 1);
  await measure("Report: type a title", (i) => page.getByLabel("Title", { exact: true }).fill(`Title ${i}`));
  const sections = ["Which questions go together?", "How do the answers hang together?"];
  await measure("Report: untick a section", (i) => page.getByLabel(sections[i]).uncheck(), sections.length);
  // Earlier questions were put to fewer people, so their filters would be quicker.
  const thirdFilter = (i) => prepareFilter(i, 1);
  await measure("Report: filter", () => button("Keep these people").click(), undefined, thirdFilter);
  const lastFilter = (i) => prepareFilter(i + Number(times), 0, 0);
  await measure("Report: the same, with no pause", () => button("Keep these people").click(), undefined, lastFilter);
  const { longestGap } = await page.evaluate(() => globalThis.clock);
  console.log(`${"Longest that the page stood still".padEnd(36)}${String(Math.round(longestGap)).padStart(7)} ms`);
} finally {
  await close();
}
