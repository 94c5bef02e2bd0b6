import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Font } from "fontkit";
import * as messages from "../messages.js";

export interface ImageOptions {
  /** The path of a font file, for the characters that the bundled font lacks. */
  font?: string;
}

export interface Lettering {
  /** The drawing, in which every character is set in a font that has it. */
  svg: string;
  regular: string;
  bold: string;
  extra?: { path: string; family: string; postscriptName?: string };
}

/** Changes the text of a drawing, and none of its tags. */
export function mapText(svg: string, change: (text: string) => string): string {
  return svg.replace(/(<(?:[^">]|"[^"]*")*>)([^<]*)/g, (_, tag: string, text: string) => tag + change(text));
}

/** Gives each character of a drawing a font. An image would drop one that has none, so that is an error. */
export async function letter(svg: string, { font: path }: ImageOptions): Promise<Lettering> {
  const { create } = await import("fontkit");
  const [regular, bold] = ["400Regular", "700Bold"].map((style) =>
    createRequire(import.meta.url).resolve(`@expo-google-fonts/arimo/${style}/Arimo_${style}.ttf`),
  );
  const arimo = create(readFileSync(regular)) as Font;
  let other: Font | undefined;
  let extra: Lettering["extra"];
  if (path !== undefined)
    try {
      const opened = create(readFileSync(path));
      other = "fonts" in opened ? opened.fonts[0] : opened;
      if (other.type !== "TTF") throw new Error("It is a web font.");
      const family = other.getName("preferredFamily", "en") ?? other.familyName ?? "";
      extra = { path, family, postscriptName: "fonts" in opened ? (other.postscriptName ?? undefined) : undefined };
    } catch (cause) {
      throw messages.badFont({ path }, cause);
    }

  const lacking = new Set<string>();
  const has = (font: Font | undefined, character: string): boolean =>
    Boolean(font?.hasGlyphForCodePoint(character.codePointAt(0) as number));
  const span = `<tspan font-family="'${extra?.family.replace(/[&<>"']/g, "")}'">`;
  const setRun = (run: string): string => {
    const characters = [...run.replace(/\p{Default_Ignorable_Code_Point}/gu, "")];
    if (characters.every((character) => has(arimo, character))) return characters.join("");
    for (const character of characters) if (!has(arimo, character) && !has(other, character)) lacking.add(character);
    return characters
      .map((character) => (has(other, character) ? `${span}${character}</tspan>` : character))
      .join("")
      .replaceAll(`</tspan>${span}`, "");
  };
  const lettered = mapText(svg, (text) => text.normalize().replace(/[^ -~]+(?: [^ -~]+)*/g, setRun));
  if (lacking.size) throw messages.missingCharacters({ characters: [...lacking], font: path });
  return { svg: lettered, regular, bold, extra };
}
