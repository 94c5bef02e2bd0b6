// Each `cells` is a line as `showRow` gives it. It may be a respondent's, so it stays out of the params.
import { option, plural, say, type Decision, type Question } from "@chimap/table";
import { decision, declared, question, shown } from "@chimap/table/internal";

export function titleLeftOut(params: { lines: number; headerLine: number }, cells: string): Decision {
  const { lines, headerLine } = params;
  return decision(
    "title-left-out",
    params,
    {
      text: `Left out ${plural(lines, "line")} above the header on line ${headerLine}, starting with ${cells}.`,
      advice: say`Use ${option("headerRow")} if the header is elsewhere.`,
    },
    shown(`Line ${headerLine} is the first that fits the columns below it as their names.`),
  );
}

export function exportHeader(params: { rows: number }, contents: string): Decision {
  const text = `The header has ${params.rows} rows: under the first are ${contents}.`;
  return decision("export-header", params, { text }, declared("The header rows have a survey tool's signature."));
}

export function stackedHeader(params: { line: number }): Decision {
  const text = `The header has two rows: line ${params.line} groups the names below it.`;
  const evidence = shown("The upper row spans columns of amounts, and the lower one names each of them.");
  return decision("stacked-header", params, { text }, evidence);
}

export function captionsLeftOut(params: { line: number; holds: "units" | "questions" }, cells: string): Decision {
  const contents = params.holds === "units" ? "units" : "the questions' text";
  const text = `Line ${params.line} is part of the header, and holds ${contents}: ${cells}.`;
  return decision("export-header", params, { text }, shown("None of its cells is like any cell below it."));
}

export function cornerAdded(params: { line: number }): Decision {
  const text = "The header does not name the first column, which labels the rows.";
  const evidence = shown("The header is one cell short, and each row starts with a label of its own.");
  return { ...decision("corner-added", params, { text }, evidence), quiet: true };
}

export function ambiguousHeader(params: { line: number; headerLine: number }, cells: string): Question {
  const settled = option("headerRow", params.headerLine);
  return question(
    "ambiguous-header",
    params,
    {
      text: `Line ${params.line} is unlike every line below it, so it may describe the columns: ${cells}.`,
      advice: say`If it does, delete it. If it holds answers, use ${settled}.`,
    },
    "None of its cells comes again in its column, but each could be an answer.",
    [
      { label: "It holds answers", options: [settled] },
      { label: "It describes the columns: delete it from the file", options: [] },
    ],
  );
}

export function noHeader(params: { line: number }, cells: string): Question {
  const none = option("headerRow", 0);
  const first = option("headerRow", params.line);
  return question(
    "no-header",
    params,
    {
      text: `Line ${params.line} should name the columns, but it looks like answers: ${cells}.`,
      advice: say`Use ${none} if the file has no header, or ${first} if these are the names.`,
    },
    "Most of its cells are like those below them.",
    [
      { label: "The file has no header", options: [none] },
      { label: "These are the names", options: [first] },
    ],
  );
}

export function footerLeftOut(params: { lines: number; line: number }, cells: string): Decision {
  const text = `Left out ${plural(params.lines, "line")} below the table, starting on line ${params.line} with ${cells}.`;
  const evidence = shown("They end the file, lack the table's answers, and start as no row above them does.");
  return decision("footer-left-out", params, { text }, evidence);
}
