import { dot } from "@chimap/numeric";
import type { Variable } from "@chimap/plugin";
import type { NumberSums } from "@chimap/source";
import { range, sum } from "@chimap/table";
import { groupBy } from "@chimap/table/internal";
import { perAxis, positionFields } from "../axes/fields.js";
import type { McaDesign } from "./design.js";
import { sharesOf, type Burt, type McaFit } from "./fit.js";
import type { McaSettings } from "./options.js";
import type { McaCategory, McaVariable } from "./result.js";

/** A fit, with what follows from it for the rows. */
export interface McaMap {
  method: McaSettings["method"];
  burt: Burt;
  fit: McaFit;
  /** For each axis, the mean coordinate of each category's members. */
  means: Float64Array[];
  /** The variance of the rows' coordinates on each axis. */
  variances: number[];
}

export function categoryRecords({ active, supplementary, totals }: McaDesign, map: McaMap): McaCategory[] {
  const { method, burt, fit, means, variances } = map;
  const { total } = sharesOf(burt);
  const categories = [...active, ...supplementary].flatMap(({ name, labels, counts }) =>
    labels.map((label, i) => ({ variable: name, label, count: counts[i] })),
  );
  return categories.map(({ variable, label, count }, j) => {
    const role = j >= burt.passive.length ? "supplementary" : burt.passive[j] ? "passive" : "active";
    const share = fit.shares[j];
    const mass = share / active.length;
    // A category that holds every row is the origin itself.
    const others = share > 1 - 1e-14 ? 0 : 1 - share;
    const standardised = means.map((axis, k) => (others && axis[j]) / Math.sqrt(variances[k]));
    const coordinates = standardised.map((value, k) => {
      if (method === "indicator") return value;
      return role === "active" ? fit.standard[k][j] * Math.sqrt(fit.eigenvalues[k]) : means[k][j];
    });
    return {
      variable,
      label,
      role,
      count,
      share,
      mass,
      ...positionFields(coordinates, method === "indicator" ? others / share : squaredBurtDistance(map, j, total)),
      ...perAxis(
        "contribDim",
        fit.standard.map((axis) => (role === "active" ? mass * axis[j] ** 2 : NaN)),
      ),
      ...perAxis(
        "vtestDim",
        standardised.map((value) => value * Math.sqrt((share * (totals.effectiveSize - 1)) / others)),
      ),
    };
  });
}

/** The squared chi-square distance of a Burt row from the average. A joint fit has its own values in the diagonal block. */
function squaredBurtDistance({ method, burt, fit }: McaMap, j: number, total: number): number {
  const { weights, offsets, passive } = burt;
  const refitted = method === "joint" && passive[j] === false ? offsets.findLastIndex((offset) => offset <= j) : -1;
  let distance = 0;
  for (let l = 0; l < passive.length; l++) {
    if (passive[l]) continue;
    const ratio =
      refitted >= 0 && l >= offsets[refitted] && l < offsets[refitted + 1]
        ? sum(fit.standard.map((axis, k) => Math.sqrt(fit.eigenvalues[k]) * axis[j] * axis[l]))
        : weights[j * passive.length + l] / total / (fit.shares[j] * fit.shares[l]) - 1;
    distance += fit.shares[l] * ratio * ratio;
  }
  return distance / (offsets.length - 1);
}

export function variableRecords(
  design: McaDesign,
  map: McaMap,
  categories: readonly McaCategory[],
  numbers: readonly NumberSums[],
): McaVariable[] {
  const { fit, means, variances } = map;
  const axes = range(variances.length);
  const none = axes.map(() => NaN);
  const record = (
    { name, title, ordered = false }: Variable,
    role: McaVariable["role"],
    eta2: number[],
    contributions: number[],
    correlations: number[],
  ): McaVariable => ({
    variable: name,
    title: title ?? null,
    role,
    ordered,
    ...perAxis("eta2Dim", eta2),
    ...perAxis("contribDim", contributions),
    ...perAxis("corDim", correlations),
  });

  const positions = groupBy(categories.keys(), (j) => categories[j].variable);
  const categorical = [...design.active, ...design.supplementary].map((variable, q) => {
    const own = positions.get(variable.name) ?? [];
    const eta2 = axes.map((k) => Math.min(1, sum(own.map((j) => fit.shares[j] * means[k][j] ** 2)) / variances[k]));
    if (q >= design.active.length) return record(variable, "supplementary", eta2, none, none);
    return record(
      variable,
      "active",
      eta2,
      axes.map((k) => sum(own.map((j) => categories[j][`contribDim${k + 1}`] ?? 0))),
      none,
    );
  });
  const numeric = numbers.map(({ byCategory, squares }, i) => {
    const scale = design.active.length * Math.sqrt(design.totals.weight) * Math.sqrt(squares);
    return record(
      design.numeric[i],
      "supplementary",
      none,
      none,
      axes.map((k) => dot(fit.standard[k], byCategory) / scale / Math.sqrt(variances[k])),
    );
  });
  return [...categorical, ...numeric];
}
