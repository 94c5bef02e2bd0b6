import { formatShare, type Result } from "@chimap/table";
import type { MapEllipse } from "./map/scene.js";
import { mapWords } from "./phrases/map.js";
import { variableNamer } from "./points.js";
import { rounded } from "./spec.js";
import { labelOf, recordsOf } from "./tables.js";
import { MUTED } from "./theme.js";

export interface NamedEllipse extends MapEllipse {
  set: string;
  variable: string | null;
  label: string;
  level: number;
}

/** The result's ellipses of one kind, in principal coordinates. */
export function ellipsesOf(result: Result, kind: "confidence" | "concentration"): NamedEllipse[] {
  const nameOf = variableNamer(result);
  return recordsOf(result, "ellipses")
    .filter((record) => record.kind === kind && typeof record.major === "number" && typeof record.minor === "number")
    .map(({ set, variable, label, level, xDim, yDim, x, y, major, minor, angle }) => ({
      set: String(set),
      variable: typeof variable === "string" ? nameOf(variable) : null,
      label: labelOf(label),
      level: Number(level),
      axes: [Number(xDim), Number(yDim)],
      x: Number(x),
      y: Number(y),
      major: Number(major),
      minor: Number(minor),
      angle: Number(angle),
      color: MUTED,
    }));
}

/** What a map needs of an ellipse. */
export function shapeOf({ axes, x, y, major, minor, angle, color }: MapEllipse): MapEllipse {
  return {
    axes,
    x: rounded(x),
    y: rounded(y),
    major: rounded(major),
    minor: rounded(minor),
    angle: rounded(angle),
    color,
  };
}

/** The sentence that a caption gains from these ellipses. */
export function ellipseReading(ellipses: readonly NamedEllipse[], kind: "confidence" | "concentration"): string {
  if (!ellipses.length) return "";
  const level = formatShare(ellipses[0].level, 0);
  return mapWords[kind]({ level });
}
