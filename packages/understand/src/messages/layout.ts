import { option, quote, say, type Decision, type Plan } from "@chimap/table";
import { decision, shown, suspected } from "@chimap/table/internal";

const SIGNS = {
  narrow: "It has fewer than three columns.",
  repeats: "Its first column repeats, so it cannot label a crosstab's rows.",
  words: "A column besides the first holds words.",
  codes: "Its columns hold a few codes that keep repeating, or its rows are numbered.",
  amounts: "Its first column labels each row once, and the others hold amounts that seldom repeat.",
  small: "Its first column labels each row once, and the others hold numbers.",
};

export type LayoutSign = keyof typeof SIGNS;

const NAMES = { records: "one row a case", crosstab: "a table of counts" };

export function layoutFound(params: { layout: Plan["layout"]; sign: LayoutSign }): Decision {
  const text = `The file holds ${NAMES[params.layout]}.`;
  return { ...decision("layout", params, { text }, shown(SIGNS[params.sign])), quiet: true };
}

export function layoutGuessed(params: { layout: Plan["layout"]; sign: LayoutSign; column: string }): Decision {
  const other = params.layout === "records" ? "crosstab" : "records";
  return decision(
    "layout-guessed",
    params,
    {
      text: `The file was read as ${NAMES[params.layout]}, named by ${quote(params.column)}.`,
      advice: say`If that is wrong, use ${option("layout", other)}.`,
    },
    suspected(SIGNS[params.sign]),
  );
}
