import { range, type Codes, type Label } from "@chimap/table";

/** What an ellipse is drawn around. */
export type EllipseOwner = {
  set: "rows" | "columns" | "categories" | "clusters";
  variable: string | null;
  label: Label;
};

/** An ellipse on one pair of axes, in principal coordinates. `angle` is that of the major semi-axis, in radians. */
export type Ellipse = EllipseOwner & {
  kind: "concentration" | "confidence";
  level: number;
  xDim: number;
  yDim: number;
  x: number;
  y: number;
  major: number;
  minor: number;
  angle: number;
};

/** Ellipses are given for every pair of this many leading axes. */
export const MAX_ELLIPSE_DIMS = 5;

/** The ellipses of a K x K covariance matrix, at a squared Mahalanobis radius, on each pair of axes. */
export function ellipsesOf(
  about: EllipseOwner & Pick<Ellipse, "kind" | "level">,
  centre: readonly number[],
  covariance: ArrayLike<number>,
  squaredRadius: number,
): Ellipse[] {
  const dims = centre.length;
  return range(dims).flatMap((a) =>
    range(dims)
      .slice(a + 1)
      .map((b) => {
        const xx = covariance[a * dims + a];
        const xy = covariance[a * dims + b];
        const yy = covariance[b * dims + b];
        const spread = Math.hypot((xx - yy) / 2, xy);
        const [major, minor] = [spread, -spread].map((part) =>
          Math.sqrt(squaredRadius * Math.max(0, (xx + yy) / 2 + part)),
        );
        return {
          ...about,
          xDim: a + 1,
          yDim: b + 1,
          x: centre[a],
          y: centre[b],
          major,
          minor,
          angle: Math.atan2(2 * xy, xx - yy) / 2,
        };
      }),
  );
}

/** For each group of rows, the ellipses that would hold `level` of its members if they were spread normally. */
export function concentrationEllipses(
  coordinates: readonly Float64Array[],
  groups: { codes: Codes; owners: readonly EllipseOwner[] },
  level: number,
  weights?: Float64Array,
): Ellipse[] {
  const axes = coordinates.slice(0, MAX_ELLIPSE_DIMS);
  const { codes, owners } = groups;
  const sumByGroup = (value: (row: number) => number): Float64Array => {
    const sums = new Float64Array(owners.length);
    for (let row = 0; row < codes.length; row++) sums[codes[row]] += (weights ? weights[row] : 1) * value(row);
    return sums;
  };
  const sizes = sumByGroup(() => 1);
  const meanByGroup = (value: (row: number) => number): Float64Array =>
    sumByGroup(value).map((total, group) => total / sizes[group]);
  const means = axes.map((axis) => meanByGroup((row) => axis[row]));
  const lower = axes.map((x, a) =>
    axes
      .slice(0, a + 1)
      .map((y, b) => meanByGroup((row) => (x[row] - means[a][codes[row]]) * (y[row] - means[b][codes[row]]))),
  );
  return owners.flatMap((owner, group) => {
    if (!(sizes[group] > 0)) return [];
    const covariance = range(axes.length).flatMap((a) =>
      range(axes.length).map((b) => lower[Math.max(a, b)][Math.min(a, b)][group]),
    );
    const centre = means.map((mean) => mean[group]);
    // The chi-square quantile with 2 degrees of freedom.
    return ellipsesOf({ ...owner, kind: "concentration", level }, centre, covariance, -2 * Math.log(1 - level));
  });
}
