import { range, sum, type Label } from "@chimap/table";
import { perAxis, type PerAxis } from "../axes/fields.js";
import { contributionsOf } from "../mca/categories.js";
import type { McaMap } from "../mca/cloud.js";
import { coefficientsOf, covariancesWith } from "../mca/fit.js";
import { type McaResult, type McaTables } from "../mca/result.js";

/** A group, with its columns of the moments, and the first eigenvalue of its own analysis. */
export interface Group {
  name: string;
  variables: number;
  columns: number[];
  firstEigenvalue: number;
}

/** `inertiaDimK` is the group's part of the axis's eigenvalue: 1 where the axis is the group's own first, and never more. */
export type MfaGroup = { group: string; variables: number; firstEigenvalue: number } & PerAxis<
  "inertiaDim" | "contribDim"
>;

/** Where one group alone puts a category. The category itself is at the mean of its partial points. */
export type PartialPoint = { group: string; variable: string; label: Label } & PerAxis<"dim">;

/** How alike two groups' maps of the rows are, from 0 to 1. */
export type GroupLink = { a: string; b: string; rv: number };

export type MfaResult = Omit<McaResult, "tables"> & {
  tables: McaTables & { groups: MfaGroup[]; rv: GroupLink[]; partials?: PartialPoint[] };
};

export function groupRecords(map: McaMap, groups: readonly Group[]): MfaGroup[] {
  return groups.map(({ name, variables, columns, firstEigenvalue }) => {
    const parts = columns.map((j) => contributionsOf(map, j));
    const shares = map.variances.map((_, k) => sum(parts.map((own) => own[k] || 0)));
    const inertias = shares.map((share, k) => share * map.variances[k]);
    return {
      group: name,
      variables,
      firstEigenvalue,
      ...perAxis("inertiaDim", inertias),
      ...perAxis("contribDim", shares),
    };
  });
}

export function partialPoints(map: McaMap, groups: readonly Group[]): PartialPoint[] {
  const coefficients = coefficientsOf(map.fit);
  return groups.flatMap(({ name, columns }) => {
    const links = coefficients.map((axis) => {
      const own = new Float64Array(axis.length);
      for (const j of columns) own[j] = groups.length * axis[j];
      return covariancesWith(map.moments, own);
    });
    return map.columns.flatMap(({ variable, code }, j) => {
      if (code === undefined) return [];
      const means = links.map((link) => link[j] / map.moments.shares[j]);
      return { group: name, variable: variable.name, label: variable.labels[code], ...perAxis("dim", means) };
    });
  });
}

/** Escoufier's RV coefficient is the cosine between two groups' tables of the rows' scalar products. */
export function groupLinks(
  { moments: { covariances, shares }, fit: { weights } }: McaMap,
  groups: readonly Group[],
): GroupLink[] {
  const metric = weights.map((weight, j) => weight / shares[j]);
  const product = (a: Group, b: Group): number =>
    sum(
      a.columns.map((j) => sum(b.columns.map((l) => metric[j] * metric[l] * covariances[j * weights.length + l] ** 2))),
    );
  const lengths = groups.map((group) => Math.sqrt(product(group, group)));
  return range(groups.length).flatMap((a) =>
    range(groups.length)
      .slice(a + 1)
      .map((b) => ({
        a: groups[a].name,
        b: groups[b].name,
        rv: Math.min(1, product(groups[a], groups[b]) / (lengths[a] * lengths[b])),
      })),
  );
}
