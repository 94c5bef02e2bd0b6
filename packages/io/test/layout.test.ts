import { describe, expect, test } from "vitest";
import { codesOf, CROSSTAB, csvOf, read, refusal, rowsIn, rowsOf, survey } from "./files.js";

const tables = {
  crosstab: CROSSTAB,
  "crosstab with years": [["Brand", "2022", "2023", "2024"], ...CROSSTAB.slice(1)],
  "crosstab with a scale": [["Brand", "1", "2", "3"], ...CROSSTAB.slice(1)],
  "crosstab with numbers": [["Brand", "250", "500", "750"], ...CROSSTAB.slice(1)],
  "two columns": survey(30, 2),
  "three columns": survey(30, 3),
  "long survey": survey(420),
};

/** As a spreadsheet saves them: every line has the table's number of cells. */
const padded = (lines, width) => csvOf(lines.map((line) => Array.from({ length: width }, (_, j) => [line].flat()[j])));

describe.each(Object.entries(tables))("%s", (_, rows) => {
  const [text, width] = [csvOf(rows), rows[0].length];

  test("needs no note when clean", async () => {
    const table = await read(text);
    expect([rowsOf(table), codesOf(table)]).toEqual([rows, []]);
  });

  test.each([
    "Table 4\n",
    "Table 4: drinks by region\nSpring wave\n\n",
    "Drinks, by region\n",
    "Drinks, by region, spring 2024\n\n",
    "Drinks, by region, in spring, weighted, all adults\n",
    "# exported 2024-01-01\n# by the panel, wave 2\n",
    "Report\nExported:,2024-01-01\n\n",
    padded(["Table 4, drinks", ""], width),
    padded(["Table 4", ["Exported", "2024-01-01"], ""], width),
  ])("leaves out the title %j", async (title) => {
    const table = await read(title + text);
    expect([rowsOf(table), codesOf(table)]).toEqual([rows, ["title-left-out"]]);
  });

  test.each([
    "Source: spring wave\n",
    "Source: ONS, 2024\n",
    "\nPrepared by the panel, spring 2024\n* provisional\n",
    "\nConfidential\n",
    "(30 rows)\n",
    "Figures may not add up because of rounding.\n",
    padded(["", "Quelle: Destatis", "1) vorläufig"], width),
    padded(["", "All adults in the panel"], width),
    padded([["Source:", "spring wave"]], width),
  ])("leaves out the footer %j", async (footer) => {
    const table = await read(text + footer);
    expect([rowsOf(table), codesOf(table)]).toEqual([rows, ["footer-left-out"]]);
  });

  test("passes over empty rows and outer columns", async () => {
    const spaced = rows.flatMap((row, i) => (i % 2 ? [row] : [row, row.map(() => "")]));
    expect(await rowsIn(`\n\n${csvOf(spaced)}\n \n`)).toEqual(rows);
    const framed = rows.map((row) => ["", ...row, "", ""]);
    expect(await rowsIn(padded([["", "A title"]], width + 3) + csvOf(framed))).toEqual(rows);
    expect(await rowsIn(csvOf(rows.map((row, i) => (i ? [...row, ""] : row))))).toEqual(rows);
    expect(await rowsIn(csvOf(rows.map((row, i) => (i ? row : [...row, ""]))))).toEqual(rows);
    expect(await rowsIn(text.replace("\n", "\n\n"))).toEqual(rows);
  });

  test("leaves out a repeated header", async () => {
    const table = await read(text + text);
    expect([rowsOf(table), codesOf(table)]).toEqual([[...rows, ...rows.slice(1)], ["header-repeated"]]);
  });
});

