import { formatShare } from "@chimap/table";
import { formatWholeShare } from "@chimap/table/internal";
import { INK, isDark, piecesOf, type Bars, type Piece } from "@chimap/viz/internal";
import { escapeHtml } from "./html.js";

/** A piece under this share of the plot has no room for its figure; under the next, none on a phone. */
const LEAST_LABELLED = 0.05;
const LEAST_ON_PHONES = 0.085;

/**
 * Bars as a page's own text and shapes. They cost a fraction of a drawn chart, fit any width, and keep their labels
 * whole. Lengths and colours are attributes, because the page's policy allows no inline style.
 */
export function barsHtml(bars: Bars): string {
  const { series, rows } = bars;
  const stacked = series.length > 1;
  const lines = piecesOf(bars).map((pieces, i) => {
    const { label } = rows[i];
    const shapes = stacked
      ? pieces.map((piece) => stackedPiece(piece, series[piece.series].name))
      : [plainPiece(pieces[0])];
    return `<dt>${escapeHtml(label)}<dd><svg class=role-mark>${shapes.join("")}</svg>`;
  });
  const key = series.map(({ name, color }) => `<li>${swatch(color)}${escapeHtml(name)}`);
  return stacked
    ? `<ul class=key>${key.join("")}</ul><dl class="bars stacked">${lines.join("")}</dl>`
    : `<dl class=bars>${lines.join("")}</dl>`;
}

export function swatch(color: string): string {
  return `<svg class=swatch aria-hidden=true><rect width=100% height=100% fill="${escapeHtml(color)}"/></svg>`;
}

function percent(share: number): string {
  return `${Number((100 * share).toFixed(1))}%`;
}

function rect({ start, length, color }: Piece, tip: string): string {
  return `<rect x=${percent(start)} width=${percent(length)} height=100% fill="${escapeHtml(color)}" aria-label="${escapeHtml(tip)}"/>`;
}

function plainPiece(piece: Piece): string {
  const figure = escapeHtml(formatWholeShare(piece.share));
  return `${rect(piece, formatShare(piece.share))}<text x=${percent(piece.length)} dx=5 y=50%>${figure}</text>`;
}

function stackedPiece(piece: Piece, name: string): string {
  const { share, start, length, color } = piece;
  if (!share) return "";
  const shape = rect(piece, `${name}: ${formatShare(share)}`);
  if (length < LEAST_LABELLED) return shape;
  const ink = isDark(color) ? "#fff" : INK;
  const small = length < LEAST_ON_PHONES ? " class=wide" : "";
  return `${shape}<text x=${percent(start + length / 2)} y=50% fill="${ink}"${small}>${formatShare(share, 0)}</text>`;
}
