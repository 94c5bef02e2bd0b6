import { mapWords } from "../phrases/map.js";
import { sentences } from "../spec.js";
import { drawCloud } from "./cloud.js";
import type { MapScene } from "./scene.js";
import { shownPoints } from "./shown.js";

/** More points than this, each with its tooltip, would make a heavy and slow chart. */
const MOST_POINTS = 800;

/** A scene with a bearable number of points: the most telling stay, and the others become a cloud behind them. */
export function thinned(scene: MapScene): MapScene {
  const { points, axes, noun = "points" } = scene;
  if (points.length <= MOST_POINTS) return scene;
  const ranked = shownPoints(scene, axes, {}).sort((a, b) => b.priority - a.priority);
  const kept = ranked.slice(0, MOST_POINTS).sort((a, b) => a.index - b.index);
  const rest = ranked.slice(MOST_POINTS);
  const moved = new Map(kept.map(({ index }, i) => [index, i]));
  const [x, y] = [0, 1].map((k) => rest.map(({ xy }) => xy[k]));
  const cloud = axes.length > 1 ? drawCloud({ x, y, colors: ["#c5ccd2"], colorOf: () => 0 }, true) : undefined;
  const cut = { count: rest.length, of: points.length, noun };
  return {
    ...scene,
    caption: sentences(scene.caption, cloud ? mapWords.paled(cut) : mapWords.thinned(cut)),
    points: kept.map(({ index }) => points[index]),
    paths: scene.paths?.map((path) => path.flatMap((index) => moved.get(index) ?? [])),
    ellipses: scene.ellipses?.flatMap((ellipse) => {
      const point = moved.get(ellipse.point ?? -1);
      return point === undefined ? [] : { ...ellipse, point };
    }),
    extent: cloud?.extent,
    under: cloud && [cloud.layer],
  };
}
