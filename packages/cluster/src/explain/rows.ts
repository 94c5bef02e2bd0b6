import type { Ellipse } from "@chimap/core";
import { concentrationEllipses } from "@chimap/core/extend";
import type { RowFacts } from "@chimap/source";
import { range, type Codes } from "@chimap/table";
import type { TypicalRow } from "../result.js";

const TYPICAL = 5;

/** The rows nearest to each cluster's mode or centre; the earlier on a tie. */
export function typicalRows(
  { rowNumbers, ids }: Partial<RowFacts>,
  clusters: Codes,
  k: number,
  distances: Float64Array,
): TypicalRow[] {
  const nearest = range(k).map((): number[] => []);
  for (let i = 0; i < clusters.length; i++) {
    const list = nearest[clusters[i]];
    let place = list.length;
    while (place > 0 && distances[i] < distances[list[place - 1]]) place--;
    if (place === TYPICAL) continue;
    list.splice(place, 0, i);
    list.splice(TYPICAL);
  }
  return nearest.flatMap((list, c) =>
    list.map((i, rank) => ({
      cluster: c + 1,
      rank: rank + 1,
      ...(rowNumbers && { row: rowNumbers[i] }),
      ...(ids && { id: ids[i] }),
      distance: distances[i],
    })),
  );
}

export function clusterEllipses(
  coordinates: readonly Float64Array[],
  clusters: Codes,
  k: number,
  level: number,
  weights: Float64Array,
): Ellipse[] {
  const owners = range(k).map((c) => ({ set: "clusters" as const, variable: "cluster", label: String(c + 1) }));
  return concentrationEllipses(coordinates, { codes: clusters, owners }, level, weights);
}
