import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Font } from "fontkit";
import * as messages from "../messages.js";

export interface ImageOptions {
  /** The path of a font file, for the characters that the bundled font lacks. */
  font?: string;
}

/** The paths of the bundled font, and the user's own. */
export interface Fonts {
  regular: string;
  bold: string;
  bundled: Font;
  extra?: { path: string; font: Font; family: string; postscriptName?: string };
}

export function bundledFonts(): string[] {
  const { resolve } = createRequire(import.meta.url);
  return ["400Regular", "700Bold"].map((style) => resolve(`@expo-google-fonts/arimo/${style}/Arimo_${style}.ttf`));
}

export async function openFonts({ font: path }: ImageOptions): Promise<Fonts> {
  const { create } = await import("fontkit");
  const [regular, bold] = bundledFonts();
  const own = { regular, bold, bundled: create(readFileSync(regular)) as Font };
  if (path === undefined) return own;
  try {
    const opened = create(readFileSync(path));
    const font = "fonts" in opened ? opened.fonts[0] : opened;
    if (font.type !== "TTF") throw new Error("It is a web font.");
    const family = font.getName("preferredFamily", "en") ?? font.familyName ?? "";
    // Only a collection needs to be told which of its fonts is meant.
    const postscriptName = "fonts" in opened ? (font.postscriptName ?? undefined) : undefined;
    return { ...own, extra: { path, font, family, postscriptName } };
  } catch (cause) {
    throw messages.badFont({ path }, cause);
  }
}

/** Changes the text of a drawing, and none of its tags. */
export function mapText(svg: string, change: (text: string) => string): string {
  return svg.replace(/(<(?:[^">]|"[^"]*")*>)([^<]*)/g, (_, tag: string, text: string) => tag + change(text));
}

/** Gives each character of a drawing a font. An image would drop one that has none, so that is an error. */
export function letter(svg: string, { bundled, extra }: Fonts): string {
  const lacking = new Set<string>();
  const has = (font: Font | undefined, character: string): boolean =>
    Boolean(font?.hasGlyphForCodePoint(character.codePointAt(0) as number));
  const span = `<tspan font-family="'${extra?.family.replace(/[&<>"']/g, "")}'">`;
  const setRun = (run: string): string => {
    const characters = [...run.replace(/\p{Default_Ignorable_Code_Point}/gu, "")];
    if (characters.every((character) => has(bundled, character))) return characters.join("");
    for (const character of characters)
      if (!has(bundled, character) && !has(extra?.font, character)) lacking.add(character);
    return characters
      .map((character) => (has(extra?.font, character) ? `${span}${character}</tspan>` : character))
      .join("")
      .replaceAll(`</tspan>${span}`, "");
  };
  const lettered = mapText(svg, (text) => text.normalize().replace(/[^ -~]+(?: [^ -~]+)*/g, setRun));
  if (lacking.size) throw messages.missingCharacters({ characters: [...lacking], font: extra?.path });
  return lettered;
}
