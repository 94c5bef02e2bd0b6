import type { OptionDeclarations } from "@chimap/plugin";
import { PALETTE } from "@chimap/viz";
import { textColor } from "@chimap/viz/internal";
import * as messages from "../messages.js";
import type { Picture } from "./document.js";

export const titleOption = {
  title: {
    type: "text",
    placeholder: "TEXT",
    common: true,
    help: "The document's title. Default: from the file's name.",
  },
} as const satisfies OptionDeclarations;

export const colorsOption = {
  colors: {
    type: "list",
    placeholder: "HEX,HEX",
    common: true,
    help: "Your own colours, such as #c8102e,#444444. The first is for headings and bars, and the second for a scale's low side.",
  },
} as const satisfies OptionDeclarations;

export const logoOption = {
  logo: { type: "file", placeholder: "FILE", common: true, help: "A PNG or JPEG image for the head of a document." },
} as const satisfies OptionDeclarations;

/** The user's colours as #rrggbb, and then the usual ones for any further series. */
export function paletteOf(colors: readonly string[] = []): string[] {
  const own = colors.map((color) => {
    const digits = /^#?([\da-f]{6}|[\da-f]{3})$/i.exec(color)?.[1].toLowerCase();
    if (!digits) throw messages.badColor({ color });
    return `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`;
  });
  return PALETTE.map((usual, i) => own[i] ?? usual);
}

/** The only fields that hold a colour, so that a label which reads like one is left alone. */
const COLOR_FIELDS = new Set(["color", "fill", "stroke"]);

/** A figure, or any other plain data, with the usual colours changed to those of a palette. */
export function recolored<Data>(data: Data, palette: readonly string[]): Data {
  const changes = new Map<unknown, string>();
  for (const [i, usual] of PALETTE.entries())
    if (palette[i] !== usual) changes.set(usual, palette[i]).set(textColor(usual), textColor(palette[i]));
  if (!changes.size) return data;
  return JSON.parse(JSON.stringify(data), (field, value) => (COLOR_FIELDS.has(field) && changes.get(value)) || value);
}

export async function readLogo({ name, bytes }: { name: string; bytes: Uint8Array }): Promise<Picture> {
  const { imageSize } = await import("image-size");
  try {
    const { type, width, height } = imageSize(bytes);
    if (type === "png" || type === "jpg") return { bytes, type, width, height };
  } catch (cause) {
    throw messages.badLogo({ file: name }, cause);
  }
  throw messages.badLogo({ file: name });
}

/** A picture's size, as large as fits a box. */
export function fitted(
  { width, height }: Pick<Picture, "width" | "height">,
  mostWide: number,
  mostHigh: number,
): { width: number; height: number } {
  const scale = Math.min(mostWide / width, mostHigh / height);
  return { width: width * scale, height: height * scale };
}

export function dataUrl({ bytes, type }: Picture): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `data:image/${type === "jpg" ? "jpeg" : type};base64,${base64}`;
}
