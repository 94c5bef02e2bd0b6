import type { OptionDeclarations } from "@chimap/plugin";
import { toPixels, type Frame, type Pair } from "./frame.js";
import { lengthOf, segmentTo } from "./geometry.js";
import type { Label } from "./labels.js";
import type { MapScene } from "./scene.js";

export const labelPlacesOption = {
  labelPlaces: {
    type: "object",
    help: 'Where names stand on a map, in pixels right of their points and below them: { "size=large": [30, -12] }.',
  },
} as const satisfies OptionDeclarations;

/** Nearer than this, a name needs no line to its point. */
const NEAR = 8;

/** The scene with the places that a user chose. One that names no point is passed over: it may be another map's. */
export function withLabelPlaces(scene: MapScene, places: object = {}): MapScene {
  const isPair = (place: unknown): place is Pair =>
    Array.isArray(place) && place.length === 2 && place.every(Number.isFinite);
  const chosen = new Map(Object.entries(places).filter(([, place]) => isPair(place)));
  const points = scene.points.map((point) => {
    const labelAt = chosen.get(`${point.variable}=${point.label}`) as Pair | undefined;
    return labelAt ? { ...point, labelAt } : point;
  });
  return { ...scene, points };
}

/** A label at the place that was chosen for it, kept within the plot. The others stay where they were. */
export function asMoved(frame: Frame, label: Label): Label {
  const { labelAt, xy } = label.point;
  if (!labelAt) return label;
  const [x, y] = toPixels(frame, xy);
  const width = label.box.right - label.box.left;
  const height = label.box.bottom - label.box.top;
  const left = Math.max(0, Math.min(x + labelAt[0] - width / 2, frame.width - width));
  const top = Math.max(0, Math.min(y + labelAt[1] - height / 2, frame.height - height));
  const box = { left, top, right: left + width, bottom: top + height };
  const leader = segmentTo(x, y, box);
  return { ...label, box, leader: lengthOf(leader) > NEAR ? leader : undefined };
}
