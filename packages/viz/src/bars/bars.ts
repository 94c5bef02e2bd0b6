import { sum } from "@chimap/table";

/** A bar chart of shares, as plain data. Each writer draws it in its own way: as a spec, as HTML, or as a slide's chart. */
export interface Bars {
  /** One for plain bars. Several are stacked. */
  series: Series[];
  rows: BarRow[];
}

export interface Series {
  name: string;
  color: string;
  /** In a diverging chart: where it lies. `aside` is for answers off the scale, such as "Don't know". */
  side?: "left" | "middle" | "right" | "aside";
}

export interface BarRow {
  label: string;
  /** One for each series. */
  shares: number[];
  /** For a plain bar that stands out, or back. */
  color?: string;
}

/** One series' part of a row. Its place and length are shares of the plot's width. */
export interface Piece {
  series: number;
  share: number;
  start: number;
  length: number;
  color: string;
}

/** Between a scale and the answers that are off it. */
const GAP = 0.04;

/** Lays out each row. Diverging rows meet at the scale's middle, and the answers off the scale line up on the right. */
export function piecesOf({ series, rows }: Bars): Piece[][] {
  const on = ({ shares }: BarRow, side: Series["side"]): number =>
    sum(shares.filter((_, i) => series[i].side === side));
  const reach = (row: BarRow, side: Series["side"]): number => on(row, side) + on(row, "middle") / 2;
  const most = (measure: (row: BarRow) => number): number => Math.max(0, ...rows.map(measure));
  const centre = most((row) => reach(row, "left"));
  const scaleEnd = centre + most((row) => reach(row, "right"));
  const firstAside = series.findIndex(({ side }) => side === "aside");
  const span = Math.max(1, firstAside < 0 ? scaleEnd : scaleEnd + GAP + most((row) => on(row, "aside")));

  return rows.map((row) => {
    let start = centre - reach(row, "left");
    return row.shares.map((share, i) => {
      if (i === firstAside) start = scaleEnd + GAP;
      const piece = {
        series: i,
        share,
        start: start / span,
        length: share / span,
        color: row.color ?? series[i].color,
      };
      start += share;
      return piece;
    });
  });
}