describe("respondents are kept", () => {
  const blanks = [null, null, null, null];

  test.each(["Coffee", "Sparkling mineral water", "Other: cocoa"])(
    "who answered only %j, first or last",
    async (answer) => {
      const [header, ...body] = survey(30);
      for (const rows of [
        [header, [answer, ...blanks], ...body],
        [header, ...body, [answer, ...blanks]],
      ])
        expect(await rowsIn(csvOf(rows))).toEqual(rows);
    },
  );

  test("who have only an id, even after an empty line", async () => {
    const rows = survey(30).map((row) => row.toReversed());
    expect((await rowsIn(`${csvOf(rows)}\nR_99,,,,\n`)).at(-1)).toEqual(["R_99", ...blanks]);
  });

  test("whose answers are unlike anyone else's", async () => {
    const rows = survey(30, 2).toSpliced(1, 0, ["Cocoa", "West"]);
    expect(await rowsIn(csvOf(rows))).toEqual(rows);
    expect(await rowsIn(csvOf(rows).replace("\n", "\n\n"))).toEqual(rows);
  });

  test.each(["drink,,region", "# of cups,drink,region", "drink, cups, region"])(
    "who come first under %j",
    async (header) => {
      expect((await read(`${header}\ncocoa,one,West\n${"tea,two,North\n".repeat(8)}`)).rowCount).toBe(9);
    },
  );

  test("whose ticks spell out the header", async () => {
    expect((await read("Tea,Juice\nTea,\nTea,Juice\n,Juice\n")).rowCount).toBe(3);
  });

  test("when the file has no header", async () => {
    const text = csvOf(survey(30, 3).slice(1));
    expect(await refusal(text)).toMatch(/Line 1 .*--header-row 0/);
    expect(await rowsIn(text, { headerRow: 0 })).toEqual([
      ["column 1", "column 2", "column 3"],
      ...survey(30, 3).slice(1),
    ]);
  });

  test("but a total under them is not one", async () => {
    expect(await rowsIn(`${csvOf(survey(30))}Total,,,1035,\n`)).toEqual(survey(30));
  });

  test("and rows with no answer at all are counted in a note", async () => {
    expect((await read("a,b\nx,y\n,\n,\nx,z\n,\n")).notes.at(-1).message).toMatch(/2 rows with every cell empty/);
  });
});

describe("a row that describes the columns", () => {
  const [names, ...body] = survey(30);
  const under = (...rows) => csvOf([names, ...rows, ...body]);
  const questions = ["What you had today", "Where you live now", "How often you have it", "Years lived", "Case"];

  test.each([
    [["", "", "", "years", ""]],
    [["", "", "", "-", ""]],
    [["-", "-", "n/a", "[%]", "-"]],
    [["text", "text", "text", "number", "text"]],
    [["-----", "------", "-----", "---", "--"]],
  ])("is left out: %j", async (row) => {
    for (const options of [{}, { headerRow: 1 }]) {
      const table = await read(under(row), options);
      expect([rowsOf(table), codesOf(table)]).toEqual([survey(30), ["export-header"]]);
      expect(table.columns.filter(({ title }) => title)).toEqual([]);
    }
  });

  test.each([
    [questions],
    [["Drink", "Region", "Habit", "Age", "ID"]],
    [["Had what?", "Live where?", "How often?", "How old?", "Case"]],
  ])("gives their titles: %j", async (row) => {
    const table = await read(under(row));
    expect([rowsOf(table), table.columns.map(({ title }) => title)]).toEqual([survey(30), row]);
  });

  test("may have another under it, a title above, and come again in joined files", async () => {
    const file = under(questions, ["", "", "", "years", ""]);
    expect(await rowsIn(`Spring wave\n${file}${file}`)).toEqual([names, ...body, ...body]);
  });

  test("is refused where it may be a respondent, until --header-row says so", async () => {
    const rows = survey(30, 3).toSpliced(1, 0, ["Cocoa", "West", "Daily"]);
    expect(await refusal(csvOf(rows))).toMatch(/Line 2 is unlike every line below it.*--header-row 1/);
    expect(await rowsIn(csvOf(rows), { headerRow: 1 })).toEqual(rows);
  });

  test.each([
    [["Cocoa", "West", "Daily", "old", "R_99"]],
    [["COFFEE", "WEST", "DAILY", "old", null]],
    [["Refused", "Refused", "Refused", "Refused", null]],
  ])("is not the respondent %j", async (row) => expect(await rowsIn(under(row))).toEqual([names, row, ...body]));

  test.each([
    ["hair,eye,n", "Black,Violet,<5", "Red,Blue,10\nFair,Grey,20"],
    ["sex,age,children", "Diverse,65+,", "F,31,2\nM,44,0"],
    ["brand,tier,North,East", "Small,Niche,*,*", "Alpha,Big,20,3\nBeta,Mid,50,6"],
    ["id,q1,q2", "R_kfe,NULL,NULL", "R_abc,1,2\nR_xyz,3,4"],
    ["brand,shop", "Other brand,Other shop", "Alpha,Market\nBeta,Online"],
    ["brand,region", "Brand A,Region West", "Brand B,Region North\nBrand C,Region East"],
    [
      "q1,q2,q3",
      "Strongly agree,Strongly disagree,Neither of them",
      "Neither of them,Agree,Strongly disagree\nAgree,Strongly agree,Agree",
    ],
  ])("is not the rare first row under %s: %s", async (header, first, usual) => {
    const text = `${header}\n${first}\n${`${usual}\n`.repeat(6)}`;
    expect(csvOf(await rowsIn(text))).toBe(text);
  });

  test.each([
    [["I do not drink", "Overseas", "Occasionally"]],
    [["None of the above", "None of the above", "None of the above"]],
  ])("is not assumed of a few long answers: %j", async (row) => {
    const rows = survey(30, 3).toSpliced(1, 0, row);
    expect(await refusal(csvOf(rows))).toMatch(/Line 2 is unlike/);
    expect(await rowsIn(csvOf(rows), { headerRow: 1 })).toEqual(rows);
  });

  test("is not assumed of a respondent who spells out numbers", async () => {
    const text = `name,age,children,town\nAnn Lee,thirty,none,Leeds\nBo Ray,41,2,York\nCy Young,28,0,Hull\nDi Marsh,52,1,York\n`;
    expect(await refusal(text)).toMatch(/Line 2 is unlike/);
    expect(csvOf(await rowsIn(text, { headerRow: 1 }))).toBe(text);
  });

  test("is not the first of many equal rows", async () =>
    expect((await read(`a,b,c\n${"tea,North,yes\njuice,East,no\n".repeat(9)}`)).rowCount).toBe(18));

  test("stays in a crosstab, unless it only names what is counted", async () => {
    const withRow = (row) => CROSSTAB.toSpliced(1, 0, row);
    expect(await rowsIn(csvOf(withRow(["", "n", "n", "n"])))).toEqual(CROSSTAB);
    for (const row of [
      [null, "%", "%", "%"],
      [null, "young", "old", "all"],
      ["Small brand", "*", "*", "*"],
    ])
      expect(await rowsIn(csvOf(withRow(row)))).toEqual(withRow(row));
  });
});

