import type { Result } from "@chimap/table";
import { axisValue, keptAxes, perAxis } from "../axes.js";
import type { Stretch } from "../map/scalings.js";
import type { MapPoint } from "../map/scene.js";
import { mixedWords } from "../phrases/mixed.js";
import { variableNamer } from "../points.js";
import { rounded } from "../spec.js";
import { recordsOf } from "../tables.js";
import { INK } from "../theme.js";

/** The number of axes that the result's active numbers have correlations with. */
export function arrowAxes(result: Result): number {
  const isActive = recordsOf(result, "variables").some(
    ({ role, corDim1 }) => role === "active" && typeof corDim1 === "number",
  );
  return isActive ? keptAxes(result, "variables", "corDim") : 0;
}

/** Each active number as an arrow to its covariance with the axes, which is in the units of the categories' mean positions. */
export function numberArrows(result: Result, stretchOf: Stretch): MapPoint[] {
  const kept = arrowAxes(result);
  const nameOf = variableNamer(result);
  return recordsOf(result, "variables").flatMap((record) => {
    const correlations = kept && record.role === "active" ? perAxis(record, "corDim", kept) : undefined;
    if (!correlations) return [];
    const at = correlations.map((r, k) => {
      const inertia = axisValue(result, k + 1, "eigenvalue") ?? 1;
      return rounded(r * Math.sqrt(inertia) * stretchOf(inertia, 1));
    });
    return {
      label: nameOf(String(record.variable)),
      variable: mixedWords.numbers(),
      at,
      cos2: correlations.map((r) => rounded(r * r, 4)),
      contribution: perAxis(record, "contribDim", kept)?.map((share) => rounded(share, 4)),
      color: INK,
      arrow: true,
    };
  });
}
