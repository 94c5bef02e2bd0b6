import { formatShare, listOf } from "@chimap/table";
import { groupBy, shorten } from "@chimap/table/internal";
import { basicWords } from "@chimap/table/language";
import type { PlainChart } from "../charts/chart.js";
import { cellWords, mosaicWords } from "../phrases/association.js";
import { drawing, sentences, textLayer, widthOption, type PlacedText } from "../spec.js";
import { labelOf, recordsOf } from "../tables.js";
import { fitNames } from "../text/distinct.js";
import { textWidth } from "../text/measure.js";
import { FAINT, FONT_SIZE } from "../theme.js";
import { cautionOf, hasCrossCells, withSubject, type CrossCell } from "./cells.js";
import { sideLayer, sideNames } from "./grid.js";
import { totalOf } from "./profiles.js";
import { cellTip } from "./residuals.js";
import { diverging } from "./shading.js";
import { centreOf, tileLayer, type Tile } from "./tiles.js";

/** Past these, the tiles are too thin to read, and a part of the table would give false areas. */
const MOST_ROWS = 25;
const MOST_COLUMNS = 12;
const GAP = 3;
const LINE = 13;

export const mosaicChart: PlainChart<typeof widthOption> = {
  name: "mosaic",
  description: `It shows a table of up to ${MOST_ROWS} rows and ${MOST_COLUMNS} columns as tiles, each as large as its count.`,
  options: widthOption,
  fits(result) {
    if (!hasCrossCells(result) || result.summary.severalTicks) return false;
    const cells = recordsOf<CrossCell>(result, "cells");
    const count = (side: "row" | "column"): number => new Set(cells.map((cell) => cell[side])).size;
    return count("row") <= MOST_ROWS && count("column") <= MOST_COLUMNS;
  },
  draw(result, { width }) {
    const cells = recordsOf<CrossCell>(result, "cells");
    const rows = [...groupBy(cells, ({ row }) => row).values()];
    const columns = [...new Set(cells.map(({ column }) => labelOf(column)))];
    const { texts, room } = sideNames(
      rows.map(([{ row }]) => labelOf(row)),
      width,
    );
    const shading = diverging(
      cells.map(({ adjustedResidual }) => adjustedResidual),
      cellWords.residual(),
    );
    const caseHeight = Math.max(300, 40 * rows.length) / totalOf(cells);
    const span = room - GAP * (columns.length - 1);

    const tiles: Tile[] = [];
    const labels: PlacedText[] = [];
    const middles: number[] = [];
    let top = 0;
    for (const row of rows) {
      const height = caseHeight * totalOf(row);
      // A thin strip keeps its true height, within a slot that is tall enough for its name.
      const middle = top + Math.max(LINE, height) / 2;
      let x = 0;
      for (const cell of row) {
        const x2 = x + span * cell.rowProfile;
        const value = cell.adjustedResidual;
        const tile = { x, x2, y: middle - height / 2, y2: middle + height / 2, value, tip: cellTip(cell) };
        tiles.push(tile);
        labels.push(...tileLabel(tile, cell, columns, shading.inkOn(value)));
        x = x2 + GAP;
      }
      middles.push(middle);
      top += Math.max(LINE, height) + GAP;
    }

    const layer = [
      tileLayer(tiles, shading.colorOf, { stroke: FAINT, strokeWidth: 0.6 }),
      textLayer(labels, { align: "center" }),
      sideLayer(texts, middles),
      ...shading.keyUnder(Math.ceil(top)),
    ];
    const names = columns.map((name) => basicWords.quoted({ text: shorten(name, 30) }));
    const caption = sentences(mosaicWords.caption({ columns: listOf(names, MOST_COLUMNS) }), cautionOf(result));
    return drawing(
      withSubject(mosaicWords.title(), result),
      caption,
      { width: room, height: Math.ceil(top), layer },
      width,
    );
  },
};

/** The column's name and the share, or as much of them as the tile holds. */
function tileLabel(tile: Tile, cell: CrossCell, columns: readonly string[], color: string): PlacedText[] {
  const room = tile.x2 - tile.x - 6;
  const height = tile.y2 - tile.y;
  if (room < 22 || height < LINE) return [];
  const name = fitNames(columns, room, FONT_SIZE).get(labelOf(cell.column)) as string;
  const share = formatShare(cell.rowProfile, 0);
  const { x, y } = centreOf(tile);
  if (room < 50 && name !== labelOf(cell.column)) return [{ x, y, text: share, color }];
  const both = `${name}: ${share}`;
  const lines = height > 2 * LINE + 2 ? [name, share] : [textWidth(both, FONT_SIZE) <= room ? both : name];
  return lines.map((text, k) => ({ x, y: y + LINE * (k - (lines.length - 1) / 2), text, color }));
}