describe("names", () => {
  test("are trimmed, distinct and never empty", async () => {
    const table = await read(" a ,a,,a (2),A,__proto__\n1,2,3,4,5,6\n");
    expect(rowsOf(table)[0]).toEqual(["a", "a (3)", "column 3", "a (2)", "A", "__proto__"]);
    expect(codesOf(table)).toEqual(["columns-renamed"]);
  });

  test("may be mostly missing, or lack the corner", async () => {
    const body = csvOf(survey(30).slice(1));
    expect((await read(`drink,,,age,\n${body}`)).rowCount).toBe(30);
    expect((await read(`drink,,,,\n${body}`)).rowCount).toBe(30);
    expect(await rowsIn(",count\nx,1\ny,2\n")).toEqual([
      ["column 1", "count"],
      ["x", "1"],
      ["y", "2"],
    ]);
    expect((await rowsIn("a\tb\nx\t1\t2\ny\t3\t4\n"))[0]).toEqual(["column 1", "a", "b"]);
  });

  test("that are too few for the rows are a fault", async () => {
    expect(await refusal(`drink,region\n${csvOf(survey(30, 3).slice(1))}`)).toMatch(/Line 2 has 3 cells/);
    expect(await refusal("a,b\nx,9,2,3\ny,4,5,6\nz,7,8,9\n")).toMatch(/Line 2 has 4 cells/);
  });

  test("of a pivot table stand under its captions", async () => {
    expect(await rowsIn(`Count of id,Column Labels,,\n${csvOf(CROSSTAB)}`)).toEqual(CROSSTAB);
  });

  test("are on the line that --header-row gives", async () => {
    expect(await rowsIn("x,y\n\na,b\n1,2\n", { headerRow: 3 })).toEqual([
      ["a", "b"],
      ["1", "2"],
    ]);
    expect(await refusal("a,b\n1,2\n", { headerRow: 9 })).toMatch(/line 9/);
  });
});
