import { createRandom, type Random } from "@chimap/numeric";
import { finiteOrNull, range, sum, type Progress } from "@chimap/table";
import { rowsWhere, takeRows } from "@chimap/table/internal";
import { someRows, times } from "./design.js";
import { fitLogistic, type Estimator, type Logistic } from "./logistic.js";
import { logOddsOnMap, type Plane } from "./on-map.js";
import type { Problem } from "./problem.js";

export type Performance = {
  auc: number | null;
  accuracy: number | null;
  mapAuc: number | null;
  mapAccuracy: number | null;
};

/** Sums that can be added across folds. */
export interface Tally {
  /** Pairs of a positive and a negative case, and those in which the positive one scores higher; a tie is half. */
  pairs: number;
  ordered: number;
  weight: number;
  correct: number;
}

/** A case is predicted positive when its score is above `cut`. */
export function tallyPredictions(
  scores: Float64Array,
  cut: number,
  outcomes: Uint8Array,
  weights: Float64Array,
): Tally {
  const order = Array.from(rowsWhere(scores.length, (i) => weights[i] > 0)).sort((a, b) => scores[a] - scores[b]);
  let negatives = 0;
  let positives = 0;
  let ordered = 0;
  let correct = 0;
  for (let start = 0, end = 0; start < order.length; start = end) {
    const tied = [0, 0];
    for (; end < order.length && scores[order[end]] - scores[order[start]] <= 1e-12; end++)
      tied[outcomes[order[end]]] += weights[order[end]];
    ordered += tied[1] * (negatives + tied[0] / 2);
    correct += tied[Number(scores[order[start]] > cut)];
    negatives += tied[0];
    positives += tied[1];
  }
  return { pairs: negatives * positives, ordered, weight: negatives + positives, correct };
}

export function performanceOf(full: readonly Tally[], map: readonly Tally[]): Performance {
  const ratio = (tallies: readonly Tally[], part: keyof Tally, whole: keyof Tally): number | null =>
    finiteOrNull(Math.min(1, sum(tallies.map((tally) => tally[part])) / sum(tallies.map((tally) => tally[whole]))));
  return {
    auc: ratio(full, "ordered", "pairs"),
    accuracy: ratio(full, "correct", "weight"),
    mapAuc: ratio(map, "ordered", "pairs"),
    mapAccuracy: ratio(map, "correct", "weight"),
  };
}

/** For each fold, the share of each pattern's cases that falls in it. Cases are dealt singly, so a count acts as repeated rows do. */
export function dealFolds(cases: Float64Array, foldCount: number, seed: number): Float64Array[] {
  const random = createRandom(seed);
  const shares = range(foldCount).map(() => new Float64Array(cases.length));
  for (const [i, count] of cases.entries())
    for (const [fold, share] of deal(count, foldCount, random).entries()) shares[fold][i] = share;
  return shares;
}

/** A larger count is dealt in this many equal lots: its share of each fold is close to even either way. */
const MOST_LOTS = 10_000;

function deal(count: number, foldCount: number, random: Random): number[] {
  const lots = Math.min(MOST_LOTS, Math.ceil(count));
  const dealt = new Array<number>(foldCount).fill(0);
  for (let lot = 0; lot < lots; lot++) dealt[Math.floor(foldCount * random())]++;
  return dealt.map((own) => own / lots);
}

/**
 * Each fold is predicted by a model fitted to the others, once from its answers and once from its place on the map.
 * The map itself uses every row, which leaks nothing, since the target does not shape it. Pairs are compared within a
 * fold only, because the folds' models have different intercepts.
 */
export function crossValidate(
  problem: Problem,
  folds: readonly Float64Array[],
  fit: { estimator: Estimator; whole: Logistic; progress: Progress },
  map: { plane: Plane; coordinates: readonly Float64Array[] },
): { performance: Performance; models: Logistic[] } {
  const { design, outcomes, weights } = problem;
  const models: Logistic[] = [];
  const tallies = folds.map((shares, fold) => {
    const onRound = (): void => fit.progress("Cross-validating", fold / folds.length);
    const training = weights.map((weight, i) => weight * (1 - shares[i]));
    const rows = rowsWhere(design.rowCount, (i) => training[i] > 0);
    const model = fitLogistic(
      {
        design: someRows(design, rows),
        outcomes: takeRows(outcomes, rows),
        weights: takeRows(training, rows),
        onRound,
      },
      fit.estimator,
      fit.whole,
    );
    models.push(model);
    const held = weights.map((weight, i) => weight * shares[i]);
    const predictions = [
      times(design, model.coefficients, model.intercept),
      logOddsOnMap(map.plane, model, map.coordinates, design.rowCount),
    ];
    return predictions.map((logOdds) => tallyPredictions(logOdds, 0, outcomes, held));
  });
  return {
    performance: performanceOf(
      tallies.map(([full]) => full),
      tallies.map(([, onMap]) => onMap),
    ),
    models,
  };
}
