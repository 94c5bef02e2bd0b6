import type { OptionDeclarations } from "@chimap/plugin";
import type { Result } from "@chimap/table";
import { isTwoWay, variableNamer, type TablePoint } from "../points.js";
import { recordsOf } from "../tables.js";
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

/** A point is known by its column's own name, which neither a new label nor another language changes. */
export function withOwners(scene: MapScene, result: Result): MapScene {
  const nameOf = variableNamer(result);
  const labels = new Map(Object.entries(result.labels ?? {}).map(([name, label]) => [label, name]));
  const shown = recordsOf(result, "categories").map(({ variable }) => String(variable));
  const columns = new Map(shown.map((variable) => [nameOf(variable), labels.get(variable) ?? variable]));
  const points = (scene.points as TablePoint[]).map((point) => {
    const owner = isTwoWay(result) ? point.set : columns.get(point.variable);
    return owner === point.variable ? point : { ...point, owner };
  });
  return { ...scene, points };
}

/** The scene with the places that a user chose. One that names no point is passed over: it may be another map's. */
export function withLabelPlaces(scene: MapScene, places: object = {}): MapScene {
  const chosen = new Map(Object.entries(places).filter(([, place]) => isPair(place)));
  const points = scene.points.map((point) => {
    const labelAt = chosen.get(`${point.owner ?? point.variable}=${point.label}`) as Pair | undefined;
    return labelAt ? { ...point, labelAt } : point;
  });
  return { ...scene, points };
}

function isPair(place: unknown): boolean {
  return Array.isArray(place) && place.length === 2 && place.every(Number.isFinite);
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
