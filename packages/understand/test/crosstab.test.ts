import { toTable } from "@chimap/table";
import { describe, expect, test } from "vitest";
import { readCrosstab } from "../src/crosstab/read.js";

/** Lines of cells between bars, as a file's reader would hand them over. */
function read(lines, options = {}) {
  const [names, ...rows] = lines.map((line) => line.split("|"));
  const columns = names.map((name, j) => ({ ...toTable({ cells: rows.map((row) => row[j]) }).columns[0], name }));
  return readCrosstab({ rowCount: rows.length, columns }, { clean: true, ...options });
}

const clean = ["|x|y|z", "a|1204|310|95", "b|87|2210|0", "c|403|118|1530"];

test.each([
  [
    "totals",
    ["|x|y|z|Total", "a|1204|310|95|1609", "b|87|2210|0|2297", "c|403|118|1530|2051", "Total|1694|2638|1625|5957"],
  ],
  [
    "totals first, under a word that we do not know",
    ["|Kokku|x|y|z", "Kokku|5957|1694|2638|1625", "a|1609|1204|310|95", "b|2297|87|2210|0", "c|2051|403|118|1530"],
  ],
  ["a total row alone", [...clean, "Kokku|1694|2638|1625"]],
  ["a total that is off by rounding", [...clean, "All|1695|2637|1625"]],
  ["subtotals", [...clean.slice(0, 3), "Subtotal|1291|2520|95", clean[3], "Grand Total|1694|2638|1625"]],
  ["thousands, dashes and footnote marks", ["|x|y|z", "a|1,204|310*|95 (a)", "b|87|2,210|–", "c|403|118|1,530"]],
  ["decimal commas and blanks", ["|x|y|z", "a|1.204,00|310,00|95,00", "b|87,00|2.210,00|", "c|403,00|118,00|1.530,00"]],
  ["labels in the last column", ["x|y|z|", "1204|310|95|a", "87|2210|0|b", "403|118|1530|c"]],
  ["a column of remarks", ["|x|y|z|Check", "a|1204|310|95|", "b|87|2210|0|revised", "c|403|118|1530|"]],
  ["full-width digits", ["|x|y|z", "a|１２０４|310|95", ...clean.slice(2)]],
  [
    "a column of percentages",
    ["|x|y|z|Total|%", "a|1204|310|95|1609|27", "b|87|2210|0|2297|39", "c|403|118|1530|2051|34"],
  ],
  [
    "percentages under each row",
    ["|x|y|z", "a|1204|310|95", "|71%|12%|6%", "b|87|2210|0", "|5%|84%|0%", "c|403|118|1530", "|24%|4%|94%"],
  ],
  ["percentages in the cells", ["|x|y|z", "a|1204 (71%)|310 (11.8%)|95 (6%)", "b|5% (87)|84% (n=2210)|0", clean[3]]],
  ["a net and a mean", [...clean.slice(0, 3), "NET a or b|1291|2520|95", clean[3], "Mean score|1.5|1.9|2.9"]],
  ["two spellings of a row", ["|x|y|z", "a|1200|300|90", "b |87|2210|0", "c|403|118|1530", " a|4|10|5"]],
  ["row numbers before the labels", ["n||x|y|z", "1|a|1204|310|95", "2|b|87|2210|0", "3|c|403|118|1530"]],
])("%s give the clean table", (_, lines) => expect(read(lines).crosstab).toEqual(read(clean).crosstab));

describe("the figure for everyone, beside those of the groups", () => {
  const image = ["|Acme|Bolt|Crest", "Modern|45%|20%|31%", "Cheap|12%|55%|30%", "Trusted|60%|35%|52%"];
  const beside = (name, lines = image) => lines.map((line, i) => `${line}|${[name, "32%", "32%", "49%"][i]}`);

  test.each([
    ["a last column", beside("Total")],
    ["a column with its base", beside("All respondents (n=1190)")],
    ["a first row", [image[0], "Gesamt|39%|37%|38%", ...image.slice(1)]],
    ["a column, under a row of bases", beside("Total").toSpliced(1, 0, "Base|400|380|410|1190")],
  ])("is left out as %s", (_, lines) => expect(read(lines).crosstab).toEqual(read(image).crosstab));

  test("needs a choice where the cells may be counts", () => {
    expect(() => read(beside("Total").map((line) => line.replaceAll("%", "")))).toThrow(/"Total" may be a total/);
  });

  test("needs a choice where it lies among the groups, but no nearer their middle than they do", () => {
    const fuel = image.map((line, i) => `${line}|${["Total", "44%", "13%", "36%"][i]}`);
    expect(() => read(fuel)).toThrow(/"Total" may be a total/);
  });

  test.each(["Colgate Total", "Total market", "All women"])("needs a choice under the name %j", (name) => {
    expect(() => read(beside(name))).toThrow(`"${name}" may be a total`);
  });

  test.each(["All the time", "All of them"])("is not the answer %j", (name) => {
    expect(read(beside(name)).crosstab.columnLabels).toContain(name);
  });
});

describe("a row that only might be a total", () => {
  test.each([
    [["|x|y", "a|3|1", "b|2|6", "c|5|7"], /"c" may be a total: it equals the sum/],
    [[...clean, "Base|2000|3000|1800"], /"Base" may be a total: it is named like one/],
  ])("%j needs a choice", (lines, message) => {
    expect(() => read(lines)).toThrow(message);
    expect(read(lines, { totals: "keep" }).crosstab.rowLabels).toHaveLength(lines.length - 1);
    expect(read(lines, { totals: "drop" }).crosstab.rowLabels).toHaveLength(lines.length - 2);
  });

  test("a brand called Total is a row like the others", () =>
    expect(read([...clean, "Total|50|20|70"]).crosstab.rowLabels).toContain("Total"));
});

test.each([
  [["|x|y", "a|20%|30%", "b|10%|5%"], true],
  [["|x|y|z", "a|33|33|33", "b|10|21|70"], true],
  [["|x|y", "a|0.2|0.5", "b|0.8|0.5"], true],
  [["|x|y|Total", "a|20.5|79.5|100", "b|61|39|100"], true],
  [["|x %|y %", "a|57|36", "b|49|41"], true],
  [["|x|y|z", "a|57.1|36.4|18.2", "b|42.9|63.6|81.8", "Befragte|210|220|220"], true],
  [["|x|y", "a|57%|36%", "b|49%|41%", "Base|210|220"], true],
  [["|under 50%|50% or more", "a|20|30", "b|35|15"], false],
  [["|x|y", "a|20|30", "b|35|15"], false],
])("%j: percentages? %s", (lines, percent) => {
  expect(read(lines).crosstab.percent).toBe(percent);
  expect(read(lines, { values: "counts" }).crosstab.percent).toBe(false);
});

test.each([
  [["|x|y", "a|1|n<5", "b|2|3"], /row "a", column "y".*"n<5" is not a number/],
  [
    ["|Total|men|women|young|old", "a|240|140|100|90|150", "b|220|100|120|130|90"],
    /2 times the column "Total".*--vars/,
  ],
  [[...clean, "Sample size|4000|4100|3900"], /"Sample size" may be a total/],
  [["12|8|5", "6|19|7", "3|4|22"], /no labels.*--header-row 0/],
  [["|x|y", "a|1|2", "a|2|3"], /"a" stands more than once/],
  [["|x|y", "a|u|2", "b|v|3"], /column "x" holds "u".*--rows/],
])("%j is refused", (lines, message) => expect(() => read(lines)).toThrow(message));
