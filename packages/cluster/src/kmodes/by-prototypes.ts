import type { RunContext } from "@chimap/plugin";
import type { Score } from "@chimap/table";
import type { Answers } from "../data/answers.js";
import { answerOf, type Fit } from "../data/aside.js";
import { recallFor, searchKey } from "../data/recall.js";
import { clusterRow, clusterSums, settle, type Refit } from "../data/settle.js";
import type { Design } from "../design/design.js";
import * as refusals from "../messages/refusals.js";
import { scorecardOf } from "../models/scorecard.js";
import { measure } from "../prototypes/measure.js";
import { placeIn, prototypeOf, prototypeSilhouette, spaceOf, type Space } from "../prototypes/space.js";
import type { KmodesSettings } from "./options.js";
import { areApart, searchPrototypes } from "./search-prototypes.js";
import type { Way } from "./way.js";

const MOST_PASSES = 10;

/** k-prototypes, for ratings, numbers, passive answers and variables of unequal weight. */
export function byPrototypes(
  design: Design,
  answers: Answers,
  given: Int32Array[] | undefined,
  options: KmodesSettings & { floor: boolean },
  { seed, progress }: RunContext,
): Way {
  const space = spaceOf(answers, design.basis.measures);
  function searchAt(k: number): Fit<Score[]> {
    const prototypes = { answers, measures: design.basis.measures, given, options, k, seed };
    return {
      recall: recallFor(design, answers, seed),
      key: ["prototypes", searchKey(options), k],
      task: { prototypes },
      run: () => searchPrototypes(prototypes, progress),
    };
  }

  return {
    searchAt,
    *fitAt(k) {
      const found = answerOf(searchAt(k));
      const { prototypes, counts } = yield* settle(design.source, design, found, prototypeRefit(space), progress);
      const scores = [...prototypes];
      const placed = placeIn(space, answers);
      const { clusters, distances, cost, explained } = measure(space, placed)(scores);
      const silhouette = prototypeSilhouette(space, placed, clusters, k);
      return {
        counts,
        scores,
        clusters,
        distances,
        figures: { cost: cost * design.totals.cases, explained, silhouette, algorithm: "prototypes" },
        modelFor: (names) => scorecardOf("kmodes", design, scores, names),
      };
    },
  };
}

function prototypeRefit(space: Space): Refit<Score> {
  return {
    score: (prototype) => prototype,
    improve(prototypes, counts, pass) {
      const sizes = clusterSums(counts, "weights");
      if (sizes.includes(0)) throw refusals.rowsTooAlike({ k: sizes.length });
      const improved = sizes.map((size, c) => prototypeOf(space, clusterRow(counts, c), size));
      return pass < MOST_PASSES && improved.some((one, c) => areApart(one, prototypes[c])) ? improved : undefined;
    },
  };
}
