import { range, type Result } from "@chimap/table";
import { axesOption, axisTitle, axisValue, chooseAxes } from "../axes.js";
import { ellipseReading, ellipsesOf, shapeOf } from "../ellipses.js";
import { drawMap } from "../map/draw.js";
import { labelPlacesOption, withLabelPlaces, withOwners } from "../map/moved.js";
import { scalingOption, SCALINGS, type Scaling } from "../map/scalings.js";
import type { MapEllipse, MapScene } from "../map/scene.js";
import { thinned } from "../map/thin.js";
import { arrowAxes, numberArrows } from "../mixed/arrows.js";
import { mapWords, scalingWords } from "../phrases/map.js";
import { mixedWords } from "../phrases/mixed.js";
import { isTwoWay, pointAxes, pointsOf } from "../points.js";
import { rounded, sentences, widthOption } from "../spec.js";
import { MUTED } from "../theme.js";
import type { PlainChart } from "./chart.js";

const options = { ...axesOption, ...scalingOption, ...widthOption, ...labelPlacesOption };

export const mapChart: PlainChart<typeof options> = {
  name: "map",
  description: "It maps rows and columns, or categories, on two axes.",
  options,
  fits: (result) => pointAxes(result) + arrowAxes(result) > 0,
  draw(result, { axes, scaling, width, labelPlaces }) {
    const scene = withOwners(thinned(mapScene(result, axes, scaling)), result);
    return drawMap(withLabelPlaces(scene, labelPlaces), { width });
  },
};

/**
 * The scene of a result's main map, to draw with `drawMap` as it is or with more in it.
 * @example
 * ```js
 * import { mapScene } from "@chimap/viz";
 * import { open } from "chimap";
 * const study = await open("hair-eye.csv");
 * console.log(mapScene(await study.run("ca")).points.map(({ label }) => label));
 * ```
 */
export function mapScene(
  result: Result,
  asked?: readonly (string | number)[],
  scaling: Scaling = "symmetric",
): MapScene {
  const kept = range(pointAxes(result) || arrowAxes(result)).map((k) => k + 1);
  const axes = chooseAxes(asked, kept.length);
  const { points, key, paths } = pointsOf(result, axes, scaling);
  const twoWay = isTwoWay(result);
  const rule = SCALINGS[scaling];

  const arrows = numberArrows(result, rule.columns);

  const idOf = (set: string, variable: string | null, label: string): string =>
    JSON.stringify([set, twoWay ? null : variable, label]);
  const indices = new Map(points.map(({ set, variable, label }, i) => [idOf(set, variable, label), i]));
  const confidence = ellipsesOf(result, "confidence");
  const ellipses = confidence.flatMap((ellipse): MapEllipse[] => {
    const point = indices.get(idOf(ellipse.set, ellipse.variable, ellipse.label));
    if (point === undefined) return [];
    const [x, y] = ellipse.axes.map((axis) => points[point].stretch[axis - 1]);
    return [{ ...shapeOf(ellipse), point, stretch: [rounded(x), rounded(y)] }];
  });

  const reading =
    axes.length === 1
      ? sentences(kept.length === 1 && mapWords.oneAxis(), mapWords.sides())
      : sentences(
          twoWay ? rule.twoWayReading() : points.length > 0 && rule.categoryReading(),
          arrows.length > 0 && mixedWords.arrows(),
          paths.some(([first]) => points[first].color !== MUTED) && mapWords.paths(),
          ellipseReading(ellipses.length ? confidence : [], "confidence"),
        );
  // "Symmetric" is said of the scaling, and would be read as the method.
  const twoWayName = scaling === "symmetric" && "tau" in result.summary ? scalingWords.predictive() : rule.name();
  return {
    title: twoWay ? twoWayTitle(result, twoWayName) : recordsTitle(points.length, arrows.length, rule.name()),
    caption: reading,
    axisTitles: kept.map((axis) => axisTitle(result, axis)),
    axes,
    inertias: kept.map((axis) => axisValue(result, axis, "eigenvalue") ?? 1),
    points: [...points, ...arrows],
    noun: twoWay || arrows.length ? "points" : "categories",
    key,
    paths,
    ellipses,
  };
}

function recordsTitle(categories: number, numbers: number, map: string): string {
  if (!numbers) return mapWords.ofCategories({ map });
  return categories ? mixedWords.title() : mixedWords.numbersTitle();
}

function twoWayTitle({ summary: { rowName, columnName } }: Result, map: string): string {
  if (!rowName || !columnName) return mapWords.ofTable({ map });
  return mapWords.ofNamedTable({ map, rows: String(rowName), columns: String(columnName) });
}
