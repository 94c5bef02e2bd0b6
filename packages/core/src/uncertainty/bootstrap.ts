import { createRandom, dot, symmetricEigen, gammaVariates } from "@chimap/numeric";
import { range, sum, type Note, type Progress } from "@chimap/table";
import * as messages from "../messages/axes.js";
import { ellipsesOf, MAX_ELLIPSE_DIMS, type Ellipse, type EllipseOwner } from "./ellipse.js";

export interface BootstrapPoint extends EllipseOwner {
  coordinates: readonly number[];
  /** The number of cases behind the point, or under sampling weights, their effective number. */
  cases: number;
}

/** The map fitted again to one resample. */
export interface Replicate {
  /** Its axes, as unit vectors. */
  axes: readonly Float64Array[];
  /** For each of those axes, how far each point's resampled profile lies from its observed one. */
  shifts: readonly ArrayLike<number>[];
}

export interface BootstrapSettings {
  level: number;
  replicates: number;
  seed: number;
  progress: Progress;
}

const MIN_CASES = 5;
/** Each replicate solves an eigenproblem of this order. */
const MAX_SIZE = 1000;

/**
 * Confidence ellipses for where each population profile lies on this sample's map. Each replicate is refitted and the
 * errors are measured on its own axes (after Ringrose, 2012), because axes chosen to fit a sample also fit its noise;
 * keeping them fixed gives ellipses that are too small. Cases are reweighted, not redrawn (Rubin's Bayesian bootstrap),
 * so no rare category vanishes and a count of a billion costs no more than a count of one.
 */
export function confidenceEllipses(
  points: readonly BootstrapPoint[],
  axes: readonly Float64Array[],
  replicate: (gamma: (shape: number) => number) => Replicate,
  { level, replicates, seed, progress }: BootstrapSettings,
): { ellipses: Ellipse[]; notes: Note[] } {
  const dims = Math.min(axes.length, MAX_ELLIPSE_DIMS);
  if (dims < 2) return { ellipses: [], notes: [messages.noEllipses()] };
  const gamma = gammaVariates(createRandom(seed));
  const moments = points.map(() => new Float64Array(dims * dims));
  for (let done = 0; done < replicates; done++) {
    progress("Resampling", done / replicates);
    const { axes: found, shifts } = replicate(gamma);
    const rotation = nearestRotation(found, axes.slice(0, dims));
    for (const [i, moment] of moments.entries()) {
      const raw = shifts.map((axis) => axis[i]);
      const shift = rotation.map((column) => dot(column, raw));
      for (let a = 0; a < dims; a++)
        for (let b = 0; b < dims; b++) moment[a * dims + b] += (shift[a] * shift[b]) / replicates;
    }
  }

  const ellipses = points.flatMap(({ coordinates, cases, ...owner }, i) => {
    if (cases < MIN_CASES) return [];
    // Hotelling's T-squared quantile in two dimensions, times the (n + 1) / (n - 1) by which reweighting understates a variance.
    const squaredRadius = (cases + 1) * Math.expm1((-2 / (cases - 2)) * Math.log(1 - level));
    return ellipsesOf({ ...owner, kind: "confidence", level }, coordinates.slice(0, dims), moments[i], squaredRadius);
  });
  const small = points.filter(({ cases }) => cases < MIN_CASES).length;
  return { ellipses, notes: small ? [messages.tooFewForEllipse({ points: small, least: MIN_CASES })] : [] };
}

export function refuseLargeBootstrap(size: number, noun: string): void {
  if (size > MAX_SIZE) throw messages.tooLargeForEllipses({ size, limit: MAX_SIZE, noun });
}

/** Kish's effective number of cases. */
export function effectiveCases(weight: number, squares: number): number {
  return squares > 0 ? (weight * weight) / squares : 0;
}

/** The Procrustes rotation M (M'M)^(-1/2) of M = from' to, as one column for each axis of `to`. */
function nearestRotation(from: readonly Float64Array[], to: readonly Float64Array[]): number[][] {
  const columns = to.map((target) => from.map((axis) => dot(axis, target)));
  const gram = Float64Array.from(columns.flatMap((a) => columns.map((b) => dot(a, b))));
  const { values, vectors } = symmetricEigen(gram, to.length, to.length, 1e-14);
  return range(to.length).map((k) => {
    const inverseRoot = range(to.length).map((l) =>
      sum(vectors.map((vector, m) => (vector[k] * vector[l]) / Math.sqrt(values[m]))),
    );
    return from.map((_, i) => sum(columns.map((column, l) => column[i] * inverseRoot[l])));
  });
}
