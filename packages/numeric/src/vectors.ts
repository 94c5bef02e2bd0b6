/**
 * The sum of a[i] b[i] from `start` up to `end`. Four running sums, because each addition would otherwise wait for the one before.
 * @example
 * ```js
 * import { dot } from "@chimap/numeric";
 * console.log(dot([1, 2], [3, 4])); // 11
 * ```
 */
export function dot(a: ArrayLike<number>, b: ArrayLike<number>, start = 0, end = a.length): number {
  let first = 0;
  let second = 0;
  let third = 0;
  let fourth = 0;
  let i = start;
  for (; i + 3 < end; i += 4) {
    first += a[i] * b[i];
    second += a[i + 1] * b[i + 1];
    third += a[i + 2] * b[i + 2];
    fourth += a[i + 3] * b[i + 3];
  }
  for (; i < end; i++) first += a[i] * b[i];
  return first + second + (third + fourth);
}

/**
 * target += factor * vector, over the vector's length.
 * @example
 * ```js
 * import { addScaled } from "@chimap/numeric";
 * const target = Float64Array.of(1, 1);
 * addScaled(target, Float64Array.of(1, 2), 10);
 * console.log(target); // 11, 21
 * ```
 */
export function addScaled(target: Float64Array, vector: Float64Array, factor: number): void {
  for (let i = 0; i < vector.length; i++) target[i] += factor * vector[i];
}

/**
 * Multiplies a vector by a number, in place.
 * @example
 * ```js
 * import { scale } from "@chimap/numeric";
 * console.log(scale(Float64Array.of(1, 2), 3)); // 3, 6
 * ```
 */
export function scale(vector: Float64Array, factor: number): Float64Array {
  for (let i = 0; i < vector.length; i++) vector[i] *= factor;
  return vector;
}

/** Scales a vector to length 1, in place, and returns the length that it had. */
export function normalise(vector: Float64Array): number {
  const length = Math.sqrt(dot(vector, vector));
  for (let i = 0; i < vector.length; i++) vector[i] /= length;
  return length;
}

/**
 * Removes a vector's parts along orthonormal ones. A pass that takes most of the vector away leaves rounding error that
 * is large beside the rest, and needs a second (Daniel, Gragg, Kaufman and Stewart 1976).
 */
export function orthogonalise(vector: Float64Array, basis: readonly Float64Array[]): void {
  const before = dot(vector, vector);
  for (let pass = 0; pass < 2; pass++) {
    for (const other of basis) addScaled(vector, other, -dot(vector, other));
    if (dot(vector, vector) > before / 2) return;
  }
}
