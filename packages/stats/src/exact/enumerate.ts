import { TIE, type Margins } from "./margins.js";
import { buildNetwork, type Node } from "./network.js";

/** Partial tables that are equally likely: the log chance of one, and the chance of all. */
interface Paths {
  logChance: number;
  mass: number;
}

/** Carrying paths along an edge takes about this many times as long as making an edge. */
const CARRY_COST = 2;

/** The total chance of the tables that are no likelier than the observed one, or nothing once the budget is spent. */
export function enumerate(margins: Margins, budget: number): number | undefined {
  const network = buildNetwork(margins, budget);
  if (!network) return undefined;
  const threshold = margins.logObserved + TIE;
  const arrivals = new Map<Node, Map<number, Paths>>([
    [network.stages[0][0], new Map([[0, { logChance: 0, mass: 1 }]])],
  ]);
  let pValue = 0;
  let work = network.edges;

  for (const node of network.stages.flat()) {
    const paths = [...(arrivals.get(node)?.values() ?? [])].sort((a, b) => a.logChance - b.logChance);
    if (!paths.length) continue;
    arrivals.delete(node);
    const massBefore = [0];
    for (const [i, { mass }] of paths.entries()) massBefore.push(massBefore[i] + mass);

    for (let edge = 0; edge < node.children.length; edge++) {
      const child = node.children[edge];
      const logChance = node.logChances[edge];
      const chance = Math.exp(logChance);
      // Rare paths count however they end, and likely ones never do. Only those between go on.
      let i = countUpTo(paths, threshold - logChance - child.likeliest);
      pValue += massBefore[i] * chance;
      for (; i < paths.length && paths[i].logChance <= threshold - logChance - child.rarest; i++) {
        if ((work += CARRY_COST) > budget) return undefined;
        if (!arrivals.has(child)) arrivals.set(child, new Map());
        addPaths(arrivals.get(child) as Map<number, Paths>, paths[i].logChance + logChance, paths[i].mass * chance);
      }
    }
  }
  return Math.min(1, pValue);
}

function addPaths(known: Map<number, Paths>, logChance: number, mass: number): void {
  const key = Math.round(logChance * 1e9);
  const same = known.get(key);
  if (same) same.mass += mass;
  else known.set(key, { logChance, mass });
}

function countUpTo(paths: readonly Paths[], logChance: number): number {
  let low = 0;
  for (let high = paths.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (paths[middle].logChance <= logChance) low = middle + 1;
    else high = middle;
  }
  return low;
}
