import { createColumnBuilder, usableNames, type Column, type Table } from "@chimap/table";
import { isFilled, type LineMark } from "@chimap/table/internal";
import { commonest, likenessOf, sameCells, showRow, type Header, type Row } from "@chimap/understand";
import { checkColumnCount } from "../limits.js";
import { empty } from "../messages/file.js";
import * as messages from "../messages/grid.js";
import { withSilentRows } from "./silent-rows.js";

/** Codes the rows below a header. */
export interface Body {
  /** Whether a row has the table's cells, give or take empty ones at its end. */
  fits(row: Row): boolean;
  add(row: Row): void;
  finish(): Table;
}

export function createBody(header: Header, delimiter = ","): Body {
  const width = header.names.length;
  checkColumnCount(width);
  const builders = header.names.map((name) => createColumnBuilder(name));
  const lines: LineMark[] = [];
  const repeatedLines: number[] = [];
  let rowCount = 0;
  let nextLine = 0;
  const emptyPlaces: number[] = [];

  const usualLength = commonest(header.body.map(({ cells }) => cells.length));
  const named = header.names.findLastIndex(isFilled) + 1;
  const needed = header.body.some(({ cells }) => cells.slice(named, width).some(isFilled)) ? width : named || width;
  // Where the last column can be empty, one more empty cell may be a row that a stray separator has pushed along.
  const endsFilled = header.body.every(({ cells }) => cells.length < needed || isFilled(cells[needed - 1]));
  function fits({ cells }: Row): boolean {
    if (cells.length <= width) return cells.length >= needed;
    return (endsFilled || cells.length === usualLength) && !cells.slice(width).some(isFilled);
  }

  // Ticked boxes can spell out the header, and such a row is a respondent.
  const echoes = named < 2 || (header.rows.length === 1 && likenessOf(header.rows[0], header.body).repeats >= named);
  const headerRows = (echoes ? [] : header.rows).map(({ cells }) => ({ cells, key: cells.findLastIndex(isFilled) }));
  function repeatsHeader(cells: string[]): boolean {
    for (const row of headerRows) if (cells[row.key] === row.cells[row.key] && sameCells(cells, row.cells)) return true;
    return false;
  }

  function add(row: Row): void {
    const { cells, line } = row;
    if (repeatsHeader(cells)) return void repeatedLines.push(line);
    if (cells.length !== width && !fits(row))
      throw messages.raggedRow({ line, cells: cells.length, expected: width, delimiter }, showRow(row));
    for (let j = 0; j < width; j++) builders[j].add(cells[j] || null);
    if (line !== nextLine) lines.push([rowCount, line]);
    nextLine = line + 1;
    for (let i = 0; i < row.emptyAbove; i++) emptyPlaces.push(rowCount);
    rowCount++;
  }

  function finish(): Table {
    if (!rowCount) throw empty({ what: "rows" });
    const kept = builders
      .map((builder, j): Column => {
        const title = header.titles?.[j]?.trim();
        return { ...builder.finish(), ...(title ? { title } : {}) };
      })
      .filter(({ name, labels }) => isFilled(name) || labels.some(isFilled));
    const { names, notes } = usableNames(kept.map(({ name }) => name));
    const columns = kept.map((column, j) => ({ ...column, name: names[j] }));
    const filled: Table = { rowCount, columns, lines };
    const whole = withSilentRows(filled, emptyPlaces);
    if (whole) notes.push(messages.silentRows({ rows: emptyPlaces.length }));
    else if (emptyPlaces.length) notes.push(messages.emptyRows({ rows: emptyPlaces.length }));
    if (repeatedLines.length)
      notes.push(messages.headerRepeated({ rows: repeatedLines.length, firstLine: repeatedLines[0] }));
    return { ...(whole ?? filled), notes: [...header.notes, ...notes] };
  }

  return { fits, add, finish };
}
