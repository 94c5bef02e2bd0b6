import { sum } from "@chimap/table";
import type { SparseTable } from "@chimap/table/internal";

/**
 * The squared distance from `masses` of each row's profile, which is its cells over its total. `metric` weights each
 * column's squared difference. By default it is 1 over the mass, which gives the chi-square distance.
 * @example
 * ```js
 * import { squaredDistances } from "@chimap/numeric";
 * const cells = { starts: Uint32Array.of(0, 1), columns: Uint32Array.of(1), values: Float64Array.of(3) };
 * console.log(squaredDistances({ height: 1, width: 2, ...cells }, { masses: [0.5, 0.5] }, [3])); // 1
 * ```
 */
export function squaredDistances(
  { height, starts, columns, values }: SparseTable,
  space: { masses: ArrayLike<number>; metric?: ArrayLike<number> },
  totals: ArrayLike<number>,
): Float64Array {
  const masses = Float64Array.from(space.masses);
  const metric = space.metric ? Float64Array.from(space.metric) : masses.map((mass) => 1 / mass);
  const whenEmpty = masses.map((mass, j) => metric[j] * mass * mass);
  const whole = sum(whenEmpty);
  const distances = new Float64Array(height);
  for (let i = 0; i < height; i++) {
    const factor = 1 / totals[i];
    let distance = 0;
    let covered = 0;
    for (let cell = starts[i] | 0, end = starts[i + 1] | 0; cell < end; cell++) {
      const j = columns[cell];
      const deviation = values[cell] * factor - masses[j];
      distance += deviation * deviation * metric[j];
      covered += whenEmpty[j];
    }
    // What the empty cells add is known by subtraction, which leaves only rounding error in a full row.
    distances[i] = whole - covered > 1e-15 * whole ? distance + whole - covered : distance;
  }
  return distances;
}
