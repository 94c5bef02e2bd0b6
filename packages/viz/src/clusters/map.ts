import { cellAt, formatShare, range, rowCountOf, type Result } from "@chimap/table";
import { axesOption, axisTitle, choosePlane, keptAxes, perAxis } from "../axes.js";
import type { PlainChart } from "../charts/chart.js";
import { ellipseReading, ellipsesOf, shapeOf, type NamedEllipse } from "../ellipses.js";
import { drawCloud } from "../map/cloud.js";
import { drawMap } from "../map/draw.js";
import type { MapPoint, MapScene } from "../map/scene.js";
import { clusterWords } from "../phrases/clusters.js";
import { mapWords } from "../phrases/map.js";
import { leastGroup, smallGroupsOption } from "../privacy.js";
import { rounded, sentences, widthOption } from "../spec.js";
import { labelOf, recordsOf } from "../tables.js";
import { MUTED, SHAPES } from "../theme.js";
import { CLUSTER_COLORS, clusterKey, clustersOf, colorIndex, strengthWarning, type Cluster } from "./clusters.js";

const options = { ...axesOption, ...smallGroupsOption, ...widthOption };

export const clustersChart: PlainChart<typeof options> = {
  name: "clusters",
  description: "It shows the clusters on the map, with an ellipse around each.",
  options,
  fits: (result) => clustersOf(result).length > 0 && clusterEllipses(result).length > 0,
  draw(result, { axes: asked, width, keepSmallGroups }) {
    const outlines = clusterEllipses(result);
    const kept = outlines.reduce((most, { axes }) => Math.max(most, axes[1]), 0);
    const axes = choosePlane(asked, kept);
    const clusters = clustersOf(result);
    const named = clusters.filter(({ size }) => size >= leastGroup({ keepSmallGroups }));
    const ellipses = named.flatMap(({ number, color }) =>
      outlines.filter(({ label }) => label === String(number)).map((ellipse) => shapeOf({ ...ellipse, color })),
    );
    const { caption, ...contents } = result.tables.rows
      ? tableContents(result, clusters, kept)
      : { points: named.map((cluster) => centreOf(cluster, outlines, kept)), ...cloudContents(result, axes) };
    const scene = {
      title: clusterWords.title(),
      caption: sentences(
        strengthWarning(result),
        caption,
        clusterWords.overlap(),
        ellipseReading(ellipses.length ? outlines : [], "concentration"),
      ),
      axisTitles: range(kept).map((k) => axisTitle(result, k + 1)),
      axes,
      ellipses,
      ...contents,
    };
    return drawMap(scene, { width });
  },
};

function clusterEllipses(result: Result): NamedEllipse[] {
  return ellipsesOf(result, "concentration").filter(({ set }) => set === "clusters");
}

function centreOf(
  { number, title, size, share, color }: Cluster,
  all: readonly NamedEllipse[],
  kept: number,
): MapPoint {
  const at = range(kept).fill(0);
  for (const { label, axes, x, y } of all)
    if (label === String(number)) [at[axes[0] - 1], at[axes[1] - 1]] = [rounded(x, 4), rounded(y, 4)];
  return {
    label: title,
    at,
    color,
    shape: SHAPES[3],
    details: [clusterWords.size({ cases: size, share: formatShare(share) })],
  };
}

function cloudContents(result: Result, axes: number[]): Pick<MapScene, "caption" | "noun" | "extent" | "under"> {
  const table = result.tables.individuals;
  const caption = clusterWords.centres();
  const noun = "segments";
  if (!table || keptAxes(result, "individuals") < Math.max(...axes)) return { caption, noun };
  const [x, y, clusters] = [...axes.map((axis) => `dim${axis}`), "cluster"].map((field) =>
    new Float64Array(rowCountOf(table)).map((_, row) => Number(cellAt(table, row, field) ?? NaN)),
  );
  const cloud = drawCloud({ x, y, colors: CLUSTER_COLORS, colorOf: (row) => colorIndex(clusters[row]) }, true);
  const reading = cloud.kind === "dots" ? clusterWords.dots() : clusterWords.density();
  return { caption: `${reading} ${caption}`, noun, extent: cloud.extent, under: [cloud.layer] };
}

/** The rows of a crosstab are named, and its columns show what the directions mean. */
function tableContents(
  result: Result,
  clusters: readonly Cluster[],
  kept: number,
): Pick<MapScene, "caption" | "points" | "key"> {
  const points = ["rows", "columns"].flatMap((table) =>
    recordsOf(result, table).map((record): MapPoint => {
      const cluster = clusters.find(({ number }) => number === record.cluster);
      return {
        label: labelOf(record.label),
        variable: cluster?.title ?? mapWords.columns(),
        at: (perAxis(record, "dim", kept) ?? []).map((value) => rounded(value)),
        cos2: perAxis(record, "cos2Dim", kept)?.map((value) => rounded(value, 3)),
        contribution: perAxis(record, "contribDim", kept)?.map((value) => rounded(value, 3)),
        color: cluster?.color ?? MUTED,
        shape: SHAPES[cluster ? 0 : 1],
        hollow: record.role === "supplementary",
      };
    }),
  );
  return {
    caption: clusterWords.rows(),
    points: points.filter(({ at }) => at.length),
    key: [...clusterKey(clusters), { name: mapWords.columns(), color: MUTED, shape: SHAPES[1] }],
  };
}
