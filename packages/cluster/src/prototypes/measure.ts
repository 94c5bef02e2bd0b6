import { dot } from "@chimap/numeric";
import { sum, type Score } from "@chimap/table";
import { bestOf } from "../data/nearest.js";
import { margins } from "../data/patterns.js";
import { prototypeOf, reachOf, type Placed, type Space } from "./space.js";

/** `cost` is for one case. */
type Measured = { clusters: Uint8Array; distances: Float64Array; cost: number; explained: number };

export function measure(space: Space, placed: Placed): (scores: readonly Score[]) => Measured {
  const { answers } = placed;
  const reach = reachOf(space, placed);
  const weight = sum(answers.weights);
  const costs = (scores: readonly Score[]): Omit<Measured, "explained"> => {
    const { clusters, values } = bestOf(answers, scores);
    const distances = reach.map((value, i) => Math.max(0, value - values[i]));
    return { clusters, distances, cost: dot(distances, answers.weights) / weight };
  };
  const single = costs([prototypeOf(space, margins(answers), weight)]).cost;
  return (scores) => {
    const own = costs(scores);
    return { ...own, explained: single > 0 ? 1 - own.cost / single : 0 };
  };
}
