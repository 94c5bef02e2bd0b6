import { range } from "@chimap/table";
import { axesOption, chooseAxes, keptAxes, perAxis } from "../axes.js";
import type { PlainChart } from "../charts/chart.js";
import { drawMap } from "../map/draw.js";
import { groupWords } from "../phrases/mixed.js";
import { rounded, widthOption } from "../spec.js";
import { recordsOf } from "../tables.js";
import { PALETTE } from "../theme.js";

const options = { ...axesOption, ...widthOption };

export const groupsChart: PlainChart<typeof options> = {
  name: "groups",
  description: "It places each group of variables by its inertia on each axis.",
  options,
  fits: (result) => keptAxes(result, "groups", "inertiaDim") > 0,
  draw(result, { axes, width }) {
    const kept = keptAxes(result, "groups", "inertiaDim");
    const points = recordsOf(result, "groups").map((record) => ({
      label: String(record.group),
      at: (perAxis(record, "inertiaDim", kept) ?? []).map((value) => rounded(value, 4)),
      color: PALETTE[0],
    }));
    const scene = {
      title: groupWords.title(),
      caption: groupWords.caption(),
      axisTitles: range(kept).map((k) => groupWords.axis({ axis: k + 1 })),
      axes: chooseAxes(axes, kept),
      points,
      noun: "points",
      positive: true,
      extent: [[1, 1] as [number, number]],
      widest: points.length > 12 ? undefined : 540,
    };
    return drawMap(scene, { width });
  },
};
