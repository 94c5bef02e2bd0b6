import { finiteOrNull } from "@chimap/table";

/** One number for each kept axis: `dim1`, `dim2`, and so on. */
export type PerAxis<Prefix extends string, Value = number | null> = { [Field in `${Prefix}${number}`]: Value };

/** Inertias are at most 1, so one below this is rounding error, not an axis. */
export const ZERO_INERTIA = 1e-12;

export type Role = "active" | "supplementary" | "passive";

export type Dimension = { dim: number; eigenvalue: number; share: number; cumulativeShare: number };

export function perAxis<Prefix extends string>(prefix: Prefix, values: readonly number[]): PerAxis<Prefix> {
  return Object.fromEntries(values.map((value, k) => [`${prefix}${k + 1}`, finiteOrNull(value)])) as PerAxis<Prefix>;
}

/** Below this squared distance, a point is at the origin and has no direction. */
const AT_ORIGIN = 1e-20;

export function cos2Of(coordinate: number, squaredDistance: number): number | null {
  return squaredDistance > AT_ORIGIN ? Math.min(1, (coordinate * coordinate) / squaredDistance) : null;
}

/** A point's coordinates, and the share of its squared distance from the origin that each axis shows. */
export function positionFields(
  coordinates: readonly number[],
  squaredDistance: number,
): PerAxis<"dim", number> & PerAxis<"cos2Dim"> {
  const cos2 = coordinates.map((value) => cos2Of(value, squaredDistance) ?? NaN);
  return { ...(perAxis("dim", coordinates) as PerAxis<"dim", number>), ...perAxis("cos2Dim", cos2) };
}

export function dimensionRecords(eigenvalues: readonly number[], totalInertia: number): Dimension[] {
  let cumulative = 0;
  return eigenvalues.map((eigenvalue, k) => {
    cumulative += eigenvalue;
    return {
      dim: k + 1,
      eigenvalue,
      share: Math.min(1, eigenvalue / totalInertia),
      cumulativeShare: Math.min(1, cumulative / totalInertia),
    };
  });
}
