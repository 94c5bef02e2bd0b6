// Vega escapes < and > in text and " in attributes, so the patterns here never match users' text.
import { FONT } from "@chimap/viz";

const TAG = /<(?:[^">]|"[^"]*")*>/g;
const ATTRIBUTE = / ([\w:-]+)="([^"]*)"/g;
/** Attributes that an element takes from its group. */
const INHERITED = new Set(["fill", "stroke", "stroke-width", "font-size", "font-weight", "text-anchor"]);
/** Vega draws a dot as two arcs, which takes twice the room of a circle. */
const DOT = /^<path transform="translate\(([^,]+),([^)]+)\)" d="M([\d.]+),0A\3,\3,0,1,1,-\3,0A\3,\3,0,1,1,\3,0"/;

/**
 * Makes Vega's SVG small; numbers the ids from 1, so that the same chart gives the same bytes; and drops the characters
 * that XML forbids.
 */
export function tidySvg(svg: string, idPrefix: string): string {
  const ids = new Map<string, string>();
  const renamed = (id: string): string => {
    if (!ids.has(id)) ids.set(id, `${idPrefix}d${ids.size + 1}`);
    return ids.get(id) as string;
  };
  const attribute = (whole: string, name: string, value: string): string => {
    if (name === "id") return ` id="${renamed(value)}"`;
    if (name === "aria-label") return whole;
    if (isNeedless(name, value)) return "";
    if (value.startsWith("url(#")) return ` ${name}="url(#${renamed(value.slice(5, -1))})"`;
    return ` ${name}="${value.replace(/-?\d+\.\d{3,}(e-\d+)?/g, (number) => String(Number(Number(number).toFixed(2))))}"`;
  };
  return svg
    .replace(TAG, (tag) => tag.replace(ATTRIBUTE, attribute).replace(DOT, '<circle cx="$1" cy="$2" r="$3"'))
    .split(/(?=<\/?g[ >])/)
    .map(withSharedStyle)
    .join("")
    .replace("<svg ", `<svg font-family="${FONT}" `)
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, " ");
}

/** A screen reader gains nothing from hearing "rect mark" after each mark's own words. */
function isNeedless(name: string, value: string): boolean {
  if (name === "aria-roledescription") return value === "point" || /\bmark\b/.test(value);
  return (name === "font-family" && value === FONT) || (name === "opacity" && value === "1");
}

/** Moves to a group of marks what all of them have in common. The piece runs from one group's tag to the next. */
function withSharedStyle(piece: string): string {
  if (!/^<g class="mark-(?!group)[^>]*[^/]></.test(piece)) return piece;
  const [group, ...marks] = (piece.match(TAG) as string[]).filter((tag) => !/^<\/|^<tspan/.test(tag));
  const shared = [...marks[0].matchAll(ATTRIBUTE)]
    .filter(([whole, name]) => INHERITED.has(name) && marks.every((mark) => mark.includes(whole)))
    .map(([whole]) => whole);
  const rest = piece
    .slice(group.length)
    .replace(TAG, (tag) => tag.replace(ATTRIBUTE, (whole) => (shared.includes(whole) ? "" : whole)));
  return `${group.slice(0, -1)}${shared.join("")}>${rest}`;
}
