import { readFileSync } from "node:fs";
import { createRandom } from "@chimap/numeric";
import { range } from "@chimap/table";
import { expect, test } from "vitest";
import { readExample } from "../../../tooling/config/examples.js";
import { toplines, toplinesAnalysis } from "../src/index.js";
import { AGREE, madeUpSurvey } from "./made-up.js";

const { records } = madeUpSurvey();

test("weighted shares and adjusted p-values are those of R's survey package (tooling/oracle/survey.R)", () => {
  const r = JSON.parse(readFileSync(new URL("expected/toplines.json", import.meta.url), "utf8"));
  const { answers } = toplines(readExample("credit.csv"), { vars: "housing", by: "risk", weight: "months" }).tables;
  const near = (values) => values.map((value) => expect.closeTo(value, 9));
  const [total, bad] = [null, "bad"].map((group) => answers.filter((answer) => answer.group === group));
  expect([
    total.map(({ share }) => share),
    bad.map(({ share }) => share),
    bad.map(({ pAdjusted }) => pAdjusted),
  ]).toEqual([r.total, r.bad, r.pAdjusted].map(near));
  expect([total[0].base, bad[0].base, bad[1].mark]).toEqual([1000, 300, "lower"]);
});

test("the weight is found, the base is those who answered, and the top two leave out non-answers", () => {
  const { summary, tables } = toplines(records);
  const weightOf = (test) => records.filter(test).reduce((total, { weight }) => total + weight, 0);
  const answered = ({ outlook }) => outlook !== null;
  expect(summary.weight).toBe("weight");
  expect(tables.nets.find(({ variable, label }) => variable === "outlook" && label === "Top 2")).toMatchObject({
    answers: "Agree | Strongly agree",
    base: records.filter(answered).length,
    share: expect.closeTo(weightOf(({ outlook }) => AGREE.indexOf(outlook) >= 2) / weightOf(answered), 12),
  });
});

test("a codebook gives a scale in another language its top two", () => {
  const rows = range(40).map((i) => ({ avis: ["bon", "nul", "parfait", "moyen", "nsp"][i % 5], b: i % 2 }));
  const codebook = {
    columns: [{ name: "avis", scale: "rating", order: "nul | moyen | bon | parfait | nsp", unsure: "nsp" }],
  };
  expect(toplines(rows, { codebook }).tables.nets[0]).toMatchObject({
    label: "Top 2",
    answers: "bon | parfait",
    share: 0.4,
  });
});

test("on unrelated questions, about 5% or fewer get any mark", () => {
  const random = createRandom(4);
  const rows = range(400).map(() => ({
    by: Math.floor(4 * random()),
    w: 0.2 + random() ** 2,
    ...Object.fromEntries(range(300).map((q) => [`v${q}`, Math.floor(4 * random())])),
  }));
  const marked = new Set(
    toplines(rows, { by: "by", weight: "w" })
      .tables.answers.filter(({ mark }) => mark)
      .map(({ variable }) => variable),
  );
  expect(marked.size / 300).toBeLessThan(0.07);
});

