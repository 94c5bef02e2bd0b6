// Whole jobs, done through the screens.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inflateSync } from "node:zlib";
import { createRandom } from "@chimap/numeric";
import { open, toRecords } from "chimap";
import { afterAll, beforeAll, expect, test } from "vitest";
import { runPlainCommand } from "../src/samples/command.js";
import { scratchFolder } from "../src/samples/run.js";
import { accessibilityFaults, visit } from "./site.js";
import { addStandIns, manyAnswers } from "./stand-ins.js";

const folder = scratchFolder();
beforeAll(() => addStandIns(folder));
afterAll(() => rmSync(folder, { recursive: true }));

const LONG = 600_000;
const button = (within, name) => within.getByRole("button", { name, exact: typeof name === "string" });
const chartWith = (page, text) => page.locator(".chart", { hasText: text }).first();
const focused = (page) => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.tagName);

/** Typing waits for a pause before it starts a job, and one job's answer may start another. */
async function settled(page) {
  do await page.waitForTimeout(500);
  while (await page.locator(".workbench[aria-busy=true]").count());
}

async function download(page, control) {
  const [file] = await Promise.all([page.waitForEvent("download", { timeout: 300_000 }), control.click()]);
  return readFileSync(await file.path());
}

async function expectUsable(page) {
  await settled(page);
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

/** What a reader sees of a page, apart from the line that says what made it. */
const wordsOf = (html) =>
  String(html)
    .replace(/<(script|style)[^]*?<\/\1>/g, "")
    .split(/<[^>]*>/)
    .filter((text) => text.trim() && !/chimap (report|\d)/.test(text));

/** A browser's exponentials and Node's differ in their last digit. */
const cellsOf = (csv) => csv.split(/[,\r\n]+/).map((cell) => (Number(cell) ? Number(cell).toPrecision(10) : cell));

/** What each page draws, but for the last, which says what made it. A browser and Node compress these to different bytes. */
function pagesOf(pdf) {
  const streams = pdf.toString("latin1").matchAll(/\/FlateDecode[^]*?stream\n([^]*?)\nendstream/g);
  const contents = [...streams].map(([, packed]) => inflateSync(Buffer.from(packed, "latin1")).toString("latin1"));
  return contents.filter((text) => text.includes("\nBT\n")).slice(0, -1);
}

test(
  "a survey goes from the file to the report that the command makes from the project",
  { timeout: LONG },
  async () => {
    const { page } = await visit("playground.html");
    await expectUsable(page);
    await page.getByLabel("Choose a file").setInputFiles(join(folder, "survey.xlsx"));
    await expectUsable(page);

    await button(page, "Next: check the questions").click();
    await button(page, "Views").click();
    await button(page, "Ungroup").press("Enter");
    await settled(page);
    expect(await page.locator(":focus").innerText()).toBe("Back to how it was understood");
    await page.keyboard.press("Control+z");
    await button(page, "Views").click();
    await button(page, "brand").click();
    await page.getByLabel("Name", { exact: true }).fill("Usual brand");
    await button(page, "Usual brand").click();
    await button(page, "place").click();
    await button(page, "Move Home up").press("Enter");
    await settled(page);
    expect(await focused(page)).toBe("Move Home up");
    expect(await page.locator(".answers input").first().inputValue()).toBe("Home");
    await page.getByLabel("Merge On the go into").selectOption("Work");
    await page.getByText('Holds "On the go"').waitFor();
    await button(page, "Undo").click();
    await button(page, "Move On the go up").waitFor();
    await button(page, "Redo").click();
    await page.getByText('Holds "On the go"').waitFor();
    await settled(page);
    await page.getByLabel("Name", { exact: true }).fill("Where");
    // The answer to that change comes while this label is being typed.
    await page.getByLabel("Label of Home").fill("At home");
    await button(page, "Where").waitFor();
    await settled(page);
    expect(await page.getByLabel("Label of Home").inputValue()).toBe("At home");
    await page.getByText("Weight to known shares").click();
    await page.getByLabel("Add a target").selectOption("region");
    await expectUsable(page);

    await button(page, "Next: explore").click();
    await button(page, "Add a filter").click();
    await page.getByLabel("Question to filter by").selectOption("subscriber");
    await page.getByRole("checkbox", { name: "No", exact: true }).check();
    await button(page, "Keep these people").click();
    await expectUsable(page);

    await button(page, "How do the answers hang together?").click();
    const map = chartWith(page, "Click a point");
    const label = button(map, "Usual brand: Zipcup").locator("rect");
    await label.click();
    await map.getByRole("columnheader", { name: "Among them" }).waitFor();
    await label.hover();
    const before = await label.boundingBox();
    await page.mouse.down();
    await page.mouse.move(before.x + before.width / 2 - 50, before.y + before.height / 2 + 30);
    await page.mouse.up();
    await expect.poll(async () => (await label.boundingBox()).x - before.x, { timeout: 60_000 }).toBeCloseTo(-50, -1);
    await button(map, "Edit title").click();
    expect(await focused(page)).toBe("Title of the chart");
    await map.getByLabel("Title of the chart").fill("Who drinks what");
    await map.locator("svg text", { hasText: "Who drinks what" }).waitFor();
    expect((await download(page, button(map, "Save PNG"))).toString("latin1", 1, 4)).toBe("PNG");
    await expectUsable(page);
    const people = chartWith(page, "Drag a box");
    while (!(await people.count())) {
      await page.locator(".chart.blank").first().scrollIntoViewIfNeeded();
      await settled(page);
    }
    await button(people, "Top left").click();
    await people.getByText("set them apart most").waitFor();

    await button(page, "What kinds of people are there?").click();
    await page.getByText("Compare other numbers of segments").click();
    await button(page, /^Use \d segments/)
      .first()
      .click();
    await settled(page);
    await page.getByLabel("Name of segment 1").fill("Regulars");
    await expectUsable(page);
    const { tables } = JSON.parse(await download(page, button(page, "Save as JSON")));

    const segments = chartWith(page, "Drag a box");
    await page.locator(".chart").first().scrollIntoViewIfNeeded();
    await button(segments, "Bottom right").click();
    await segments.getByText("set them apart most").waitFor();

    await button(page, "Next: deliver").click();
    await page.getByLabel("Which questions go together?").uncheck();
    await page.getByLabel("Title", { exact: true }).fill("Coffee");
    const report = await download(page, button(page, "Web page"));
    writeFileSync(join(folder, "project.json"), await download(page, button(page, "Save the project")));
    await runPlainCommand(
      ["chimap", "report", "survey.xlsx", "--config", "project.json", "--out", "made.html", "--out", "made.pdf"],
      folder,
    );
    expect(wordsOf(report)).toEqual(wordsOf(readFileSync(join(folder, "made.html"))));
    for (const text of ["Coffee", "Regulars", "Who drinks what", "Usual brand", "At home"])
      expect(String(report)).toContain(text);
    const pdf = pagesOf(await download(page, button(page, "PDF")));
    expect(pdf.length).toBeGreaterThan(3);
    expect(pdf).toEqual(pagesOf(readFileSync(join(folder, "made.pdf"))));
    expect(String(await download(page, button(page, "PowerPoint")))).toContain("ppt/slides/");
    expect(String(await download(page, button(page, "Word")))).toContain("word/document.xml");

    const back = await open(await download(page, button(page, "SPSS (.sav)")), { name: "back.sav" });
    const { labels, codes } = back.table.columns.find(({ name }) => name === "cluster");
    const inFirst = toRecords(tables.individuals).filter(({ cluster }) => cluster === 1);
    expect(codes.filter((code) => /^(1|Regulars)/.test(labels[code] ?? "")).length).toBe(inFirst.length);
    await expectUsable(page);

    await runPlainCommand(
      ["chimap", "segments", "survey.xlsx", "--config", "project.json", "--append", "rows.csv"],
      folder,
    );
    const rows = String(await download(page, button(page, "CSV")));
    expect(cellsOf(rows)).toEqual(cellsOf(readFileSync(join(folder, "rows.csv"), "utf8")));
    expect(rows.split("\n")[0]).toMatch(/,cluster,.*,weight(_2)?\s*$/);
  },
);

test(
  "a ticked section is in the report however weak, and a name finds its segment in the next wave",
  { timeout: LONG },
  async () => {
    const random = createRandom(1);
    const wave = (name, answerOf) => {
      const rows = Array.from({ length: 300 }, (_, i) => answerOf(i).join());
      writeFileSync(join(folder, name), ["mode,bag,shoes,hat", ...rows].join("\n"));
      return join(folder, name);
    };
    const kinds = [
      ["Foot", "Pack", "Boots", "Cap"],
      ["Bike", "Basket", "Clips", "Helmet"],
    ];
    const withWalkers = (count) => (i) => kinds[0].map((_, q) => kinds[Number(i < count === random() < 0.1)][q]);
    const { page } = await visit("playground.html");
    const report = async () => String(await download(page, button(page, "Web page")));
    async function nameFirst(name) {
      await button(page, "Explore").click();
      await button(page, "What kinds of people are there?").click();
      await page.getByLabel("Name of segment 1").fill(name);
      await button(page, "Deliver").click();
    }

    await page
      .getByLabel("Choose a file")
      .setInputFiles(wave("noise.csv", () => kinds[0].map((_, q) => kinds[Number(random() < 0.5)][q])));
    await settled(page);
    await button(page, "Deliver").click();
    expect(await report()).toMatch(/Read this map with care[^]*Read these segments with care/);
    await nameFirst("Wanderers");
    expect(await report()).toContain("Segment 1 – Wanderers");

    await button(page, "Data").click();
    await page.getByLabel("Choose another file").setInputFiles(wave("spring.csv", withWalkers(200)));
    await settled(page);
    await nameFirst("Walkers");
    writeFileSync(join(folder, "spring.json"), await download(page, button(page, "Save the project")));
    await button(page, "Data").click();
    await page.getByLabel("Choose another file").setInputFiles(wave("autumn.csv", withWalkers(100)));
    await button(page, "Use the same choices").click();
    await page.getByText("The project fits this file").waitFor();
    await button(page, "Deliver").click();
    const autumn = await report();
    expect(autumn).toContain("Segment 2 – Walkers");
    await runPlainCommand(
      ["chimap", "report", "autumn.csv", "--config", "spring.json", "--out", "autumn.html"],
      folder,
    );
    expect(wordsOf(autumn)).toEqual(wordsOf(readFileSync(join(folder, "autumn.html"))));
  },
);

test(
  "on a phone, a question comes first, text stays text, and the data is kept only with consent",
  { timeout: LONG },
  async () => {
    const markup = ["<img src=x onerror=top.hit=1>", "{{ 1 + 1 }}", "it's </script>"];
    const rows = Array.from({ length: 90 }, (_, i) => [
      ["AA", "Aa", "aa"][i % 3],
      markup[(i % 3) * (i % 2)],
      markup[(i >> 1) % 3],
    ]);
    const text = [["gene", ...markup.slice(0, 2)], ...rows].map((row) => row.join("\t")).join("\n");
    const { page } = await visit("playground.html", 375);
    const paste = async () => {
      await page.getByText("Paste from a spreadsheet").click();
      await page.getByLabel("Cells, with their headings").fill(text);
      await button(page, "Use these cells").click();
    };
    await paste();
    await page.locator(".ask button").first().waitFor();
    expect(await button(page, "Explore").getAttribute("aria-disabled")).toBe("true");
    await expectUsable(page);
    await page.locator(".ask button", { hasText: /apart|different|keep/i }).click();
    for (const step of ["Next: check the questions", "Next: explore"]) {
      await button(page, step).click();
      await expectUsable(page);
    }
    await page.getByLabel("What to show").selectOption("How do the answers hang together?");
    await expectUsable(page);
    await button(page, "Next: deliver").click();
    await expectUsable(page);
    expect(await page.evaluate(() => [window.hit, document.querySelectorAll(".workbench img").length])).toEqual([
      undefined,
      0,
    ]);

    await page.reload();
    await page.getByText("are kept. Choose the file again").waitFor();
    await paste();
    await page.getByText("earlier choices for this file are back").waitFor();
    await button(page, "Next: check the questions").waitFor();
    await page.getByLabel("Keep the data in this browser too").check();
    await page.getByText("The data is kept in this browser.").waitFor();
    await button(page, "Questions").click();
    await page.reload();
    await button(page, "gene").waitFor();

    await button(page, "Data").click();
    await button(page, "Forget everything").click();
    await page.getByText("are forgotten").waitFor();
    await page.reload();
    await page.getByText("Or try an example").waitFor();
    await settled(page);
    expect(
      await page.evaluate(() => [localStorage.getItem("chimap-choices"), document.querySelector(".ask, .step-bar")]),
    ).toEqual([null, null]);
  },
);

test("with no connection, other threads help to find the command's segments", { timeout: LONG }, async () => {
  writeFileSync(join(folder, "colours.csv"), manyAnswers());
  const { page, context } = await visit("playground.html");
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.reload({ waitUntil: "networkidle" });
  await context.setOffline(true);
  await page.getByLabel("Choose a file").setInputFiles(join(folder, "colours.csv"));
  await button(page, "Next: check the questions").waitFor();
  await button(page, "Explore").click();
  await button(page, "What kinds of people are there?").click();
  const { summary, tables } = JSON.parse(await download(page, button(page, "Save as JSON")));
  const expected = await (await open(join(folder, "colours.csv"))).run("segments");
  expect(summary).toMatchObject({ k: 3, logLikelihood: expect.closeTo(expected.summary.logLikelihood, 5) });
  expect(tables.individuals.map(({ cluster }) => cluster)).toEqual(
    toRecords(expected.tables.individuals).map(({ cluster }) => cluster),
  );
  if (await page.evaluate(() => navigator.hardwareConcurrency > 1)) expect(page.workers().length).toBe(2);
});

test("an export's questions show their words and their commonest answers", { timeout: LONG }, async () => {
  const towns = ["Alby", "Bray", "Cork", "Deal", "Eton", "Fife", "Goole", "York", "York", "York"];
  const inCase = (answer, i) => (i % 20 === 0 ? answer.toUpperCase() : answer);
  const rows = Array.from({ length: 200 }, (_, i) => [
    `2024-03-01 10:${10 + (i % 50)}:${10 + (i >> 2)}`,
    "100",
    `R_${1000 + i}`,
    towns[i % 10],
    ...[3, 7, 11].map((step) => inCase(["Often", "Seldom", "Never"][Math.floor(i / step) % 3], i)),
  ]);
  const names = ["StartDate", "Progress", "ResponseId", "Q1", "Q2", "Q3", "Q4"];
  const asked = ["Which market is the best?", "Do you walk?", "Do you swim?", "Do you ride?"];
  const text = [names, ["Start Date", "Progress", "Response ID", ...asked], ...rows].join("\n");
  const { page } = await visit("playground.html");
  await page.getByLabel("Choose a file").setInputFiles({ name: "a.csv", mimeType: "", buffer: Buffer.from(text) });
  await page.getByText("1 more like these").waitFor();
  expect(
    await page
      .getByText(/were merged/)
      .filter({ visible: true })
      .count(),
  ).toBe(2);

  await button(page, "Next: check the questions").click();
  const first = page.locator(".question").first();
  expect(await first.innerText()).toMatch(/Which market is the best\?[^]*York\s+30%\s+and 2 more/);
  await page.getByLabel("Search the questions").fill("swim");
  expect(await page.locator(".question").count()).toBe(1);

  await button(page, "Next: explore").click();
  await button(page, "Add a filter").click();
  expect(await page.getByLabel("Question to filter by").locator("option").nth(1).innerText()).toContain(asked[0]);
  await expectUsable(page);
  await page.getByLabel("Question to filter by").press("Escape");
  expect(await page.locator(":focus").innerText()).toBe("Add a filter");
  expect(await button(page, "Keep these people").count()).toBe(0);
});

test("work outlasts a renamed answer, a filter and a renamed column", { timeout: LONG }, async () => {
  const text = readFileSync(join(folder, "survey.csv"), "utf8");
  const { page } = await visit("playground.html");
  const choose = (label, name, contents) =>
    page.getByLabel(label).setInputFiles({ name, mimeType: "", buffer: Buffer.from(contents) });
  const saved = async () => {
    await button(page, "Data").click();
    return JSON.parse(await download(page, button(page, "Save the project")));
  };
  await choose("Choose a file", "first.csv", text);
  await button(page, "Next: check the questions").click();
  await page.getByText("Weight to known shares").click();
  for (const name of ["gender", "age"]) await page.getByLabel("Add a target").selectOption(name);
  expect(await page.getByLabel("Sampling weight").locator("option").allInnerTexts()).toEqual(["Automatic", "weight"]);
  await page.getByRole("textbox", { name: "Female %" }).fill("40");
  await page.getByText("add up to 100%").waitFor();
  await page.getByRole("textbox", { name: "Male %", exact: true }).fill("60");
  expect(await page.locator(".targets legend").allInnerTexts()).toEqual(["gender", "age"]);

  await button(page, "Explore").click();
  await button(page, "What kinds of people are there?").click();
  await page.getByLabel("Name of segment 1").fill("First");
  await page.getByLabel("Name of segment 2").fill("Second");
  await button(page, "Add a filter").click();
  await page.getByLabel("Question to filter by").selectOption("gender");
  await page.getByRole("checkbox", { name: "Female" }).check();
  await button(page, "Keep these people").click();
  await expectUsable(page);

  await button(page, "Questions").click();
  await button(page, "gender").click();
  await page.getByLabel("Label of Female").fill("Women");
  await page.keyboard.press("Tab");
  const renamed = await saved();
  expect(renamed).toMatchObject({ where: ["gender=Women"], targets: { gender: { Women: 0.4, Male: 0.6 } } });
  expect(renamed["segments.name"].map((item) => item.slice(2))).toEqual(["First", "Second"]);

  await choose("Choose another file", "next.csv", text.replace(",gender,", ",sex,"));
  await button(page, "Use the same choices").click();
  await page.getByText("What no longer matches").waitFor();
  await expectUsable(page);
  await page.getByLabel('"gender" is now').selectOption("sex");
  await page.getByText("The project fits this file").waitFor();
  await button(page, "Questions").click();
  await settled(page);
  await button(page, "sex").click();
  await button(page, "Back to how it was understood").click();
  await page.getByLabel("Select place").check();
  await button(page, "Make rating scales").click();
  expect(await saved()).toMatchObject({
    where: ["sex=Female"],
    targets: { sex: { Female: 0.4, Male: 0.6 } },
    codebook: { columns: [{ name: "place", scale: "rating" }] },
  });

  await button(page, "Explore").click();
  await page.getByRole("group", { name: "Compare groups of" }).getByText("None").click();
  expect((await page.locator(".picker .tick").first().innerText()).trim()).toBe("age");
  await button(page, "Deliver").click();
  await page.getByLabel("Language").selectOption("Português");
});

test("after one visit it runs offline, Cancel included, and a plugin has its form", { timeout: LONG }, async () => {
  const { page, context } = await visit("playground.html");
  await page.evaluate(() => navigator.serviceWorker.ready);
  await context.setOffline(true);
  await page.reload();
  await button(page, /^Brand images/).click();
  await button(page, "Next: explore").click();
  await chartWith(page, "Good value").waitFor();

  await page.getByText("More choices").click();
  await page.getByLabel("Axes to keep").fill("many");
  expect(await page.getByRole("alert").textContent()).toMatch(/^“Axes to keep” takes a whole number/);
  await page.getByLabel("Axes to keep").fill("");
  await page.getByLabel("Number of resamples").fill("100000");
  await page.getByLabel("Confidence ellipses").check();
  await page.getByText("Resampling").waitFor();
  await Promise.all([page.workers().at(-1).waitForEvent("close"), button(page, "Cancel").click()]);
  await page.getByText("Cancelled.").waitFor();
  await page.getByLabel("Confidence ellipses").uncheck();

  await page.getByRole("combobox", { name: "More methods" }).selectOption("log-ratio");
  await page.getByText("More choices").click();
  await page.getByLabel("Masses").selectOption("equal");
  await chartWith(page, "Good value").waitFor();
  await button(page, "Next: deliver").click();
  await page.getByLabel("Language").selectOption("Deutsch");
  expect(String(await download(page, button(page, "PDF")))).toContain("/Lang (de)");
  const saved = JSON.parse(await download(page, button(page, "Save the project")));
  expect(saved).toMatchObject({ "log-ratio.masses": "equal", plugins: ["@chimap/plugin-log-ratio"] });
});

test("segments become a banner and a filter, and a section that fails is pointed out", { timeout: LONG }, async () => {
  const { page } = await visit("playground.html");
  await page.getByLabel("Choose a file").setInputFiles(join(folder, "survey.csv"));
  await settled(page);
  await button(page, "Explore").click();
  await button(page, "What kinds of people are there?").click();
  await page.getByLabel("Name of segment 1").fill("Regulars");
  await settled(page);
  // A number would be another search, with no floor to a segment's size.
  expect(await page.getByLabel("Number of segments").inputValue()).toBe("");
  await button(page, "Use as a banner or a filter").click();
  await expectUsable(page);
  await page.getByLabel("Name of segment 2").fill("Dabblers");
  await page.getByLabel("Name of segment 2").blur();
  await settled(page);
  await button(page, "Compare them in the tables").click();
  for (const name of [/1\. Regulars A/, /2\. Dabblers B/])
    await page.getByRole("columnheader", { name }).first().waitFor();

  await button(page, "Deliver").click();
  expect(String(await download(page, button(page, "Web page")))).toMatch(/The answers, by group[^]*Regulars \(A\)/);
  await button(page, "Add a filter").click();
  await page.getByLabel("Question to filter by").selectOption("Segment");
  await page.getByRole("checkbox", { name: "1. Regulars" }).check();
  await button(page, "Keep these people").click();
  const report = await download(page, button(page, "Web page"));
  writeFileSync(join(folder, "regulars.json"), await download(page, button(page, "Save the project")));
  await runPlainCommand(
    ["chimap", "report", "survey.csv", "--config", "regulars.json", "--out", "regulars.html"],
    folder,
  );
  expect(wordsOf(report)).toEqual(wordsOf(readFileSync(join(folder, "regulars.html"))));
  expect(String(report)).toContain("only those with “1. Regulars”");
  await page.getByText("not the segments that you saved").waitFor();

  await button(page, "Explore").click();
  await button(page, "What drives an outcome?").click();
  await page.getByLabel("Question to predict").selectOption("Segment");
  await button(page, "Deliver").click();
  await page.getByLabel(/What drives an outcome\?.*This cannot be made/).uncheck();
  await page.getByTitle("The report").waitFor();
});

test(
  "a file of previews alone can be analysed all the same, with no condition to type",
  { timeout: LONG },
  async () => {
    const names = ["StartDate", "Status", "Finished", "ResponseId", "Q1", "Q2"];
    const rows = Array.from({ length: 60 }, (_, i) => [
      `2024-03-01 10:${String(i).padStart(2, "0")}:00`,
      "Survey Preview",
      "True",
      `R_${1000 + i}abcdefghijk`,
      ["Tea", "Milk"][i % 2],
      ["Home", "Work", "Park"][i % 3],
    ]);
    const texts = ["Start Date", "Response Type", "Finished", "Response ID", "What do you drink?", "Where do you sit?"];
    const ids = ["startDate", "status", "finished", "_recordId", "QID1", "QID2"].map(
      (id) => `"{""ImportId"":""${id}""}"`,
    );
    writeFileSync(join(folder, "previews.csv"), [names, texts, ids, ...rows].join("\n"));
    const { page } = await visit("playground.html");
    await page.getByLabel("Choose a file").setInputFiles(join(folder, "previews.csv"));
    await button(page, "Keep these rows").click();
    await button(page, "Next: check the questions").click();
    await button(page, "What do you drink?").waitFor();
    await button(page, "Next: explore").click();
    await page.getByText("Read 60 rows, analysed 60").waitFor();
  },
);

test(
  "a box is a filter, identical rows are told of, and only a like file is another wave",
  { timeout: LONG },
  async () => {
    const random = createRandom(5);
    const cells = ["tea", "milk", "juice", "tea;milk", "tea;juice", "milk;juice", "tea;milk;juice", "tea"];
    const topics = ["park", "pool", "bus", "school", "market", "library", "clinic", "station", "museum", "harbour"];
    const view = () => ["Agree", "Disagree", "Strongly agree", "Strongly disagree"][Math.floor(4 * random())];
    const who = (i) => [["Female", "Male"][i % 2], ["North", "South", "East", "West"][(i >> 1) % 4]];
    const block = topics.map(view);
    const rows = Array.from({ length: 160 }, (_, i) => [
      cells[i % 8],
      ...who(i),
      ...(i % 8 ? topics.map(view) : block),
    ]);
    const text = [
      ["What do you drink?", "Gender", "Region", ...topics.map((topic) => `I like the ${topic}`)],
      ...rows,
    ].join("\n");
    const { page } = await visit("playground.html");
    async function choose(label, name, contents) {
      await page.getByLabel(label).setInputFiles({ name, mimeType: "", buffer: Buffer.from(contents) });
      await settled(page);
    }
    await choose("Choose a file", "drinks.csv", text);
    await page.getByText("13% of the rows have the very same answers").waitFor();

    await button(page, "Explore").click();
    for (const [whom, box, left] of [
      ["each", "tea", 100],
      ["none", "milk", 60],
    ]) {
      await button(page, "Add a filter").click();
      await page.getByLabel("Question to filter by").selectOption({ label: "What do you drink?" });
      await page.getByLabel("Whom to keep").selectOption({ label: `Those who ticked ${whom} of these` });
      await page.getByRole("checkbox", { name: box, exact: true }).check();
      await expectUsable(page);
      await button(page, "Keep these people").click();
      await page.getByText(`Read 160 rows, analysed ${left}`).waitFor();
    }
    await button(page, "Data").click();
    const { where } = JSON.parse(await download(page, button(page, "Save the project")));
    expect(where).toEqual(["What do you drink?: tea=yes", "What do you drink?: milk=no"]);

    const prompt = page.getByText("Is this another wave");
    await choose("Choose another file", "colours.csv", manyAnswers());
    expect(await prompt.count()).toBe(0);
    await choose("Choose another file", "later.csv", text);
    await button(page, "No").click();
    expect(await prompt.count()).toBe(0);
  },
);

test("a number is a filter, in ranges", { timeout: LONG }, async () => {
  const rows = Array.from({ length: 120 }, (_, i) => [
    20 + (i % 60),
    ["Tea", "Milk", "Juice"][(i >> 2) % 3],
    ["Home", "Work"][(i >> 3) % 2],
  ]);
  const buffer = Buffer.from([["age", "drink", "place"], ...rows].join("\n"));
  const { page } = await visit("playground.html");
  await page.getByLabel("Choose a file").setInputFiles({ name: "ages.csv", mimeType: "", buffer });
  await settled(page);
  await button(page, "Explore").click();
  await button(page, "Add a filter").click();
  await page.getByLabel("Question to filter by").selectOption("age");
  await page.getByRole("checkbox", { name: "under 30" }).check();
  await button(page, "Keep these people").click();
  await page.getByText("Read 120 rows, analysed 20").waitFor();
});
