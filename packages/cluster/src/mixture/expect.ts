import { range, type Score } from "@chimap/table";
import type { Tallies } from "./classes.js";
import type { Packed } from "./problem.js";

/** This many classes are summed together, each in a variable of its own. */
const LANES = 4;
/** A class that is this much less likely than a row's best, in logarithms, gets none of it. */
const NEGLIGIBLE = -30;

/** The E step. `memberships`, if given, receives each row's probability of each class, row-major. */
export function expect(rows: Packed, scores: readonly Score[], memberships?: Float64Array): Tallies {
  const { categories } = rows;
  const k = scores.length;
  const stride = LANES * Math.ceil(k / LANES);
  const constants = new Float64Array(stride);
  const byCategory = new Float64Array(categories * stride);
  for (let c = 0; c < k; c++) {
    const { constant, values } = scores[c];
    constants[c] = constant;
    for (let j = 0; j < categories; j++) byCategory[j * stride + c] = values[j];
  }

  const table = new Float64Array(rows.codeCount * stride);
  addAcross(rows.owners, table, rows.members, byCategory, stride);
  const sums = new Float64Array(table.length);
  const sizes = new Float64Array(k);
  const logLikelihood = divideRows(rows, table, constants, sums, sizes, memberships);
  addAcross(rows.members, byCategory.fill(0), rows.owners, sums, stride);

  const counts = range(k).map((c) => {
    const own = new Float64Array(categories);
    for (let j = 0; j < categories; j++) own[j] = byCategory[j * stride + c];
    return own;
  });
  return { sizes, counts, logLikelihood };
}

/** Adds row `from[i]` of the source to row `to[i]` of the target, for each i. */
function addAcross(to: Int32Array, target: Float64Array, from: Int32Array, source: Float64Array, stride: number): void {
  for (let i = 0; i < to.length; i++)
    for (let a = to[i] * stride, b = from[i] * stride, end = a + stride; a < end; a += LANES, b += LANES) {
      target[a] += source[b];
      target[a + 1] += source[b + 1];
      target[a + 2] += source[b + 2];
      target[a + 3] += source[b + 3];
    }
}

/** Adds each row's share in each class to `sums`, by code, and to `sizes`. Returns the log-likelihood. */
function divideRows(
  { codes, blocks, weights }: Packed,
  table: Float64Array,
  constants: Float64Array,
  sums: Float64Array,
  sizes: Float64Array,
  memberships?: Float64Array,
): number {
  const k = sizes.length;
  const stride = constants.length;
  const own = new Float64Array(stride);
  let logLikelihood = 0;
  for (let row = 0; row < weights.length; row++) {
    const first = row * blocks;
    const end = first + blocks;
    for (let lane = 0; lane < stride; lane += LANES) {
      let a = constants[lane];
      let b = constants[lane + 1];
      let c = constants[lane + 2];
      let d = constants[lane + 3];
      for (let at = first; at < end; at++) {
        const place = codes[at] * stride + lane;
        a += table[place];
        b += table[place + 1];
        c += table[place + 2];
        d += table[place + 3];
      }
      own[lane] = a;
      own[lane + 1] = b;
      own[lane + 2] = c;
      own[lane + 3] = d;
    }

    let best = own[0];
    for (let c = 1; c < k; c++) if (own[c] > best) best = own[c];
    let total = 0;
    for (let c = 0; c < k; c++) total += own[c] = own[c] - best > NEGLIGIBLE ? Math.exp(own[c] - best) : 0;
    logLikelihood += weights[row] * (best + Math.log(total));
    if (memberships) for (let c = 0; c < k; c++) memberships[row * k + c] = own[c] / total;
    const scale = weights[row] / total;
    for (let c = 0; c < k; c++) sizes[c] += own[c] *= scale;

    for (let lane = 0; lane < stride; lane += LANES) {
      const a = own[lane];
      const b = own[lane + 1];
      const c = own[lane + 2];
      const d = own[lane + 3];
      for (let at = first; at < end; at++) {
        const place = codes[at] * stride + lane;
        sums[place] += a;
        sums[place + 1] += b;
        sums[place + 2] += c;
        sums[place + 3] += d;
      }
    }
  }
  return logLikelihood;
}

/** Roughly, the operations in one step. Budgets are counted in these, so that they do not depend on the machine. */
export function stepWork({ codes, weights, members, categories }: Packed, k: number): number {
  return k * (codes.length + 10 * weights.length + 2 * members.length + 20 * categories + 1000);
}
