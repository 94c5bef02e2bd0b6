import { toTable } from "@chimap/table";
import { describe, expect, test } from "vitest";
import { literalCrosstab, readCrosstab } from "../src/index.js";

/** Lines of cells between bars, as a file's reader would hand them over. */
function tableOf(lines) {
  const [names, ...rows] = lines.map((line) => line.split("|"));
  const columns = names.map((name, j) => ({
    ...toTable({ cells: rows.map((row) => row[j] || null) }).columns[0],
    name,
  }));
  return { rowCount: rows.length, columns };
}

const read = (lines, options) => readCrosstab(tableOf(lines), { clean: true, ...options });
const cellsOf = (lines, options) => ({ ...read(lines, options).crosstab, rowName: undefined });
const beside = (lines, ...cells) => lines.map((line, i) => `${line}|${cells[i]}`);
const signsIn = ({ notes }) => notes.flatMap(({ params }) => (params.positions ? [params.sign] : []));

function questionsAbout(lines, options) {
  try {
    read(lines, options);
  } catch (error) {
    return error.questions;
  }
  return [];
}

const clean = ["|x|y|z", "a|1204|310|95", "b|87|2210|0", "c|403|118|1530"];

test.each([
  ["totals", beside([...clean, "Total|1694|2638|1625"], "Total", 1609, 2297, 2051, 5957), "total,total"],
  [
    "totals first, under a word that we do not know",
    ["|Kokku|x|y|z", "Kokku|5957|1694|2638|1625", "a|1609|1204|310|95", "b|2297|87|2210|0", "c|2051|403|118|1530"],
    "total,total",
  ],
  ["a total with no label", [...clean, "|1694|2638|1625"], "total"],
  ["a total that is off by rounding", [...clean, "All|1695|2637|1625"], "total"],
  [
    "subtotals",
    [...clean.slice(0, 3), "Subtotal|1291|2520|95", clean[3], "Grand Total|1694|2638|1625"],
    "subtotal,total",
  ],
  [
    "regions above their towns, one with a single town",
    [clean[0], "North|1291|2520|95", clean[1], clean[2], "South|403|118|1530", clean[3]],
    "subtotal",
  ],
  ["a net that is far from its parts", [...clean, "Either end|1607|428|1625"], "subtotal"],
  [
    "a part that the total does not count",
    [...clean.slice(0, 2), "davon d|200|31|9", ...clean.slice(2), "Summe|1694|2638|1625"],
    "uncounted,total",
  ],
  ["a mean", [...clean, "Keskiarvo|565|879|542"], "mean"],
  ["a mean score", [...clean, "Mean score|1.5|1.9|2.9"], "fractions"],
  [
    "a mean score that spoils the total column",
    beside([...clean, "Mean|1.5|1.9|2.9"], "Sum", 1609, 2297, 2051, 2.1),
    "fractions,total",
  ],
  ["a total's percentages", beside(clean, "Total|%", "1609|27", "2297|39", "2051|34"), "share,total"],
  [
    "percentages under each row",
    ["|x|y|z", "a|1204|310|95", "|71%|12%|6%", "b|87|2210|0", "|5%|84%|0%", "c|403|118|1530", "|24%|4%|94%"],
    "share",
  ],
  [
    "shares under names that say nothing",
    beside(clean, "p|q|r", "0.75|0.19|0.06", "0.04|0.96|0", "0.2|0.06|0.75"),
    "share",
  ],
  ["percentages of something else", beside(clean, "Growth", "4%", "11%", "2%"), "signed"],
  ["a running total", beside(clean, "So far", 1204, 1291, 1694), "cumulative"],
  ["thousands, dashes and footnote marks", ["|x|y|z", "a|1,204|310*|95 (a)", "b|87|2,210|–", "c|403|118|1,530"], ""],
  [
    "decimal commas and blanks",
    ["|x|y|z", "a|1.204,00|310,00|95,00", "b|87,00|2.210,00|", "c|403,00|118,00|1.530,00"],
    "",
  ],
  ["labels in the last column", ["x|y|z|", "1204|310|95|a", "87|2210|0|b", "403|118|1530|c"], ""],
  ["a column of remarks", beside(clean, "Check", "", "revised", ""), ""],
  ["full-width digits", ["|x|y|z", "a|１２０４|310|95", ...clean.slice(2)], ""],
  ["percentages in the cells", ["|x|y|z", "a|1204 (71%)|310 (11.8)|95 (6%)", "b|5% (87)|84% (n=2210)|0", clean[3]], ""],
  ["two spellings of a row", ["|x|y|z", "a|1200|300|90", "b |87|2210|0", "c|403|118|1530", " a|4|10|5"], ""],
  ["row numbers before the labels", ["n||x|y|z", "1|a|1204|310|95", "2|b|87|2210|0", "3|c|403|118|1530"], ""],
  ["ranks before the labels", ["Rank||x|y|z", "1|a|1204|310|95", "1|b|87|2210|0", "3|c|403|118|1530"], ""],
  ["a variable's name before the labels", ["v||x|y|z", "Group|a|1204|310|95", "|b|87|2210|0", "|c|403|118|1530"], ""],
])("%s: the clean table, and the true reason", (_, lines, signs) => {
  expect(cellsOf(lines)).toEqual(cellsOf(clean));
  expect(signsIn(read(lines)).join()).toBe(signs);
  expect(read(lines).notes.map(({ evidence }) => evidence.grade)).not.toContain("suspected");
});

