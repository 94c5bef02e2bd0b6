import { labelText } from "@chimap/table";
import { groupBy } from "@chimap/table/internal";
import type { QuestionRecord, Share, ToplinesResult } from "./result.js";

/** A line of a printed table, with a cell for the total and for each group of the banner. */
export interface TableLine {
  text: string;
  net: boolean;
  cells: (Share | undefined)[];
}

export interface PrintedTable {
  question: string;
  /** For one item of a grid or a ranking. */
  item: string | null;
  multiSelect: boolean;
  lines: TableLine[];
}

export function titleOf({ question, item }: PrintedTable): string {
  return item ? `${question} – ${item}` : question;
}

/** One table a question; a multi-select is one table of its boxes, and a grid has one for each item. */
export function printedTables({ tables }: ToplinesResult): PrintedTable[] {
  const keyOf = ({ by, group }: Pick<Share, "by" | "group">): string => JSON.stringify([by, group]);
  const positions = new Map([{ by: null, group: null }, ...tables.groups].map((column, i) => [keyOf(column), i]));
  const [answers, nets] = [
    groupBy(tables.answers, ({ variable }) => variable),
    groupBy(tables.nets, ({ variable }) => variable),
  ];
  function linesOf(shares: readonly (Share & { answers?: string })[] = []): TableLine[] {
    return [...groupBy(shares, ({ label }) => label)].map(([label, own]) => {
      const cells = new Array<Share | undefined>(positions.size).fill(undefined);
      for (const share of own) cells[positions.get(keyOf(share)) as number] = share;
      const parts = own[0].answers?.replaceAll(" | ", ", ");
      return { text: parts ? `${label} (${parts})` : labelText(label), net: parts !== undefined, cells };
    });
  }
  function boxLine({ variable, item, tick }: QuestionRecord): TableLine {
    const lines = linesOf(answers.get(variable));
    // Nobody ticked it: the bases are those of the other answer.
    const cells =
      lines.find(({ text }) => text === tick)?.cells ??
      lines[0]?.cells.map((cell) => cell && { ...cell, share: cell.base ? 0 : null, count: 0 }) ??
      [];
    return { text: item ?? variable, net: false, cells };
  }

  return [...groupBy(tables.questions, ({ question }) => question)].flatMap(([question, items]): PrintedTable[] =>
    items[0].type === "multi-select"
      ? [{ question, item: null, multiSelect: true, lines: items.map(boxLine) }]
      : items.map(({ variable, item }) => ({
          question,
          item,
          multiSelect: false,
          lines: [...linesOf(answers.get(variable)), ...linesOf(nets.get(variable))],
        })),
  );
}
