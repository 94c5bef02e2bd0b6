import type { Source, Steps, Variable } from "@chimap/plugin";
import { mapGroupedSums } from "@chimap/source";
import { sum, type Decision } from "@chimap/table";
import { groupBy } from "@chimap/table/internal";
import { mayHaveDesign } from "../messages/design.js";
import { answersOf, missingShare } from "../plan/column.js";

// A name alone proves nothing: "estrato" and "Schicht" are also social classes, and "cluster" a segment.
const STRATUM = /strat(?:a|um|e|es|o|os)?(?![a-z])|stra$|ststr$|^v[a-z]*str$|schicht|^h?v02[23]$/i;
const CLUSTER =
  /psu|clust|(?<![a-z])(?:upm|upe|secu)(?![a-z])|grappe|conglomerado|klumpen|sampl\w*[ _.-]?point|^h?v021$/i;

/** Fewer units than this are segments or sites, not a sample of clusters. */
const LEAST_CLUSTERS = 20;
const LEAST_STRATA = 4;
const LEAST_MEAN_SIZE = 3;
const MOST_CLUSTERS = 20_000;

/**
 * Asks about columns that are named as a design's are, and built like one: many clusters of several cases each, either
 * within strata or in a weighted file. Strata alone are let pass, as to ignore them errs on the safe side.
 */
export function* findDesign(source: Source, variables: readonly Variable[], isWeighted: boolean): Steps<Decision[]> {
  const isFit = (variable: Variable): boolean =>
    missingShare(variable) === 0 && variable.labels.length > 1 && variable.labels.length <= MOST_CLUSTERS;
  const clusters = variables.filter((variable) => CLUSTER.test(variable.name) && isFit(variable));
  const strata = variables.filter(
    (variable) => STRATUM.test(variable.name) && isFit(variable) && variable.labels.length >= LEAST_STRATA,
  );
  const areMany = (units: number, { counts }: Variable): boolean =>
    units >= LEAST_CLUSTERS && sum(counts) >= LEAST_MEAN_SIZE * units;

  for (const psu of source.groupedSums ? clusters : [])
    for (const stratum of strata.filter((other) => other !== psu)) {
      const [{ keys }] = yield* mapGroupedSums(source, { sets: [[stratum.name, psu.name]] }, (sums) => sums);
      const units = keys[0].length;
      if (areMany(units, psu) && isWithin(keys, psu))
        return [mayHaveDesign({ strata: stratum.name, psu: psu.name, clusters: units })];
    }
  const alone = clusters.find((psu) => isWeighted && areMany(psu.labels.length, psu));
  return alone ? [mayHaveDesign({ psu: alone.name, clusters: alone.labels.length })] : [];
}

/** Each cluster lies in one stratum, or their numbers start again in each of many. Most strata have more than one. */
function isWithin([strata, clusters]: readonly ArrayLike<number>[], psu: Variable): boolean {
  const sizes = [...groupBy(Array.from(strata), (code) => code).values()].map(({ length }) => length);
  const isNested = clusters.length === psu.labels.length;
  const restarts = sizes.length >= 2 * psu.labels.length && answersOf(psu).every((label) => /^\d+$/.test(label));
  return (isNested || restarts) && sizes.filter((size) => size > 1).length > sizes.length / 2;
}
