import { addScaled } from "@chimap/numeric";
import { sum, type Coded, type Codes } from "@chimap/table";
import { memberCodes, pack, rowsWhere, takeRows, tally } from "@chimap/table/internal";
import { momentsOfProducts, widthOf, type Moments } from "../mca/moments.js";
import { crossAnswers, findGaps, positionsOf, type Gaps, type Imputation } from "./gaps.js";

/** A table with gaps, counted once as far as it can be. */
export interface GappyTable {
  gaps: Gaps;
  /** The weights of the rows with gaps, as shares of all the rows' weight. */
  masses: Float64Array;
  /** The mean products of the answers that were given. */
  observed: Float64Array;
  /** For each variable, which of the rows with gaps lack it, and their answers to every variable. */
  lackers: { rows: Uint32Array; blocks: Block[] }[];
}

/** A few variables packed as one, so that a row costs one addition for them all. */
interface Block extends Coded {
  /** For each of those variables, the category that each code stands for. A gap stands for one past the last. */
  categories: Uint32Array[];
}

function packAnswers({ columns, offsets }: Gaps, rows: Uint32Array): Block[] {
  const width = widthOf({ offsets });
  const own = columns.map(({ codes, size }) => ({ size, codes: takeRows(codes, rows) }));
  return pack(own, Math.min(256, rows.length / 8)).map((block) => ({
    codes: block.codes,
    size: block.size,
    categories: block.members.map((member) =>
      memberCodes(block, member).map((code) => (code === member.size - 1 ? width : offsets[member.index] + code)),
    ),
  }));
}

export function countGappy(codes: readonly Codes[], sizes: readonly number[], weights?: Float64Array): GappyTable {
  const total = weights ? sum(weights) : codes[0].length;
  const gaps = findGaps(codes, sizes);
  const lackers = gaps.columns.map((column, q) => {
    const rows = rowsWhere(gaps.rows.length, (i) => column.codes[i] === sizes[q]);
    return { rows, blocks: rows.length ? packAnswers(gaps, rows) : [] };
  });
  return {
    gaps,
    masses: Float64Array.from(gaps.rows, (row) => (weights?.[row] ?? 1) / total),
    observed: crossAnswers(codes, sizes, weights).map((value) => value / total),
    lackers,
  };
}

/**
 * The moments of the table once its gaps are filled, which is never built. A filled cell is linear in the row's terms,
 * (1, u). So it is enough to sum the terms against the answers given, and against each other for each two gaps in a row.
 */
export function filledMoments(table: GappyTable, imputation: Imputation, tolerance?: number): Moments {
  const { gaps, masses, observed, lackers } = table;
  const { offsets } = gaps;
  const { shares, loadings } = imputation;
  const width = widthOf(gaps);
  const terms = [masses.map(() => 1), ...positionsOf(gaps, imputation, tolerance)];
  /** What a unit of each term adds to each category. */
  const slopes = [shares, ...loadings.map((axis) => axis.map((loading, j) => shares[j] * loading))];
  const pairs = termProducts(gaps, terms, masses);
  const count = terms.length;

  // Half of what the gaps add: the other half is its transpose.
  const half = new Float64Array(width * width);
  const means = new Float64Array(width).map((_, j) => observed[j * width + j]);
  const across = new Float64Array(width + 1);
  for (const [q, { rows, blocks }] of lackers.entries()) {
    if (!rows.length) continue;
    for (const [a, term] of terms.entries()) {
      const weighted = weightedTerm(term, masses, rows);
      sumAnswers(across, blocks, weighted);
      for (let r = 0; r < lackers.length; r++) {
        const at = (Math.max(q, r) * lackers.length + Math.min(q, r)) * count * count;
        for (let b = 0; b < count; b++) {
          const both = pairs[at + Math.max(a, b) * count + Math.min(a, b)] / 2;
          for (let l = offsets[r]; l < offsets[r + 1]; l++) across[l] += both * slopes[b][l];
        }
      }
      const total = sum(weighted);
      for (let j = offsets[q]; j < offsets[q + 1]; j++) {
        means[j] += slopes[a][j] * total;
        addScaled(half.subarray(j * width), across.subarray(0, width), slopes[a][j]);
      }
    }
  }
  const products = new Float64Array(width * width);
  for (let j = 0; j < width; j++)
    for (let l = 0; l < width; l++)
      products[j * width + l] = observed[j * width + l] + half[j * width + l] + half[l * width + j];
  return momentsOfProducts(products, means, offsets);
}

function weightedTerm(term: Float64Array, masses: Float64Array, rows: Uint32Array): Float64Array {
  const weighted = new Float64Array(rows.length);
  for (let i = 0; i < rows.length; i++) weighted[i] = masses[rows[i]] * term[rows[i]];
  return weighted;
}

/** Sets each category's sum of the values of the rows that have it. */
function sumAnswers(sums: Float64Array, blocks: readonly Block[], values: Float64Array): void {
  sums.fill(0);
  for (const { codes, size, categories } of blocks) {
    const own = tally(codes, size, values);
    for (const category of categories) for (let code = 0; code < size; code++) sums[category[code]] += own[code];
  }
}

/** For each two variables, the sums of products of terms over the rows that lack both. Only lower triangles are filled. */
function termProducts(
  { columns, starts, lacking }: Gaps,
  terms: readonly Float64Array[],
  masses: Float64Array,
): Float64Array {
  const count = terms.length;
  const sums = new Float64Array((columns.length * count) ** 2);
  const own = new Float64Array(count);
  for (let i = 0; i < masses.length; i++) {
    for (let a = 0; a < count; a++) own[a] = terms[a][i];
    for (let first = starts[i]; first < starts[i + 1]; first++)
      for (let second = starts[i]; second <= first; second++) {
        const at = (lacking[first] * columns.length + lacking[second]) * count * count;
        for (let a = 0; a < count; a++) {
          const weighted = masses[i] * own[a];
          for (let b = 0; b <= a; b++) sums[at + a * count + b] += weighted * own[b];
        }
      }
  }
  return sums;
}