test.each([
  // Greenacre (1984), Theory and Applications of Correspondence Analysis, table 3.1.
  [
    "SE, the senior employees",
    ["|none|light|medium|heavy", "SM|4|2|3|2", "JM|4|3|7|4", "SE|25|10|12|4", "JE|18|24|33|13", "SC|10|6|7|2"],
  ],
  [
    "SD and N on a scale of agreement",
    ["|SA|A|N|D|SD", "Fast|9|30|80|22|14", "Cheap|41|35|66|8|3", "Kind|20|21|70|30|19"],
  ],
  ["an average grade", ["|u|v", "Poor|12|40", "Good|50|9", "Average|70|61"]],
  ["the half above the median", ["|u|v", "None|3|9", "Below median|12|40", "Above median|50|9"]],
  ["a brand called Total", [...clean, "Total|50|20|70"]],
  ["the best-selling toothpaste", [...clean.slice(0, 3), "Colgate Total|1300|900|1600", "d|900|800|700", clean[3]]],
  ["doses in percent", ["|Placebo|Vehicle|1 percent gel|2% gel", "Better|17|21|40|52", "Same|33|30|12|7"]],
  ["all the time", ["|Never|Often|All the time", "a|5|9|30", "b|8|2|41"]],
  ["an element that equals its neighbour", ["|K|N|P", "a|7|7|15", "b|11|11|2", "c|8|8|5"]],
  ["a don't know with no apostrophe", ["|u|v", "yes|30|41", "no|22|19", "dont know|4|2"]],
  ["Y and N", ["|Y|N", "a|12|150", "b|30|148"]],
  ["net income", ["|u|v", "Rent|5|7", "Net income|50|41", "Tax|9|3"]],
  ["a part that is larger than its whole", [...clean, "Including others|2000|5|5"]],
  ["round numbers", ["|A|B|C", "x|10|20|30", "y|20|20|20", "z|30|20|10"]],
  ["rows with one profile", ["|A|B", "x|10|20", "y|20|40", "z|30|60"]],
  ["two rows that come to about 100", ["|u|v|w", "a|59|62|65", "b|40|38|36", "c|28|26|31", "d|9|13|5"]],
  ["one tie among whole counts", ["|u|v|w", "a|12.5|30|8", "b|7|19|40", "c|22|3|11"]],
  ["years", ["year|u|v", "2019|12|30", "2023|25|11"]],
  ["codes", ["class|u|v", "1|122|203", "2|167|118", "9|528|178"]],
  ["doses", ["dose|u|v", "0|1|19", "5|4|16", "50|9|12"]],
  ["age groups", ["|Age 18-34|Age 35+|Income unknown", "a|12|30|4", "b|25|11|9"]],
])("%s: read as it stands, with no question", (_, lines) => {
  expect(cellsOf(lines, { forTest: true })).toEqual({ ...literalCrosstab(tableOf(lines)), rowName: undefined });
});

