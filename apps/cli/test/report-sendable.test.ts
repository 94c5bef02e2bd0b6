import { range } from "@chimap/table";
import { expect, test } from "vitest";
import { open } from "../dist/chimap-library.js";

const cycling = (labels, i) => labels[i % labels.length];
const fruit = (i) => ({ "Which fruit do you like best?": cycling(["Pear", "Plum", "Pear", "Fig", "Pear"], i) });
/** Each answer as often as is given. */
const given = (counts) => Object.entries(counts).flatMap(([label, count]) => Array(count).fill(label));
const rowsOf = (question, counts) => given(counts).map((label, i) => ({ [question]: label, ...fruit(i) }));

async function pageOn(rows, options = {}, analysis = "report", writing = {}) {
  const study = await open(rows);
  const result = await study.run(
    analysis,
    analysis === "report" ? { sections: "toplines,screen", ...options } : options,
  );
  const html = await (await study.render(result, "p.html", writing)).text();
  const page = html
    .replace(/<(script|style)[^]*?<\/\1>/g, "")
    .replace(/<[^>]+>/g, " ")
    .replace(/\s+/g, " ");
  return { html, page, study, result };
}

test("a group of under five is nowhere in a page or its downloads, unless the rule is lifted", async () => {
  const rows = rowsOf("Which country do you live in?", { Freedonia: 60, Sylvania: 33, Osterlich: 4, Tomainia: 3 });
  const { html, page } = await pageOn(rows);
  expect(html).not.toMatch(/Osterlich|Tomainia/);
  expect(page).toMatch(/Sylvania 33% Other 7% .*Answers that fewer than 5 people gave are included in “Other”/);
  expect((await pageOn(rows, {}, "report", { keepSmallGroups: true })).page).toContain("Osterlich 4%");
});

test("one person's answer is not shown, unless it is worded as the options are", async () => {
  const counts = { "Yes, every week": 50, "No, I have no garden": 48, "Yes, once a year": 1, Zinnias: 1 };
  const { html, page } = await pageOn(rowsOf("Do you garden?", counts), { keepWriteIns: true });
  expect(html).not.toContain("Zinnias");
  expect(page).toMatch(/Yes, once a year 1% .*Other 1% .*Answers that only one person gave/);
});

test("a question whose answers are scattered has no chart, and the methods say so", async () => {
  const counts = Object.fromEntries(range(40).map((k) => [`Lane ${"abcdefgh"[k % 8]}${"vwxyz"[k % 5]}`, 3]));
  const { page } = await pageOn(rowsOf("Where do you park?", counts), {
    vars: "Where do you park?,Which fruit do you like best?",
  });
  expect(page).not.toContain("Lane");
  expect(page).toContain("differed from person to person: 1 question.");
});

test.each([
  [
    "Which stop is nearest?",
    { "Don't know": 70, Quay: 20, Mill: 10 },
    /70% answer “Don.{1,5}t know”, while 20% answer “Quay”/,
  ],
  [
    "How often do you row?",
    { Often: 30, Sometimes: 45, Rarely: 25 },
    /45% answer “Sometimes”, while 30% answer “Often”/,
  ],
  [
    "How often do you row?",
    { Always: 20, Often: 35, Sometimes: 40, Never: 5 },
    /55% answer “Always” or “Often”, while 45% answer “Never” or “Sometimes”/,
  ],
  ["Which stop is nearest?", { Quay: 93, Mill: 4, Weir: 3 }, /93% answer “Quay”\./],
  [
    "How likely are you to row?",
    { "Very likely": 70, Likely: 25, "Not likely": 5 },
    /95% answer “Very likely” or “Likely”, while 5% answer “Not likely”/,
  ],
  ["Do you row?", { Y: 70, N: 30 }, /70% answer “Yes”, while 30% answer “No”/],
])("a sentence passes over no larger answer, and names no rare one: %s %o", async (question, counts, sentence) => {
  expect((await pageOn(rowsOf(question, counts))).page).toMatch(sentence);
});

