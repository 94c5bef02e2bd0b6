import { logChoose, logFactorial } from "../distributions/factorials.js";
import type { Margins } from "./margins.js";

/** What the rows still lack once some columns are filled. A path from the first node to the last is a table. */
export interface Node {
  /** Rising, since the order of the rows does not matter. */
  remaining: number[];
  /** For each way to fill the next column: where it leads, and the logarithm of its chance. */
  children: Node[];
  logChances: number[];
  /** The log chances of the likeliest and the least likely way to finish the table. */
  likeliest: number;
  rarest: number;
}

/** The network of Mehta and Patel (1983), stage by stage, or nothing if it has more edges than the budget. */
export function buildNetwork(margins: Margins, budget: number): { stages: Node[][]; edges: number } | undefined {
  const { short, long } = margins;
  const keys = short.slice(0, -1).reduce((product, total) => product * (total + 1), 1);
  if (keys > Number.MAX_SAFE_INTEGER || roughEdgeCount(margins) > 4 * budget) return undefined;

  const end: Node = { ...createNode([]), likeliest: 0, rarest: 0 };
  const stages = [[createNode(short)]];
  const sorted = [...short];
  let edges = 0;
  let cases = margins.n;
  // The last and largest column takes what is left, so it needs no stage.
  for (const [j, column] of long.slice(0, -1).entries()) {
    const next = new Map<number, Node>();
    const childFor = (left: number[]): Node => {
      if (j === long.length - 2) return end;
      sortInto(sorted, left);
      let key = 0;
      for (let i = 0; i < short.length - 1; i++) key = key * (short[i] + 1) + sorted[i];
      return next.get(key) ?? (next.set(key, createNode([...sorted])).get(key) as Node);
    };
    for (const node of stages[j]) {
      const finished = eachColumn(node.remaining, column, cases, (left, logChance) => {
        node.children.push(childFor(left));
        node.logChances.push(logChance);
        return ++edges <= budget;
      });
      if (!finished) return undefined;
    }
    stages.push([...next.values()]);
    cases -= column;
  }

  for (const node of stages.flat().reverse())
    node.children.forEach((child, edge) => {
      node.likeliest = Math.max(node.likeliest, node.logChances[edge] + child.likeliest);
      node.rarest = Math.min(node.rarest, node.logChances[edge] + child.rarest);
    });
  return { stages, edges };
}

function createNode(remaining: number[]): Node {
  return { remaining, children: [], logChances: [], likeliest: -Infinity, rarest: Infinity };
}

/** Visits each way to take a column's cases from the rows, for as long as `visit` returns true. */
function eachColumn(
  rows: readonly number[],
  column: number,
  cases: number,
  visit: (left: number[], logChance: number) => boolean,
): boolean {
  const left = [...rows];
  const fill = (i: number, needed: number, available: number, logChance: number): boolean => {
    if (i === rows.length) return visit(left, logChance);
    const later = available - rows[i];
    for (let x = Math.max(0, needed - later); x <= Math.min(rows[i], needed); x++) {
      left[i] = rows[i] - x;
      if (!fill(i + 1, needed - x, later, logChance + logChoose(rows[i], x))) return false;
    }
    return true;
  };
  return fill(0, column, cases, -logChoose(cases, column));
}

/** Insertion sort: the lists are short and nearly in order. */
function sortInto(target: number[], values: readonly number[]): void {
  for (let i = 0; i < values.length; i++) {
    let j = i;
    for (; j > 0 && target[j - 1] > values[i]; j--) target[j] = target[j - 1];
    target[j] = values[i];
  }
}

/** An estimate that spares a hopeless table the whole budget. */
function roughEdgeCount({ short, long, n }: Margins): number {
  const free = short.length - 1;
  const splits = (cases: number): number => {
    const taken = Math.min(cases, n - cases);
    let capped = 1;
    for (let i = 0; i < free; i++) capped *= Math.min(short[i], taken) + 1;
    return Math.min(capped, Math.exp(logChoose(taken + free, free)));
  };
  // Rows with like totals are interchangeable, which merges nodes.
  const symmetry = Math.exp(logFactorial(free));
  let edges = 0;
  let filled = 0;
  for (const column of long.slice(0, -1)) {
    edges += Math.max(1, splits(filled) / symmetry) * splits(column);
    filled += column;
  }
  return edges;
}
