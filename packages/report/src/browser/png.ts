import type { Picture } from "../document/document.js";
import { sizeOf } from "../svg.js";
import { withView } from "../vega.js";

/** A chart as a PNG image, at some pixels for each of its own. It needs no window, so it also runs in a worker. */
export function rasterise(spec: object, scale: number): Promise<Picture> {
  return withView(spec, async (view) => {
    const { width, height } = sizeOf(await view.toSVG());
    const canvas = new OffscreenCanvas(scale * width, scale * height);
    await view.toCanvas(scale, { externalContext: canvas.getContext("2d") });
    const bytes = new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
    return { bytes, type: "png", width, height };
  });
}
