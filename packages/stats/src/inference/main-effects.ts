// A screen comes here for every pair, hence the plain loops and arrays.
import { smallSolver } from "@chimap/numeric";

/**
 * The projection P on a table's main effects, weighted by the cells' shares. Its vectors have one value a filled cell.
 * Only effects that vanish on the empty cells count. An effect is a row's value less a column's, so an empty cell ties
 * its row to its column, and the normal equations are the Laplacian of a graph whose edges are the filled cells. That
 * makes the work cubic in the number of categories, not of cells.
 */
export interface MainEffects extends Graph {
  /** The last node's value is fixed at zero, which leaves this many. */
  rank: number;
  /** Of the Laplacian: a row for each node. */
  inverse: number[][];
}

interface Graph {
  nodes: number;
  /** For each filled cell: its row's node, its column's, and its share. */
  from: number[];
  to: number[];
  shares: number[];
}

export function mainEffects(observed: readonly number[], width: number, n: number): MainEffects {
  const graph = graphOf(observed, width, n);
  const { nodes, from, to, shares } = graph;
  const solve = smallSolver(laplacianOf(graph), nodes, nodes - 1);
  const unit = zeros(2 * nodes);
  unit[nodes] = 1;
  const inverse: number[][] = [];
  for (let i = 0; i < nodes; i++) inverse.push(solve(unit, nodes - i));
  return { nodes, from, to, shares, rank: nodes - 1, inverse };
}

function graphOf(observed: readonly number[], width: number, n: number): Graph {
  const height = observed.length / width;
  const parents: number[] = [];
  for (let node = 0; node < height + width; node++) parents.push(node);
  for (let cell = 0; cell < observed.length; cell++)
    if (!(observed[cell] > 0))
      parents[rootOf(parents, Math.floor(cell / width))] = rootOf(parents, height + (cell % width));

  const graph: Graph = { nodes: 0, from: [], to: [], shares: [] };
  const places: number[] = [];
  for (let node = 0; node < parents.length; node++) places.push(parents[node] === node ? graph.nodes++ : -1);
  for (let cell = 0; cell < observed.length; cell++) {
    if (!(observed[cell] > 0)) continue;
    graph.from.push(places[rootOf(parents, Math.floor(cell / width))]);
    graph.to.push(places[rootOf(parents, height + (cell % width))]);
    graph.shares.push(observed[cell] / n);
  }
  return graph;
}

function rootOf(parents: number[], node: number): number {
  while (parents[node] !== node) node = parents[node] = parents[parents[node]];
  return node;
}

/** Row-major. Each edge weighs its share, times its entry in any `diagonal`. */
function laplacianOf({ nodes, from, to, shares }: Graph, diagonal?: readonly number[]): number[] {
  const matrix = zeros(nodes * nodes);
  for (let k = 0; k < shares.length; k++) {
    if (from[k] === to[k]) continue;
    const weight = shares[k] * (diagonal ? diagonal[k] : 1);
    matrix[from[k] * nodes + from[k]] += weight;
    matrix[to[k] * nodes + to[k]] += weight;
    matrix[from[k] * nodes + to[k]] -= weight;
    matrix[to[k] * nodes + from[k]] -= weight;
  }
  return matrix;
}

/** A vector less its projection. */
export function residualOf({ nodes, from, to, shares, inverse }: MainEffects, vector: readonly number[]): number[] {
  const totals = zeros(nodes);
  for (let k = 0; k < vector.length; k++) {
    totals[from[k]] += Math.sqrt(shares[k]) * vector[k];
    totals[to[k]] -= Math.sqrt(shares[k]) * vector[k];
  }
  const effects = timesInverse(inverse, totals);
  return vector.map((value, k) => value - Math.sqrt(shares[k]) * (effects[from[k]] - effects[to[k]]));
}

/** The diagonal of P. */
export function leveragesOf({ from, to, shares, inverse }: MainEffects): number[] {
  const leverages: number[] = [];
  for (let k = 0; k < shares.length; k++)
    leverages.push(shares[k] * (inverse[from[k]][from[k]] + inverse[to[k]][to[k]] - 2 * inverse[from[k]][to[k]]));
  return leverages;
}

/** The trace of PDPD, for the diagonal matrix D. */
export function squaredTrace(effects: MainEffects, diagonal: readonly number[]): number {
  const { nodes } = effects;
  const product = timesInverse(effects.inverse, laplacianOf(effects, diagonal));
  let trace = 0;
  for (let i = 0; i < nodes; i++)
    for (let j = 0; j < nodes; j++) trace += product[i * nodes + j] * product[j * nodes + i];
  return trace;
}

/** For vectors that lie end to end. */
function timesInverse(inverse: readonly number[][], vectors: readonly number[]): number[] {
  const products: number[] = [];
  for (let first = 0; first < vectors.length; first += inverse.length)
    for (const row of inverse) {
      let total = 0;
      for (let j = 0; j < row.length; j++) total += row[j] * vectors[first + j];
      products.push(total);
    }
  return products;
}

function zeros(length: number): number[] {
  const values: number[] = [];
  for (let i = 0; i < length; i++) values.push(0);
  return values;
}