test("a grid whose 1 is the most is told by its low scores, and a stem keeps its dots", async () => {
  const rows = range(100).map((i) => ({
    ...Object.fromEntries(
      ["Price", "Speed", "Colour"]
        .flatMap((item, k) => [
          [
            `How important is each, with 1 being the most important? [${item}]`,
            i < 80 - 30 * k ? 1 + (i % 2) : 3 + (i % 3),
          ],
          [
            `How would you rate the quality of ... [${item}]`,
            cycling(i < 90 - 30 * k ? ["Good", "Excellent"] : ["Poor", "Fair"], i),
          ],
        ])
        .sort(),
    ),
  }));
  const { page, result } = await pageOn(rows);
  expect(page).toContain("1 or 2 (on a scale of 1 to 5) is highest for “Price” (80%) and lowest for “Colour” (20%)");
  expect(page).toContain("How would you rate the quality of…");
  expect(result.tables.findings.map(({ text }) => text).join()).toContain("“How would you rate the quality of: Price”");
});

test("the page and the PDF of toplines hold every question by every group", async () => {
  const rows = range(360).map((i) => ({
    ...Object.fromEntries(
      range(12).map((k) => [`Do you own a ${"abcdefghijkl"[k]}-type?`, (i * (k + 2)) % 17 < 8 ? "Yes" : "No"]),
    ),
    Ward: `Ward ${"ABCDEFGHI"[i % 9]}`,
  }));
  const { html, study, result } = await pageOn(rows, { by: "Ward" }, "toplines");
  // Nine groups take two tables a question.
  expect(html.slice(html.lastIndexOf("The answers, by group")).match(/<table>/g)).toHaveLength(24);
  expect(html.match(/<th[^>]*>Ward I \(I\)/g)).toHaveLength(12);
  const pagesOf = async (options) =>
    (await (await study.render(result, "t.pdf", options)).text()).match(/\/Type \/Page\b/g).length;
  expect(await pagesOf({})).toBeGreaterThan(3);
  expect(await pagesOf({ question: "2" })).toBe(1);
});

test("a link never sets the middle of a scale against both its ends", async () => {
  const warmth = ["Uncomfortable", "Neutral", "Neutral", "Comfortable"];
  const rows = range(400).map((i) => ({
    "How is the water in the pool?": cycling(warmth, i),
    ...fruit(i),
    "Would you come again? *": i % 25 < [10, 23, 23, 22][i % 4] ? "Yes" : "No",
  }));
  const { page, result } = await pageOn(rows);
  expect(result.tables.findings.find(({ kind }) => kind === "link").groups).toMatch(/^Uncomfortable$|Comfortable/);
  expect(page).not.toContain("again? *");
});

test("a word among the numbers that segments use is no answer", async () => {
  const rows = range(300).map((i) => ({ a: `a${i % 3}`, b: `b${i % 3}`, cousins: i === 7 ? "one" : String(i % 23) }));
  const { summary } = await (await open(rows)).run("segments", { numeric: "cousins", k: 3 });
  expect(summary).toMatchObject({ k: 3, n: 300 });
});

test("questions that were piped in have no chart, and a result after them is still told", async () => {
  const rows = range(100).map((i) => ({
    ...Object.fromEntries(
      range(12).map((k) => [`You named {pets_${k}}, is it tame?`, (i * (k + 2)) % 17 < 8 ? "Yes" : "No"]),
    ),
    ...fruit(i),
  }));
  const { page, result } = await pageOn(rows);
  expect(page).not.toContain("You named");
  expect(result.tables.findings[0].answers).toBe("Pear");
});

test.each([
  [50, false],
  [200, true],
])("a survey of %i has a map beside its other sections: %s", async (count, hasMap) => {
  const rows = range(count).map((i) =>
    Object.fromEntries(
      ["swim", "row", "sail", "dive", "fish"].map((sport, k) => [
        `Where do you ${sport}?`,
        cycling(["Lake", "River", "Harbour"], (i + k) % 9 ? i : i + 1),
      ]),
    ),
  );
  expect((await pageOn(rows, { sections: undefined })).page.includes("lie close together")).toBe(hasMap);
  const { page } = await pageOn(rows, { sections: "toplines,screen,mca" });
  expect(page).toContain("lie close together");
  expect(page.includes("Read this map with care: too few people")).toBe(!hasMap);
});
