import { range, type FlatRecord, type Result } from "@chimap/table";
import { axesOption, chooseAxes, keptAxes, perAxis } from "../axes.js";
import { drawMap } from "../map/draw.js";
import type { MapPoint } from "../map/scene.js";
import { variableNamer } from "../points.js";
import { rounded, widthOption } from "../spec.js";
import { recordsOf } from "../tables.js";
import { PALETTE, SHAPES } from "../theme.js";
import type { PlainChart } from "./chart.js";

const options = { ...axesOption, ...widthOption };

const KINDS = [
  { name: "Shapes the axes", color: PALETTE[0], shape: SHAPES[0] },
  { name: "Supplementary", color: PALETTE[1], shape: SHAPES[1], hollow: true },
  { name: "Supplementary number (r²)", color: PALETTE[2], shape: SHAPES[2], hollow: true },
];

export const variablesChart: PlainChart<typeof options> = {
  name: "variables",
  description: "It places each variable by how strongly it is tied to each axis (eta²).",
  options,
  fits: (result) => keptAxes(result, "variables", "eta2Dim") > 0,
  draw(result, { axes, width }) {
    const kept = keptAxes(result, "variables", "eta2Dim");
    const points = variablePoints(result, (record) => {
      const eta2 = perAxis(record, "eta2Dim", kept);
      const at = eta2 ?? perAxis(record, "corDim", kept)?.map((r) => r * r);
      const { color, shape, hollow } = KINDS[!eta2 ? 2 : (record.role ?? "active") === "active" ? 0 : 1];
      return at && { at, color, shape, hollow };
    });
    const key = KINDS.filter(({ color }) => points.some((point) => point.color === color));
    const scene = {
      title: "Which variables go with each axis",
      caption:
        "The further along an axis a variable lies, the more of that axis's spread is between its categories (eta², from 0 to 1). Variables near the origin have little to do with these axes.",
      axisTitles: range(kept).map((k) => `eta² with axis ${k + 1}`),
      axes: chooseAxes(axes, kept),
      points,
      noun: "variables",
      key: key.length > 1 ? key : [],
      positive: true,
    };
    return drawMap(scene, { width });
  },
};

export const numbersChart: PlainChart<typeof options> = {
  name: "numbers",
  description: "It draws supplementary numeric variables as arrows, by their correlations with the axes.",
  options,
  fits: (result) => keptAxes(result, "variables", "corDim") > 0,
  draw(result, { axes: asked, width }) {
    const kept = keptAxes(result, "variables", "corDim");
    const axes = chooseAxes(asked, kept);
    const points = variablePoints(result, (record) => {
      const at = perAxis(record, "corDim", kept);
      return at && { at, arrow: true };
    });
    const scene = {
      title: "How the numeric variables go with the axes",
      caption:
        axes.length > 1
          ? "An arrow points to where its variable is higher on the map. The nearer it comes to the circle, the stronger the correlation. These variables did not shape the axes."
          : "A variable is higher on the side of the axis that it lies on. These variables did not shape the axis.",
      axisTitles: range(kept).map((k) => `Correlation with axis ${k + 1}`),
      axes,
      points,
      noun: "variables",
      unitCircle: true,
      widest: points.length > 12 ? undefined : 540,
    };
    return drawMap(scene, { width });
  },
};

function variablePoints(
  result: Result,
  place: (record: FlatRecord) => Omit<MapPoint, "label"> | undefined,
): MapPoint[] {
  const nameOf = variableNamer(result);
  return recordsOf(result, "variables").flatMap((record) => {
    const point = place(record);
    return point
      ? { ...point, label: nameOf(String(record.variable)), at: point.at.map((value) => rounded(value, 4)) }
      : [];
  });
}
