import type { Font } from "fontkit";
import * as messages from "../messages.js";

/** The files of the bundled font. */
export interface FontFiles {
  regular: Uint8Array;
  bold: Uint8Array;
}

/** The bundled font, and one for other scripts. `given` is the path of the user's own. */
export interface Fonts extends FontFiles {
  bundled: Font;
  extra?: { path: string; given?: string; font: Font; family: string; postscriptName?: string };
}

export async function fontsOf(files: FontFiles): Promise<Fonts> {
  const { create } = await import("fontkit");
  // Its types ask for a Buffer, but it reads any bytes.
  return { ...files, bundled: create(files.regular as Buffer) as Font };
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
  // A keyboard for Chinese or Japanese leaves its wide brackets and commas in a Latin text.
  const withPlainForm = (character: string): string => {
    if (has(bundled, character) || has(extra?.font, character)) return character;
    const plain = character.normalize("NFKC");
    return /^[ -~]$/.test(plain) ? plain.replace(/[&<>]/, (mark) => `&#${mark.charCodeAt(0)};`) : character;
  };
  const setRun = (run: string): string => {
    const characters = [...run.replace(/\p{Default_Ignorable_Code_Point}/gu, "")].map(withPlainForm);
    if (characters.every((character) => has(bundled, character))) return characters.join("");
    for (const character of characters)
      if (!has(bundled, character) && !has(extra?.font, character)) lacking.add(character);
    return characters
      .map((character) => (has(extra?.font, character) ? `${span}${character}</tspan>` : character))
      .join("")
      .replaceAll(`</tspan>${span}`, "");
  };
  const lettered = mapText(svg, (text) => text.normalize().replace(/[^ -~]+(?: [^ -~]+)*/g, setRun));
  if (lacking.size) throw messages.missingCharacters({ characters: [...lacking], font: extra?.given });
  return lettered;
}
