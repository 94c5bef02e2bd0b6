import type { SparseTwoWay } from "@chimap/plugin";
import { type Note } from "@chimap/table";
import { pick, rowSums, transposed, type SparseTable } from "@chimap/table/internal";
import * as messages from "../messages/ca.js";
import {
  confidenceEllipses,
  effectiveCases,
  refuseLargeBootstrap,
  type BootstrapSettings,
} from "../uncertainty/bootstrap.js";
import type { Ellipse } from "../uncertainty/ellipse.js";
import { fitCa, projectProfiles, type CaFit, type Frame } from "./fit.js";
import { activeTable, type CaLayout } from "./layout.js";

/** Bootstrap confidence ellipses for the rows and the columns. */
export function caEllipses(
  { crosstab, sampling }: SparseTwoWay,
  layout: CaLayout,
  fit: CaFit,
  settings: BootstrapSettings,
): { ellipses: Ellipse[]; notes: Note[] } {
  if (crosstab.percent) throw messages.ellipsesOfPercentages();
  const { table, kept, rows, columns } = layout;
  refuseLargeBootstrap(Math.min(rows.active.length, columns.active.length), "rows or columns on the shorter side");
  const [activeRows, activeColumns] = [rows, columns].map(({ active }, side) => active.map((i) => kept[side][i]));
  const profilesOf = (values: Float64Array): SparseTable[] => [
    pick({ ...table, values }, kept[0], activeColumns),
    pick(transposed({ ...table, values }), kept[1], activeRows),
  ];
  const place = (profiles: SparseTable[], map: CaFit): number[][] => {
    const forRows = projectProfiles(profiles[0], map.columns);
    const forColumns = projectProfiles(profiles[1], map.rows);
    return forRows.map((axis, k) => [...axis, ...forColumns[k]]);
  };
  const unitAxes = ({ masses, standard }: Frame): Float64Array[] =>
    standard.map((axis) => axis.map((value, j) => value * Math.sqrt(masses[j])));

  const squares = sampling?.squares ?? table.values;
  const observed = [rows.profiles, columns.profiles];
  const [weights, squareSums] = [observed, profilesOf(squares)].map((sides) =>
    sides.flatMap((side) => [...rowSums(side)]),
  );
  const positions = place(observed, fit);
  const points = [rows, columns]
    .flatMap(({ set, labels }) => labels.map((label) => ({ set, variable: null, label })))
    .map((owner, i) => ({
      ...owner,
      coordinates: positions.map((axis) => axis[i]),
      cases: effectiveCases(weights[i], squareSums[i]),
    }));

  return confidenceEllipses(
    points,
    unitAxes(fit.columns),
    (gamma) => {
      // A gamma variate with the mean and the variance of the cell's reweighted cases.
      const profiles = profilesOf(
        table.values.map((weight, cell) => (gamma(effectiveCases(weight, squares[cell])) * squares[cell]) / weight),
      );
      const map = fitCa(activeTable({ ...rows, profiles: profiles[0] }), positions.length);
      const before = place(observed, map);
      return {
        axes: unitAxes(map.columns),
        shifts: place(profiles, map).map((axis, k) => axis.map((value, i) => value - before[k][i])),
      };
    },
    settings,
  );
}
