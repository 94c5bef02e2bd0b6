import { ask } from "../client.js";

let hasFonts = false;

/** Labels are placed by the widths of one font, which the page must therefore have. */
export async function loadChartFonts(): Promise<void> {
  if (hasFonts) return;
  hasFonts = true;
  const outcome = await ask("fonts", []);
  if ("value" in outcome)
    document.head.append(Object.assign(document.createElement("style"), { textContent: outcome.value }));
  else hasFonts = false;
}

export async function standalone(svg: string): Promise<string> {
  const outcome = await ask("standalone", [svg]);
  return "value" in outcome ? outcome.value : svg;
}

/** Twice the screen's size is sharp on a slide. */
const SCALE = 2;

export async function svgBlob(svg: string): Promise<Blob> {
  return new Blob([await standalone(svg)], { type: "image/svg+xml" });
}

export async function pngBlob(svg: string): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(await svgBlob(svg)) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(SCALE * image.width, SCALE * image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: "image/png" });
}
