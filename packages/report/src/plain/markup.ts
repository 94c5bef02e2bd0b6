import { textWidth } from "@chimap/viz";

/** What has been painted so far, in pixels from the plot's top left corner. The drawing grows to hold it. */
export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function grow(bounds: Bounds, left: number, top: number, right: number, bottom: number): void {
  bounds.left = Math.min(bounds.left, left);
  bounds.top = Math.min(bounds.top, top);
  bounds.right = Math.max(bounds.right, right);
  bounds.bottom = Math.max(bounds.bottom, bottom);
}

export function px(value: number): number {
  return Math.round(100 * value) / 100;
}

export function translate(x: number, y: number): string {
  return `translate(${px(x)},${px(y)})`;
}

const ESCAPES: Partial<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  "\n": "&#xA;",
};

/** The characters that XML forbids become spaces. */
function escapeXml(text: string): string {
  return text.replace(/[&<>\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, (character) => ESCAPES[character] ?? " ");
}

export type Attributes = Record<string, unknown>;

/** Attributes that are undefined are left out. The content is markup. */
export function element(name: string, attributes: Attributes, content?: string): string {
  let tag = `<${name}`;
  for (const key in attributes) {
    const value = attributes[key];
    if (value === undefined) continue;
    const text = typeof value === "number" ? px(value) : escapeXml(String(value)).replaceAll('"', "&quot;");
    tag += ` ${key}="${text}"`;
  }
  return content === undefined ? `${tag}/>` : `${tag}>${content}</${name}>`;
}

export interface Lettering {
  fontSize: number;
  bold?: boolean;
  align: "left" | "center" | "right";
}

const ALIGNMENTS = {
  left: { anchor: "start", before: 0 },
  center: { anchor: "middle", before: 0.5 },
  right: { anchor: "end", before: 1 },
};

/** For the group that holds some text. */
export function letteringOf({ fontSize, bold, align }: Lettering): Attributes {
  return {
    "text-anchor": ALIGNMENTS[align].anchor,
    "font-size": `${fontSize}px`,
    "font-weight": bold ? "bold" : undefined,
  };
}

/** How far a line of text reaches above its baseline. It is as high as its font's size. */
export function ascentOf(fontSize: number): number {
  return Math.round(0.8 * fontSize);
}

/** How far the baseline lies under the middle of a line. */
export function dropOf(fontSize: number): number {
  return Math.round(0.3 * fontSize);
}

/** A line of text with its baseline at y. */
export function textAt(
  text: string,
  x: number,
  y: number,
  { fontSize, bold, align }: Lettering,
  bounds: Bounds,
  attributes: Attributes = {},
): string {
  const line = text.trim();
  const width = textWidth(line, fontSize, bold);
  const left = x - ALIGNMENTS[align].before * width;
  const top = y - ascentOf(fontSize);
  grow(bounds, left, top, left + width, top + fontSize);
  return element("text", { transform: translate(x, y), ...attributes }, escapeXml(line));
}

/** A line of text that reads upwards, with its baseline at x. */
export function uprightTextAt(
  text: string,
  x: number,
  y: number,
  lettering: Lettering,
  bounds: Bounds,
  attributes: Attributes,
): string {
  const level = { left: 0, top: 0, right: 0, bottom: 0 };
  const line = textAt(text, 0, 0, lettering, level, { ...attributes, transform: `${translate(x, y)} rotate(-90)` });
  grow(bounds, x + level.top, y - level.right, x + level.bottom, y - level.left);
  return line;
}
