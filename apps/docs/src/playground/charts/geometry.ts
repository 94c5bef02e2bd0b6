import type { Box, Picture } from "../protocol.js";

/** Where a pointer is, in the pixels of the plot that an element lies in, however large the drawing is shown. */
export function inPlot({ clientX, clientY, currentTarget }: PointerEvent): DOMPoint {
  const toScreen = (currentTarget as SVGGraphicsElement).getScreenCTM() as DOMMatrix;
  return new DOMPoint(clientX, clientY).matrixTransform(toScreen.inverse());
}

export function rectOf({ left, top, right, bottom }: Box): Record<string, number> {
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function cornersOf({ width, height, origin: [x, y] }: NonNullable<Picture["cloud"]>): Record<string, Box> {
  return {
    "Top left": { left: 0, top: 0, right: x, bottom: y },
    "Top right": { left: x, top: 0, right: width, bottom: y },
    "Bottom left": { left: 0, top: y, right: x, bottom: height },
    "Bottom right": { left: x, top: y, right: width, bottom: height },
  };
}
