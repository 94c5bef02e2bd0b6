// A result as printed tables, for the terminal and the workbook alike.
import { labelText, quote, type Label } from "@chimap/table";
import { groupBy, shortenName } from "@chimap/table/internal";
import { splitLabels } from "../codebook/entries.js";
import type { Figure, FigureTable, Mean, QuestionRecord, Share, ToplinesResult } from "./result.js";

export interface PrintedCell {
  value: number | null;
  figure: Figure;
  /** The letters of the columns that it is above. In a wave's column, the mark is against the wave before. */
  letters: string;
  mark: Figure["mark"];
}

/** A line of a printed table, with a cell for the total and for each group of the banner. */
export interface TableLine {
  text: string;
  format: "percent" | "whole" | "decimal";
  /** A `summary` adds answers up, and a `spread` only describes a mean. */
  kind: "answer" | "summary" | "spread";
  cells: (PrintedCell | undefined)[];
}

export interface PrintedTable {
  question: string;
  /** For one item of a grid, or one view of a ranking. */
  item: string | null;
  /** Who was asked, where not everybody was. */
  base?: string;
  multiSelect: boolean;
  lines: TableLine[];
}

export function titleOf({ question, item }: PrintedTable): string {
  return item ? `${question} – ${item}` : question;
}

/** The line with the largest base, which stands for the others: the boxes of a multi-select can have different ones. */
export function fullestLine({ lines }: PrintedTable): TableLine | undefined {
  const baseOf = ({ cells }: TableLine): number => cells[0]?.figure.base ?? 0;
  return lines.reduce((a, b) => (baseOf(b) > baseOf(a) ? b : a), lines[0]);
}

/** One table a question. A multi-select is one table of its boxes, a grid has one for each item, and a ranking has two. */
export function printedTables(result: ToplinesResult): PrintedTable[] {
  const { questions, numbers } = result.tables;
  const linesOf = lineMaker(result);
  const netLines = (variable: string): TableLine[] =>
    linesOf("nets", variable).map(({ line, first }) => {
      const { label, answers } = first as Share & { answers: string };
      const text = `${label} (${splitLabels(answers).join(", ")})`;
      if (label !== "NPS") return { ...line, text, kind: "summary" };
      const cells = line.cells.map((cell) => cell && { ...cell, value: cell.value && 100 * cell.value });
      return { text, kind: "summary", format: "whole", cells };
    });

  function meanLines({ variable, scale }: QuestionRecord): TableLine[] {
    return linesOf("means", variable).flatMap(({ line }) => {
      const spread = (text: string, field: "median" | "standardDeviation" | "standardError"): TableLine => ({
        text,
        format: "decimal",
        kind: "spread",
        cells: line.cells.map(
          (cell) => cell && { ...cell, value: (cell.figure as Mean)[field], letters: "", mark: null },
        ),
      });
      const mean: TableLine = { ...line, text: scale ? "Mean score" : "Mean", kind: "summary" };
      return [
        mean,
        spread("Standard error", "standardError"),
        spread("Median", "median"),
        spread("Standard deviation", "standardDeviation"),
      ];
    });
  }

  function boxLine({ variable, item, tick }: QuestionRecord): TableLine[] {
    const lines = linesOf("answers", variable);
    const ticked = lines.find(({ first }) => first.label === tick)?.line;
    // Nobody ticked it: the bases are those of the other answer.
    const none = lines[0]?.line.cells.map((cell) => cell && { ...cell, value: cell.figure.base ? 0 : null });
    return lines.length ? [{ ...lines[0].line, cells: ticked?.cells ?? none, text: item ?? variable }] : [];
  }

  const all = [...questions];
  for (const number of numbers) {
    const later = all.findIndex(({ position }) => position > number.position);
    all.splice(later < 0 ? all.length : later, 0, number);
  }
  return [...groupBy(all, ({ question }) => question)].flatMap(([question, items]): PrintedTable[] => {
    const table = (item: string | null, lines: TableLine[], { askedOf, askedAnswers } = items[0]): PrintedTable => ({
      question,
      item,
      base: askedOf === null ? undefined : baseText(result, askedOf, askedAnswers),
      multiSelect: items[0].type === "multi-select",
      lines,
    });
    const plain = (name: FigureTable, variable: string): TableLine[] => linesOf(name, variable).map(({ line }) => line);
    if (items[0].type === "multi-select") return [table(null, [...items.flatMap(boxLine), ...netLines(question)])];
    if (items[0].type === "ranking")
      return [
        table("Ranked first", plain("firsts", question)),
        table("Mean rank, among those who ranked it (1 is first)", plain("ranks", question)),
      ];
    return items.map((own) =>
      table(own.item, [...plain("answers", own.variable), ...netLines(own.variable), ...meanLines(own)], own),
    );
  });
}

function baseText({ labels = {} }: ToplinesResult, askedOf: string, answers: string | null): string {
  const name = Object.hasOwn(labels, askedOf) ? labels[askedOf] : askedOf;
  return `Among those who answered ${splitLabels(answers ?? "")
    .map(quote)
    .join(" or ")} to ${quote(shortenName(name, 78))}`;
}

/** The returned function gives the lines of one variable in one of the result's tables, each with its first record. */
function lineMaker({
  summary,
  tables,
}: ToplinesResult): (table: FigureTable, variable: string) => { line: TableLine; first: Figure }[] {
  const keyOf = (...parts: Label[]): string => JSON.stringify(parts);
  const columns = new Map(
    tables.groups.map(({ by, group, letter }, i) => [keyOf(by, group), { position: i + 1, letter }]),
  );
  const changes = new Map(
    tables.changes.map((change) => [keyOf(change.table, change.variable, change.label, change.wave), change.mark]),
  );
  const known = new Map<FigureTable, Map<string, (Share | Mean)[]>>();
  return (table, variable) => {
    const byVariable = known.get(table) ?? groupBy<Share | Mean, [string]>(tables[table], (figure) => figure.variable);
    known.set(table, byVariable);
    return [...groupBy(byVariable.get(variable) ?? [], ({ label }) => label)].map(([label, own]) => {
      const cells = new Array<PrintedCell | undefined>(columns.size + 1).fill(undefined);
      for (const figure of own) {
        const { by, group, above } = figure;
        const isWave = by !== null && by === summary.wave;
        cells[columns.get(keyOf(by, group))?.position ?? 0] = {
          value: "share" in figure ? figure.share : figure.mean,
          figure,
          letters: splitLabels(above ?? "")
            .map((other) => columns.get(keyOf(by, other))?.letter)
            .join(" "),
          mark: isWave ? (changes.get(keyOf(table, variable, label, group)) ?? null) : figure.mark,
        };
      }
      return {
        first: own[0],
        line: { text: labelText(label), format: "share" in own[0] ? "percent" : "decimal", kind: "answer", cells },
      };
    });
  };
}
