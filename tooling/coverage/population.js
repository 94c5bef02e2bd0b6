// A made-up population whose true figures are known, and samples from it.
import { randomNormal } from "@chimap/numeric";
import { normalTail } from "@chimap/stats";

/** @typedef {{ strata: number, clusters: number, size: number }} Plan Clusters in each stratum, and people in each. */

/** The share of each trait's variance that lies between clusters. */
const CORRELATION = 0.1;
/** Half of the population is young, but only a quarter of the sample, so the young weigh three times as much. */
const SAMPLED_YOUNG = 0.25;
/** How much more the young like the product, in standard deviations. */
const SHIFT = 0.6;
const LIKES_FROM = 0.7;

export const TRUTH = {
  share: (normalTail(LIKES_FROM) + normalTail(LIKES_FROM - SHIFT)) / 2,
  mean: 50 + (10 * SHIFT) / 2,
};

/**
 * Only `likes` and `spend` depend on age. `group`, `rating` and `owns` are unrelated to all else. The boxes go together,
 * and are all equally common.
 * @param {Plan} plan
 * @param {import("@chimap/numeric").Random} random
 */
export function drawSample({ strata, clusters, size }, random) {
  const rows = [];
  for (let stratum = 0; stratum < strata; stratum++)
    for (let psu = 0; psu < clusters; psu++) {
      const shared = Array.from({ length: 8 }, () => Math.sqrt(CORRELATION) * randomNormal(random));
      const clusterWeight = 0.5 + random();
      for (let person = 0; person < size; person++) {
        const [liking, group, rating, owns, taste, ...own] = shared.map(
          (part) => part + Math.sqrt(1 - CORRELATION) * randomNormal(random),
        );
        const [box1, box2, box3] = own.map((part) => (taste + part > 0.4 ? "yes" : "no"));
        const young = random() < SAMPLED_YOUNG;
        const score = liking + (young ? SHIFT : 0);
        rows.push({
          stratum,
          psu,
          weight: clusterWeight * (young ? 3 : 1),
          young: young ? "yes" : "no",
          likes: score > LIKES_FROM ? "yes" : "no",
          spend: Math.round(50 + 10 * score),
          group: ["a", "b", "c"][stepOf(group, [-0.4, 0.5])],
          rating: 1 + stepOf(rating, [-0.7, 0, 0.7]),
          owns: owns > 0 ? "yes" : "no",
          box1,
          box2,
          box3,
        });
      }
    }
  return rows;
}

/**
 * @param {number} value
 * @param {number[]} cuts
 */
function stepOf(value, cuts) {
  return cuts.filter((cut) => value > cut).length;
}
