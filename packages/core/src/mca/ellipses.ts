import { distinctRows } from "@chimap/numeric";
import { wait, type Steps } from "@chimap/plugin";
import { crossColumns, range, type Note } from "@chimap/table";
import { tally } from "@chimap/table/internal";
import * as messages from "../messages/axes.js";
import {
  confidenceEllipses,
  effectiveCases,
  refuseLargeBootstrap,
  type BootstrapSettings,
} from "../uncertainty/bootstrap.js";
import type { Ellipse } from "../uncertainty/ellipse.js";
import type { McaMap } from "./categories.js";
import type { McaDesign } from "./design.js";
import { fitMca, memberMeans, type McaFit } from "./fit.js";
import type { McaCategory } from "./result.js";

/** Bootstrap confidence ellipses for the categories: active, passive and supplementary. */
export function* mcaEllipses(
  { source, active, supplementary }: McaDesign,
  { method, burt, fit }: McaMap,
  categories: readonly McaCategory[],
  settings: BootstrapSettings,
): Steps<{ ellipses: Ellipse[]; notes: Note[] }> {
  if (method === "joint") throw messages.optionsClash({ option: "ellipses", other: "method", value: "joint" });
  refuseLargeBootstrap(burt.passive.length, "categories");
  const variables = [...active, ...supplementary];
  const rows = yield* wait(source.rows({ variables: variables.map(({ name }) => name) }));
  const coded = variables.map(({ labels }, q) => ({ codes: rows.codes[q], size: labels.length }));
  const { columns, cases: counts, caseWeights } = distinctRows(coded, range(rows.rowNumbers.length), rows);
  const squares = caseWeights.map((weight, i) => weight * weight * counts[i]);
  const cases = columns.flatMap((column, q) =>
    Array.from(tally(column.codes, column.size, squares), (total, i) => effectiveCases(variables[q].weights[i], total)),
  );

  const dims = fit.standard.length;
  const unitAxes = ({ shares, standard }: McaFit): Float64Array[] =>
    standard.map((axis) => axis.map((value, j) => value * Math.sqrt(shares[j] / active.length)));
  const points = categories.map((category, j) => ({
    set: "categories" as const,
    variable: category.variable,
    label: category.label,
    coordinates: fit.standard.map((_, k) => category[`dim${k + 1}`]),
    cases: cases[j],
  }));
  return confidenceEllipses(
    points,
    unitAxes(fit),
    (gamma) => {
      const reweighted = caseWeights.map((weight, i) => weight * gamma(counts[i]));
      const resampled = { ...burt, weights: crossColumns(columns, columns.slice(0, active.length), [reweighted])[0] };
      const map = fitMca(resampled, "indicator", dims);
      const before = memberMeans(burt, map);
      const shifts = memberMeans(resampled, map).map((axis, k) => {
        const scale = method === "indicator" ? Math.sqrt(map.eigenvalues[k]) : 1;
        return axis.map((mean, j) => (mean - before[k][j]) / scale);
      });
      return { axes: unitAxes(map), shifts };
    },
    settings,
  );
}