describe("the figure for everyone, beside those of the groups", () => {
  const image = ["|Acme|Bolt", "Modern|45%|20%", "Cheap|12%|55%", "Trusted|60%|35%", "Green|5%|30%"];
  const withAll = (name) => beside(image, name, "40%", "21%", "55%", "10%");

  test.each([
    ["a last column", withAll("Total")],
    ["a column with its base", withAll("All respondents (n=1190)")],
    ["a column, under a row of bases", withAll("Total").toSpliced(1, 0, "Base|400|100|500")],
  ])("is left out as %s", (_, lines) => expect(cellsOf(lines)).toEqual(cellsOf(image)));

  test.each(["Colgate Total", "All women", "Crest"])("is only asked about under the name %j", (name) => {
    expect(questionsAbout(withAll(name))).toMatchObject([{ params: { labels: [name], sign: "everyone" } }]);
  });

  test("is known by the counts behind shares that are written in full", () => {
    const shares = (label, a, b) => `${label}|${a / (a + b)}|${b / (a + b)}`;
    const groups = ["|no|yes", shares("a", 31, 66), shares("b", 14, 8), shares("c", 5, 41), shares("d", 17, 2)];
    expect(cellsOf([...groups, shares("All", 67, 117)])).toEqual(cellsOf(groups));
    expect(read([...groups, shares("e", 68, 117)]).crosstab.rowLabels).toHaveLength(5);
  });
});

describe("a row that only might be derived", () => {
  test.each([
    ["total", ["|x|y", "a|3|1", "b|2|6", "c|5|7"]],
    ["named-total", [...clean, "Base|2000|3000|1800"]],
    ["named-total", ["|x|y|z", "a|45|20|31", "b|12|55|30", "Total|14|50|31"]],
    ["named-net", [...clean, "NET a or b|1250|2400|95"]],
    ["named-figure", [...clean, "Median age|34|41|38"]],
    ["named-share", [...clean, "Response rate %|34|41|38"]],
    ["named-part", [...clean, "of which d|40|11|38"]],
    ["fractions", [...clean, "Index|1.5|0.9|2.25"]],
    ["base", ["|x|y|z", "a|57.1|36.4|18.2", "b|42.9|63.6|81.8", "c|21|45|33"]],
  ])("%s is a question, which either answer settles", (sign, lines) => {
    const [question, ...more] = questionsAbout(lines);
    expect([question.params.sign, more]).toEqual([sign, []]);
    const heights = question.choices.map(
      ({ options: [{ option, value }] }) => read(lines, { [option]: value }).crosstab.rowLabels.length,
    );
    expect(heights).toEqual([lines.length - 2, lines.length - 1]);
  });

  test("keeping it brings back no true total, but with nothing in doubt everything is kept", () => {
    const lines = beside([...clean, "Base|2000|3000|1800"], "Total", 1609, 2297, 2051, 6800);
    expect(read(lines, { totals: "keep" }).crosstab.columnLabels).toEqual(["x", "y", "z"]);
    expect(read(lines.slice(0, -1), { totals: "keep" }).crosstab.columnLabels).toContain("Total");
  });

  test("all questions come together", () => {
    const lines = ["|x|y|Rate %", "AA|310|95|12", "Aa|87|221|40", "aa|40|118|7", "Base|900|800|50"];
    expect(questionsAbout(lines).map(({ code }) => code)).toEqual([
      "ambiguous-total",
      "ambiguous-total",
      "ambiguous-label-case",
    ]);
  });
});

test.each([
  [["|x|y", "a|20%|30%", "b|10%|5%"], true],
  [["|x|y", "a|20%|30%", "b|10|5", "c|7|41"], true],
  [["|x|y|z", "a|33|33|33", "b|10|21|70"], true],
  [["|x|y", "a|0.2|0.5", "b|0.8|0.5"], true],
  [["|x|y|Total", "a|20.5|79.5|100", "b|61|39|100"], true],
  [["|x %|y %", "a|57|36", "b|49|41"], true],
  [["|x|y|z", "a|57.1|36.4|18.2", "b|42.9|63.6|81.8", "Vastanneet|210|220|220"], true],
  [["|x|y", "a|57%|36%", "b|49%|41%", "Base|210|220"], true],
  [["|under 50%|50% or more", "a|20|30", "b|35|15"], false],
  [["|x %|y %", "a|570|36", "b|49|41"], false],
  [["|x|y", "a|20|30", "b|35|15"], false],
])("%j: percentages? %s", (lines, percent) => {
  expect(read(lines).crosstab.percent).toBe(percent);
  expect(read(lines, { values: "counts" }).crosstab.percent).toBe(false);
});

const people = (cellsFor) => Array.from({ length: 30 }, (_, i) => cellsFor(i).join("|"));