test("the workbook has a banner, bases, and one table for a multi-select", () => {
  const [{ rows, frozenRows }] = toplinesAnalysis.sheets(toplines(records, { by: "Gender" }));
  const texts = rows.map((row) => row.map(({ value }) => value));
  expect(texts[frozenRows - 2]).toEqual([null, "Total", "Female", "Male"]);
  const start = texts.findIndex(([title]) => /Which do you drink\? \(several/.test(title));
  expect(texts.slice(start + 1, start + 7).map(([text]) => text)).toEqual([
    "Unweighted base",
    "Weighted base",
    "Effective base",
    "tea",
    "milk",
    "juice",
  ]);
  expect(texts[start + 1][1]).toBe(texts[start + 1][2] + texts[start + 1][3]);
});

test("in the workbook a long question wraps to the sheet, its item has a line, and the contents point at it", () => {
  const question =
    "Please state how far you agree with each of the following statements about the place where you live.";
  const data = range(40).map((i) => ({ [`${question} [Safe]`]: AGREE[i % 4], [`${question} [Clean]`]: AGREE[i % 3] }));
  const [{ rows, columnWidths }, contents] = toplinesAnalysis.sheets(toplines(data));
  const row = contents.rows[2][2].value;
  const title = rows
    .slice(row - 1, rows.findLastIndex(([cell]) => cell?.value === "Clean") + 1)
    .map(([{ value }]) => value);
  expect(title.join(" ")).toBe(`Table 2. ${question} Clean`);
  for (const line of title) expect(line.length).toBeLessThanOrEqual(columnWidths[0] + columnWidths[1]);
});

test("the summary does not open with the banner variable's own table", () => {
  const blocks = toplinesAnalysis.describe(toplines(readExample("survey.csv"), { by: "age,gender,region" })).parts[0]
    .inShort;
  expect(blocks.find(({ type }) => type === "heading").text).toBe("place");
});

const netsOf = (rows, options) =>
  Object.fromEntries(
    toplines(rows, options).tables.nets.map(({ variable, label, answers }) => [`${variable} ${label}`, answers]),
  );
const rowsOf = (columns) =>
  range(120).map((i) =>
    Object.fromEntries(
      Object.entries(columns).map(([name, text]) => [name, text.split("|")[i % text.split("|").length]]),
    ),
  );

test("a net never crosses the middle, whichever answers nobody gave", () => {
  const rows = rowsOf({
    a: "Fair|Good|Very good|Excellent",
    b: "Somewhat disagree|Somewhat agree|Agree|Strongly agree",
    c: "Disagree|Undecided|Agree|Strongly agree",
  });
  expect(netsOf(rows)).toMatchObject({
    "a Bottom 2": "Fair",
    "b Bottom 2": "Somewhat disagree",
    "c Bottom 2": "Disagree",
    "c Top 2": "Agree | Strongly agree",
  });
  const codebook = { columns: [{ name: "a", order: "Poor | fair | Good | Very good | Excellent" }] };
  expect(netsOf(rows, { codebook })["a Bottom 2"]).toBe("Poor | Fair");
  expect(() =>
    netsOf(rows, { codebook: { columns: [{ name: "a", order: "Fair | God | Very good | Excellent" }] } }),
  ).toThrow(/"God".*lacks "Good"/);
  expect(() => netsOf(rows, { codebook: { columns: [{ name: "a", lable: "x" }] } })).toThrow(/no field "lable"/);
});

test("numbered scales get their nets, without a code for no answer", () => {
  const rows = rowsOf({
    Q1_1: "1|2|3|4|5|99",
    Q1_2: "2|3|4|5",
    Q1_3: "1|2|3|4|5",
    recommend: range(11).join("|"),
    children: "0|1|2|3|4|5",
  });
  expect(netsOf(rows)).toEqual({
    ...Object.fromEntries(
      ["Q1_1", "Q1_2", "Q1_3"].flatMap((name) => [
        [`${name} Top 2`, "4 | 5"],
        [`${name} Bottom 2`, "1 | 2"],
      ]),
    ),
    "recommend NPS": "9 to 10, less 0 to 6",
    "recommend Top 2": "9 | 10",
    "recommend Top 5": "6 | 7 | 8 | 9 | 10",
    "recommend Bottom 5": "0 | 1 | 2 | 3 | 4",
    "recommend Bottom 7": "0 | 1 | 2 | 3 | 4 | 5 | 6",
  });
});

test("answers listed in one cell become a multi-select, with what single people typed as one option", () => {
  const rows = rowsOf({
    "Which do you buy?": "Apples|Pears|Plums|Apples, Pears|Pears, Plums|Apples, Pears, Plums",
    b: "x|y",
  });
  rows[0]["Which do you buy?"] = "Apples, Whatever Jane Doe grows";
  const { summary, tables } = toplines(rows);
  expect(summary.n).toBe(120);
  expect(
    tables.answers
      .filter(({ label }) => label === "yes")
      .map(({ variable, count }) => [variable.split(": ")[1], count]),
  ).toEqual([
    ["Apples", 60],
    ["Pears", 80],
    ["Plums", 60],
    ["Other", 1],
  ]);
});

test("no mark rests on a handful in the other groups", () => {
  const rows = range(203).map((i) => ({ g: i < 200 ? "A" : "B", q: i < 198 ? "x" : "y" }));
  expect(toplines(rows, { by: "g" }).tables.answers.filter(({ mark }) => mark)).toEqual([]);
});

test("a number is a banner of four bands, lowest first, and keeps its own mean", () => {
  const rows = range(400).map((i) => ({ age: 20 + (i % 80), drink: i % 80 < 20 ? "tea" : "coffee" }));
  const { tables, notes } = toplines([...rows, { age: "ask me", drink: "tea" }], { by: "age" });
  const tea = tables.answers.filter(({ label, by }) => label === "tea" && by === "age");
  expect(tea.map(({ group, share, base }) => [group, share, base])).toEqual([
    ["under 40", 1, 100],
    ["40 to under 60", 0, 100],
    ["60 to under 80", 0, 100],
    ["80 or more", 0, 100],
  ]);
  expect(tables.means).toMatchObject([{ variable: "age", by: null, mean: 59.5 }]);
  expect(notes.map(({ code }) => code)).toContain("number-in-bands");
});

test("a code for no answer is in no band", () => {
  const rows = records.map((record, i) => ({ ...record, years: i % 10 ? 20 + (i % 40) : 999 }));
  const codebook = { columns: [{ name: "years", declined: "999" }] };
  const { groups } = toplines(rows, { by: "years", codebook }).tables;
  expect(groups.map(({ count }) => count)).toEqual([180, 180, 180, 180]);
});

test("nets of numbered words keep to the form's own ends and middle", () => {
  const netsOf = (heading, steps) =>
    toplines({ [heading]: range(180).map((i) => steps[i % steps.length]) }).tables.nets.map(({ answers }) => answers);
  const skill = ["1 (all skill)", "2", "3", "4", "5 (half and half)", "6", "7", "8", "9"];
  expect(netsOf("What wins at cards, from 1 (skill) to 10 (chance)?", skill)).toEqual([
    "9 | 10",
    "1 (all skill) | 2",
    "6 | 7 | 8 | 9 | 10",
    "1 (all skill) | 2 | 3 | 4",
  ]);
  const often = ["1 = Never", "2", "3", "4", "5 = Always"];
  expect(netsOf("1. How often did you swim in the last 7 days?", often)).toEqual(["4 | 5 = Always", "1 = Never | 2"]);
});

test.each([
  [["Strongly disagree", "Disagree", "Neutral", "Agree", "Strongly agree"], 3],
  [["Disagree", "Neutral", "Agree", "Strongly agree"], 3.5],
  [["Neutral", "Agree", "Strongly agree"], 4],
  [["Strongly disagree", "Disagree", "Neutral", "Agree"], 2.5],
  [["Poor", "Fair", "Good", "Very good", "Excellent"], 3],
])("equal shares of %j have the mean %d, whichever end nobody chose", (opinion, mean) => {
  const { tables } = toplines({ opinion, people: opinion.map(() => 20) }, { count: "people" });
  expect(tables.means).toMatchObject([{ variable: "opinion", mean }]);
});
