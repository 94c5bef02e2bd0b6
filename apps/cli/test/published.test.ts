// Tables as programs and statistical offices print them. The counts are made up, and the layouts are theirs.
import { expect, test } from "vitest";
import { open } from "../dist/chimap-library.js";

const studyOf = (text, options) => open(new TextEncoder().encode(`${text.trim().replace(/\n +/g, "\n")}\n`), options);
const smokers = { rowLabels: ["Male", "Female"], columnLabels: ["No", "Yes"], values: [21, 33, 47, 12] };
const towns = { rowLabels: ["Leeds", "York", "Bath"], columnLabels: ["Tea", "Juice"], values: [10, 12, 5, 19, 7, 3] };

test.each([
  [
    "SPSS, with every cell statistic",
    `Gender * Smoker Crosstabulation,,,,,
    ,,,Smoker,,Total
    ,,,No,Yes,
    Gender,Male,Count,21,33,54
    ,,Expected Count,32.5,21.5,54.0
    ,,% within Gender,38.9%,61.1%,100.0%
    ,,% within Smoker,30.9%,73.3%,47.8%
    ,Female,Count,47,12,59
    ,,Expected Count,35.5,23.5,59.0
    ,,% within Gender,79.7%,20.3%,100.0%
    ,,% within Smoker,69.1%,26.7%,52.2%
    Total,,Count,68,45,113
    ,,Expected Count,68.0,45.0,113.0
    ,,% within Gender,60.2%,39.8%,100.0%
    ,,% within Smoker,100.0%,100.0%,100.0%`,
    smokers,
  ],
  [
    "Stata, with row percentages",
    `sex,No,Yes,Total
    Male,21,33,54
    ,38.89,61.11,100.00
    Female,47,12,59
    ,79.66,20.34,100.00
    Total,68,45,113
    ,60.18,39.82,100.00`,
    smokers,
  ],
  [
    "a journal's n and %",
    `,No,,Yes,
    ,n,%,n,%
    Male,21,30.9,33,73.3
    Female,47,69.1,12,26.7`,
    { ...smokers, columnLabels: ["No: n", "Yes: n"] },
  ],
  [
    "an Excel pivot table in compact form, in German",
    `Anzahl von id;Spaltenbeschriftungen;;
    Zeilenbeschriftungen;Tea;Juice;Gesamtergebnis
    Nord;15;31;46
    Leeds;10;12;22
    York;5;19;24
    Süd;7;3;10
    Bath;7;3;10
    Gesamtergebnis;22;34;56`,
    towns,
  ],
  [
    "an Excel pivot table in tabular form",
    `Region,Town,Tea,Juice,Grand Total
    North,Leeds,10,12,22
    ,York,5,19,24
    North Total,,15,31,46
    South,Bath,7,3,10
    South Total,,7,3,10
    Grand Total,,22,34,56`,
    { ...towns, rowLabels: ["North: Leeds", "North: York", "South: Bath"] },
  ],
  [
    "pandas, with two levels of rows and margins",
    `region,town,Tea,Juice,All
    North,Leeds,10,12,22
    North,York,5,19,24
    South,Bath,7,3,10
    All,,22,34,56`,
    { ...towns, rowLabels: ["North: Leeds", "North: York", "South: Bath"] },
  ],
  [
    "a census table in Italian, whose totals are named as places",
    `,Maschi,Femmine,Maschi e femmine
    Piemonte,207,218,425
    Lombardia,488,506,994
    Nord,695,724,1419
    Toscana,178,188,366
    Lazio,276,295,571
    Centro,454,483,937
    Italia,1149,1207,2356`,
    { rowLabels: ["Piemonte", "Lombardia", "Toscana", "Lazio"], columnLabels: ["Maschi", "Femmine"] },
  ],
  [
    "a table of percentages in French, with its base",
    `Catégorie;Hommes;Femmes;Ensemble
    Cadres;34,0;22,9;28,6
    Techniciens;24,0;28,1;26,0
    Employés;12,0;41,1;26,2
    Ouvriers;30,0;7,9;19,2
    Total;100,0;100,0;100,0
    Effectif (en milliers);13 899;13 165;27 064`,
    { rowLabels: ["Cadres", "Techniciens", "Employés", "Ouvriers"], columnLabels: ["Hommes", "Femmes"], percent: true },
  ],
  [
    "a banner in Spanish, with a base, a net and a mean",
    `,Total,Hombres,Mujeres,18-34,35-54,55+
    Base,1003,491,512,287,344,372
    Muy bueno,211,122,89,81,70,60
    Bueno,392,178,214,109,131,152
    Malo,400,191,209,97,143,160
    Neto positivo,603,300,303,190,201,212
    Media,1.81,1.86,1.77,1.94,1.79,1.73`,
    { rowLabels: ["Muy bueno", "Bueno", "Malo"], columnLabels: ["Hombres", "Mujeres", "18-34", "35-54", "55+"] },
  ],
])("%s", async (_, text, expected) => {
  const study = await studyOf(text);
  const crosstab = await (await study.source()).crosstab({});
  expect({ ...crosstab, values: [...crosstab.values] }).toMatchObject({ percent: false, ...expected });
});

const records = (...last) =>
  [
    "brand,town,litres",
    ...Array.from({ length: 20 }, (_, i) => `${["Shell", "Esso"][i % 2]},${["Hull", "York", "Bath"][i % 3]},${20 + i}`),
    ...last,
  ].join("\n");
const rowsIn = async (text) => (await (await (await studyOf(text)).source()).totals()).rows;

test.each(["Total,,590", "Yhteensä,,590", "Printed on 3 May,,", "# 20 rows,,"])(
  "under records, %j is no respondent",
  async (line) => {
    expect(await rowsIn(records(line))).toBe(20);
  },
);

test.each(["Total,,35", "Total,York,590", "Printed voucher,,", "#1,,"])(
  "under records, %j is a respondent",
  async (line) => {
    expect(await rowsIn(records(line))).toBe(21);
  },
);

test("NA among codes is missing in a file that has it for missing elsewhere", async () => {
  const labelsIn = async (age) => {
    const source = await (await studyOf(`region,age\nEMEA,31\nNA,40\nAPAC,${age}\nNA,28`)).source();
    return (await source.variables(["region"]))[0].labels;
  };
  expect([await labelsIn(52), await labelsIn("NA")]).toEqual([
    ["APAC", "EMEA", "NA"],
    ["APAC", "EMEA", null],
  ]);
});
