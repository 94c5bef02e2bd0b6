import { squaredDistances } from "@chimap/numeric";
import { range, sum } from "@chimap/table";
import { rowSums } from "@chimap/table/internal";
import { cos2Of, perAxis, positionFields } from "../axes/fields.js";
import * as messages from "../messages/ca.js";
import { projectProfiles, type CaFit, type Frame } from "./fit.js";
import { activeTable, type CaLayout, type Side } from "./layout.js";
import type { CaPoint, CaTables } from "./result.js";

/**
 * One side's points, active and supplementary alike, placed in the other side's frame. With `unweighted`, a point is
 * its column of differences between profiles, which is its own profile's deviation times its mass.
 */
export function pointRecords(
  { labels, active, profiles }: Side,
  frame: Frame,
  eigenvalues: readonly number[],
  unweighted = false,
): CaPoint[] {
  const totals = rowSums(profiles);
  const axes = projectProfiles(profiles, frame, totals);
  const distances = squaredDistances(profiles, frame, totals);
  const total = sum(active.map((i) => totals[i]));
  const isActive = new Uint8Array(labels.length);
  for (const i of active) isActive[i] = 1;
  // A large table has tens of thousands of points, and filling copies of one record is several times faster than building each.
  const none = axes.map(() => NaN);
  const blank: CaPoint = {
    label: null,
    role: "active",
    mass: 0,
    inertia: null,
    ...positionFields(none, 0),
    ...perAxis("contribDim", none),
    ...perAxis("standardDim", none),
  };
  const fields = axes.map(
    (_, k) => [`dim${k + 1}`, `cos2Dim${k + 1}`, `contribDim${k + 1}`, `standardDim${k + 1}`] as const,
  );
  return labels.map((label, i) => {
    const point = { ...blank };
    point.label = label;
    point.mass = totals[i] / total;
    const stretch = unweighted ? point.mass : 1;
    const weight = unweighted ? 1 : point.mass;
    if (isActive[i]) point.inertia = weight * stretch * stretch * distances[i];
    else point.role = "supplementary";
    for (let k = 0; k < axes.length; k++) {
      const value = stretch * axes[k][i];
      point[fields[k][0]] = value;
      point[fields[k][1]] = cos2Of(axes[k][i], distances[i]);
      point[fields[k][2]] = isActive[i] ? (weight * value * value) / eigenvalues[k] : null;
      point[fields[k][3]] = value / Math.sqrt(eigenvalues[k]);
    }
    return point;
  });
}

const MAX_CELL_RECORDS = 2_000_000;

/** The reconstitution formula: a cell is n r c (1 + the sum over axes of sqrt(inertia) times both standard coordinates). */
export function cellRecords({ rows, columns }: CaLayout, fit: CaFit): CaTables["cells"] {
  const table = activeTable(rows);
  if (table.height * table.width > MAX_CELL_RECORDS) throw messages.tooManyCells({ limit: MAX_CELL_RECORDS });
  const total = sum(table.values);
  return range(table.height).flatMap((i) => {
    const observed = new Float64Array(table.width);
    for (let cell = table.starts[i]; cell < table.starts[i + 1]; cell++)
      observed[table.columns[cell]] = table.values[cell];
    return range(table.width).map((j) => {
      const rowTotal = total * fit.rows.masses[i];
      const columnTotal = total * fit.columns.masses[j];
      const association = sum(
        fit.rows.standard.map((axis, k) => Math.sqrt(fit.eigenvalues[k]) * axis[i] * fit.columns.standard[k][j]),
      );
      return {
        row: rows.labels[rows.active[i]],
        column: columns.labels[columns.active[j]],
        observed: observed[j],
        rebuilt: rowTotal * fit.columns.masses[j] * (1 + association),
        rowProfile: observed[j] / rowTotal,
        columnProfile: observed[j] / columnTotal,
      };
    });
  });
}