test.each([
  ["no labels at all", ["12|8|5", "6|19|7", "3|4|22"], "no-labels", { id: "12" }],
  ["no column of labels", ["A|B|C", "14|30|9", "25|11|14", "7|18|41"], "no-labels", { vars: ["*"] }],
  ["ids", ["id|a|b", "101|49|6", "102|40|4", "103|50|1"], "not-a-crosstab", { id: "id" }],
  ["measurements", ["who|age|height", "Ann|34|165", "Bo|51|180"], "not-a-crosstab", { id: "who" }],
  [
    "coded answers",
    ["who|q1|q2", ...people((i) => [`p${i}`, 1 + (i % 5), 1 + (i % 3)])],
    "not-a-crosstab",
    { id: "who" },
  ],
  ["events out of a total", ["|Events|Total", "a|12|150", "b|30|148"], "ambiguous-total", { totals: "keep" }],
  ["a small base", ["|no|yes|n", "a|40|60|50", "b|62|38|85"], "ambiguous-total", { totals: "drop" }],
  ["a point in every cell", ["|x|y", "a|1.204|2.310", "b|1.950|1.120"], "ambiguous-number", { decimal: "," }],
  [
    "headings that say percent",
    ["|Percent men|Percent women", "a|57|36", "b|49|41"],
    "ambiguous-values",
    { values: "percent" },
  ],
])("%s: a question, and an option that settles it", (_, lines, code, answer) => {
  expect(questionsAbout(lines)).toMatchObject([{ code }]);
  expect(questionsAbout(lines, answer)).toEqual([]);
});

test.each([
  ["a banner", ["|Total|men|women|young|old", "a|243|141|102|90|153", "b|227|106|121|134|93"], "cases-counted-twice"],
  ["mean scores", ["|x|y", "a|7.2|6.8", "b|5.1|8.4"], "ambiguous-values"],
])("%s can be mapped, but not tested", (_, lines, code) => {
  expect(questionsAbout(lines)).toEqual([]);
  expect(() => read(lines, { forTest: true, totals: "drop" })).toThrow(expect.objectContaining({ code }));
  expect(questionsAbout(lines, { forTest: true, values: "counts" })).toEqual([]);
});

test("weighted counts can be tested", () => {
  expect(questionsAbout(["|x|y", "a|107.2|6.8", "b|55.1|84.4"], { forTest: true })).toEqual([]);
});

test.each([
  [["|x|y", "a|1|n<5", "b|2|3"], /row "a", column "y".*"n<5" is not a number/],
  [["|x|y", "a|1|2", "a|2|3"], /"a" stands more than once/],
  [["|x|y", "a|u|2", "b|v|3"], /column "x" holds "u".*`rows`/],
  [["|x|y|Notes", "a|1|2|u", "b|5|3|u", "c|9|1|v"], /column "Notes" holds "u"/],
])("%j is refused", (lines, message) => expect(() => read(lines)).toThrow(message));

test("a program's table is read literally", () => {
  expect(read([...clean, "Total|1694|2638|1625"], { clean: false }).crosstab.rowLabels).toContain("Total");
});

test("a line that was made supplementary stays, whatever it is", () => {
  const lines = beside([...clean, "Total|1694|2638|1625"], "Index", 1.5, 0.9, 2.25, 1.4);
  const { rowLabels, columnLabels } = read(lines, { unread: { rows: ["total"], columns: ["Index"] } }).crosstab;
  expect([rowLabels.at(-1), columnLabels.at(-1)]).toEqual(["Total", "Index"]);
});

describe("a banner table", () => {
  const [header, ...answers] = clean;
  test("loses the bases that stand beside its true one, and asks about one that stands alone", () => {
    const unweighted = "Unweighted base|1710|2590|1655";
    const bases = [unweighted, "Weighted base|1694|2638|1625", "Effective base|1502|2244|1431"];
    expect(cellsOf([header, ...bases, ...answers])).toEqual(cellsOf(clean));
    expect(questionsAbout([header, unweighted, ...answers])).toHaveLength(1);
  });
  test("keeps an answer that only has such a word", () =>
    expect(read([...clean, "Weighted blanket|900|700|800", "Total|2594|3338|2425"]).crosstab.rowLabels).toHaveLength(
      4,
    ));
  test("loses its rows of significance letters, but a labelled row of text is still refused", () => {
    expect(cellsOf([header, answers[0], "|BC||", answers[1], "||A, c|", answers[2]])).toEqual(cellsOf(clean));
    expect(() => read([...clean, "d|BC||"])).toThrow(/not a number/);
  });
  test("may have its letters beside the percentages", () =>
    expect([...read(["|x|y", "a|62% B|45%", "b|38%|55%A"]).crosstab.values]).toEqual([62, 45, 38, 55]));
});
