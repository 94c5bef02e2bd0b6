import { greatest } from "../data/numbers.js";
import { centresOf, squaredDistance, type Points } from "../data/points.js";

const MOST_ROUNDS = 200;

/** Each point's nearest centre; the first on a tie. Both are row-major. An empty cluster's centre, which is NaN, gets none. */
export function nearestCentres(
  { size, dims, at }: Pick<Points, "size" | "dims" | "at">,
  centres: Float64Array,
): Uint8Array {
  const clusters = new Uint8Array(size);
  const k = centres.length / dims;
  for (let i = 0; i < size; i++)
    for (let c = 0, least = Infinity; c < k; c++) {
      const squared = squaredDistance(at, i, centres, c, dims);
      if (!(squared < least)) continue;
      least = squared;
      clusters[i] = c;
    }
  return clusters;
}

/** k-means from these clusters, until no point moves. The point farthest from its centre refills an emptied cluster. */
export function consolidate(points: Points, start: Uint8Array, k: number, rounds = MOST_ROUNDS): Uint8Array {
  let clusters = start;
  for (let round = 0; round < rounds; round++) {
    const centres = centresOf(points, clusters, k).at;
    const moved = nearestCentres(points, centres);
    const sizes = new Uint32Array(k);
    for (const cluster of moved) sizes[cluster]++;
    for (let empty = sizes.indexOf(0); empty >= 0 && k <= points.size; empty = sizes.indexOf(0)) {
      const far = greatest(
        points.weights.map((_, i) =>
          sizes[moved[i]] > 1 ? squaredDistance(points.at, i, centres, moved[i], points.dims) : -1,
        ),
      );
      sizes[moved[far]]--;
      sizes[(moved[far] = empty)]++;
    }
    const before = clusters;
    if (moved.every((cluster, i) => cluster === before[i])) break;
    clusters = moved;
  }
  return clusters;
}
