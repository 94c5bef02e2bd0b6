import { fault, formatCount, option, plural, quote, quoteAll, say } from "@chimap/table";
import type { Decision, InputError, Question, Text } from "@chimap/table";
import { decision, declared, question, shown } from "@chimap/table/internal";

function forRecords(): Text {
  return say`If the file has one row a case, name the two columns to cross with ${option("rows")} and ${option("columns")}, and any column of counts with ${option("count")}.`;
}

export function tooManyCells(params: { limit: number }): InputError {
  const text = `The crosstab has over ${formatCount(params.limit)} cells, which is the limit.`;
  return fault("too-many-cells", params, { text });
}

export function notACrosstab(params: { column: string }, cell: string): InputError {
  return fault("not-a-crosstab", params, {
    text: `A crosstab has row labels and then counts, but column ${quote(params.column)} holds ${quote(cell)}.`,
    advice: say`${forRecords()} Otherwise leave that column out with ${option("drop")}, or name it with ${option("id")} if it labels the rows.`,
  });
}

export function repeatedRow(label: string): InputError {
  const text = `The row label ${quote(label)} stands more than once, but each row of a crosstab needs its own.`;
  return fault("repeated-row", {}, { text, advice: forRecords() });
}

export function remarksLeftOut(params: { columns: string[] }): Decision {
  const text = `Left out ${quoteAll(params.columns)} (text beside the counts).`;
  return decision(
    "column-left-out",
    params,
    { text },
    shown("It holds no number, and is mostly blank, all different or all the same."),
  );
}

export function lettersLeftOut(params: { leftOut: number }): Decision {
  const text = `Left out ${plural(params.leftOut, "row")} of significance letters.`;
  return decision(
    "letters-left-out",
    params,
    { text },
    shown("Such a row has no label, and no cell but a few letters."),
  );
}

export function rowNumbersLeftOut(params: { columns: string[] }): Decision {
  const text = `Left out ${quoteAll(params.columns)} (row numbers, ranks or codes).`;
  return decision(
    "column-left-out",
    params,
    { text },
    shown("It goes up by one in each row, or stands before the labels and never goes down."),
  );
}

const LABELS = {
  given: "It was named as the column of labels.",
  words: "It holds text, and the columns of amounts do not.",
  corner: "It comes first, and has no name of its own.",
  series: "It comes first, and its numbers make a series, as years, codes and doses do.",
  outline: "They come first, and the outer one groups the rows of the inner, as in an outline.",
};

export type LabelSign = keyof typeof LABELS;

export function rowLabels(params: { columns: string[]; sign: LabelSign }): Decision {
  const text = `The rows are labelled by ${quoteAll(params.columns)}.`;
  const evidence = (params.sign === "given" ? declared : shown)(LABELS[params.sign]);
  return { ...decision("row-labels", params, { text }, evidence), quiet: true };
}

export function noLabels(params: { column: string }): Question {
  const headless = option("headerRow", 0);
  const labels = option("id", params.column);
  return question(
    "no-labels",
    params,
    {
      text: "The table has no labels: its first row and column hold numbers too.",
      advice: say`Use ${headless} if all of them are counts, or ${labels} if they are labels.`,
    },
    "Every cell is a number.",
    [
      { label: "All of them are counts", options: [headless] },
      { label: "They are labels", options: [labels] },
    ],
  );
}

export function noRowLabels(params: { column: string }): Question {
  const counts = option("vars", "*");
  const labels = option("id", params.column);
  return question(
    "no-labels",
    params,
    {
      text: `The first column, ${quote(params.column)}, should label the rows, but it holds numbers that may be counts.`,
      advice: say`Use ${counts} if every column holds counts, or ${labels} if these are labels. ${forRecords()}`,
    },
    "Its numbers make no series.",
    [
      { label: "Every column holds counts", options: [counts] },
      { label: "It labels the rows", options: [labels] },
    ],
  );
}

const RECORDS = {
  ids: "its rows are numbered as cases are",
  codes: "its columns hold a few codes that keep repeating, and no zero",
  measurements: "its columns are named like measurements",
};

export type RecordSign = keyof typeof RECORDS;

export function mayBeRecords(params: { column: string; sign: RecordSign }): Question {
  const labels = option("id", params.column);
  return question(
    "not-a-crosstab",
    params,
    {
      text: `The file may hold records, and not a table of counts: ${RECORDS[params.sign]}.`,
      advice: say`${forRecords()} If its cells are counts, use ${labels}.`,
    },
    `As in records, ${RECORDS[params.sign]}.`,
    [
      { label: "Each row is a case: cross two columns", options: [option("rows"), option("columns")] },
      { label: "The cells are counts", options: [labels] },
    ],
  );
}

const PERCENT = {
  given: "They were declared to be.",
  signs: "Cells carry a percent sign.",
  headings: "Every heading of one side carries a percent sign, and no cell is over 100.",
  rows: "Every row adds up to 100%.",
  columns: "Every column adds up to 100%.",
  overall: "They hold fractions, and add up to 100%.",
};

export type PercentSign = keyof typeof PERCENT;

export function percentages(params: { sign: PercentSign }): Decision {
  const wording = {
    text: "The cells are percentages.",
    advice: say`Use ${option("values", "counts")} if they are counts.`,
  };
  const evidence = (params.sign === "given" ? declared : shown)(PERCENT[params.sign]);
  return { ...decision("cells-are-percentages", params, wording, evidence), quiet: true };
}

const NO_COUNTS = {
  headings: "the headings call them percentages",
  fractions: "most are not whole numbers, and none is over 100",
};

export function mayNotBeCounts(params: { sign: keyof typeof NO_COUNTS }): Question {
  const counts = option("values", "counts");
  const percent = option("values", "percent");
  return question(
    "ambiguous-values",
    params,
    {
      text: `The cells may not be numbers of cases: ${NO_COUNTS[params.sign]}.`,
      advice: say`Use ${counts} if they are counts, or ${percent} if they are percentages or scores, which can be mapped but not tested.`,
    },
    `They do not add up to 100%, but ${NO_COUNTS[params.sign]}.`,
    [
      { label: "They are counts", options: [counts] },
      { label: "They are percentages or scores", options: [percent] },
    ],
  );
}

export function countedTwice(params: { side: "row" | "column"; first: string[]; second: string[] }): InputError {
  const { side, first, second } = params;
  const keepOne =
    side === "column" ? say`Keep one set, as with ${option("vars", first.join(","))}` : "Keep one set in the file";
  return fault("cases-counted-twice", params, {
    text: `The ${side}s ${quoteAll(first)} add up to the same as ${quoteAll(second)}, so a test of them all would count each case twice.`,
    advice: say`${keepOne}, or use ca for a map of them all. If the cases do differ, use ${option("values", "counts")}.`,
  });
}
