import type { Random } from "@chimap/numeric";
import { tally } from "@chimap/table/internal";
import { weightedDraw } from "../data/numbers.js";
import { rowOf, type Patterns } from "../data/patterns.js";
import { bySize } from "../data/settle.js";
import { clonePartition, converge, copyPartition, partitionBy, setMode, type Partition } from "./partition.js";

export interface Fit {
  partition: Partition;
  /** The weight of the cells that match their cluster's mode. The cost is the weight of the others. */
  matched: number;
}

export interface Budget {
  swaps: number;
  work: number;
}

export function fitFrom(patterns: Patterns, modes: readonly ArrayLike<number>[]): Fit {
  const partition = partitionBy(patterns, modes);
  return { partition, matched: converge(partition) };
}

export function modesBySize({ partition: { k, modes, clusters, patterns } }: Fit): Int32Array[] {
  return bySize(tally(clusters, k, patterns.weights)).map((c) => rowOf({ cells: modes, width: patterns.width }, c));
}

/** Replaces one mode by a random row, runs to convergence, and keeps the result if it is no worse; over and over. */
export function swapSearch(fit: Fit, budget: Budget, random: Random, onSwap?: (share: number) => void): Fit {
  const { patterns, k } = fit.partition;
  const best = clonePartition(fit.partition);
  const trial = clonePartition(fit.partition);
  const draw = weightedDraw(patterns.weights, random);
  let { matched } = fit;
  trial.work = 0;
  for (let swap = 0; swap < budget.swaps && trial.work < budget.work; swap++) {
    onSwap?.(Math.max(swap / budget.swaps, trial.work / budget.work));
    setMode(trial, Math.floor(random() * k), rowOf(patterns, draw()));
    const found = converge(trial);
    if (found < matched) copyPartition(best, trial);
    else copyPartition(trial, best);
    matched = Math.max(matched, found);
    trial.work += SWAP_WORK;
  }
  return { partition: best, matched };
}

/** What a swap costs however small the data is. */
const SWAP_WORK = 2000;
