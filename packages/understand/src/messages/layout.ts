import { option, quote, say, type Decision, type Plan, type Question } from "@chimap/table";
import { decision, question, shown } from "@chimap/table/internal";

const SIGNS = {
  narrow: "It has fewer than three columns.",
  repeats: "Its first column repeats, so it cannot label a crosstab's rows.",
  words: "A column besides the first holds words.",
  ids: "Its first column numbers the rows, as cases are numbered.",
  codes: "Its columns hold a few codes that keep repeating.",
  amounts: "Its rows are labelled, and its other columns hold amounts that seldom repeat.",
  few: "It has few rows, each with a label and then numbers.",
  sparse: "Its rows are labelled, and its numbers are often zero and at times large, as counts are.",
};

export type LayoutSign = keyof typeof SIGNS;

const NAMES = { records: "one row a case", crosstab: "a table of counts" };

export function layoutFound(params: { layout: Plan["layout"]; sign: LayoutSign }): Decision {
  const text = `The file holds ${NAMES[params.layout]}.`;
  return { ...decision("layout", params, { text }, shown(SIGNS[params.sign])), quiet: true };
}

export function layoutGuessed(params: { layout: Plan["layout"]; sign: LayoutSign }): Decision {
  const other = params.layout === "records" ? "crosstab" : "records";
  const wording = {
    text: `The file was read as ${NAMES[params.layout]}.`,
    advice: say`If that is wrong, use ${option("layout", other)}.`,
  };
  return decision("layout-guessed", params, wording, shown(SIGNS[params.sign]));
}

export function layoutInDoubt(params: { column: string }): Question {
  const records = option("layout", "records");
  const crosstab = option("layout", "crosstab");
  return question(
    "ambiguous-layout",
    params,
    {
      text: `${quote(params.column)} labels each row, and the other columns hold small numbers that may be counts or coded answers.`,
      advice: say`Use ${crosstab} if they are counts, or ${records} if each row is one case.`,
    },
    "Its numbers are few and repeat, as both codes and small counts do.",
    [
      { label: "They are counts", options: [crosstab] },
      { label: "Each row is one case", options: [records] },
    ],
  );
}
