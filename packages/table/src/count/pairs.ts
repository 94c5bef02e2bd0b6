import type { Codes } from "../table.js";
import { tally, wordCountOf, wordsOf } from "./bytes.js";
import type { Coded } from "./pack.js";
import type { Matrix, Place, PlacedBlock } from "./placed.js";

/** Adds a block against itself to the matrix. */
export function crossWithin(block: PlacedBlock, { cells, width }: Matrix, weights?: Float64Array): void {
  const sums = tally(block.codes, block.size, weights);
  for (const a of block.places)
    for (const b of block.places)
      for (let code = 0; code < block.size; code++)
        cells[(a.row + a.codes[code]) * width + b.column + b.codes[code]] += sums[code];
}

/** The returned function adds one pair of blocks to the matrix, reusing its working space from pair to pair. */
export function createPairCounter(matrix: Matrix, weights?: Float64Array): (a: PlacedBlock, b: PlacedBlock) => void {
  let sums = new Float64Array(0);
  let folded = new Float64Array(0);
  return (a, b) => {
    const cells = a.size * b.size;
    if (sums.length < cells) [sums, folded] = [new Float64Array(cells), new Float64Array(cells)];
    if (weights) sumPairs(a, b, weights, sums);
    else countPairs(a, b, sums);

    let height = a.size;
    for (const first of a.places) {
      height /= first.size;
      peel(sums, height, first.size, b.size, folded.fill(0, 0, first.size * b.size));
      let span = b.size;
      for (const second of b.places) {
        span /= second.size;
        place(folded, span, first, second, matrix);
      }
    }
  };
}

/** A count for each pair of bytes, all zero between uses. As a constant, it lets the compiler drop its bounds checks. */
const BYTE_PAIRS = /* @__PURE__ */ new Int32Array(0x10000);

function countPairs(a: Coded, b: Coded, sums: Float64Array): void {
  const cells = a.size * b.size;
  const words = cells <= BYTE_PAIRS.length ? Math.min(wordCountOf(a.codes), wordCountOf(b.codes)) : 0;
  if (words) {
    countWords(wordsOf(a.codes, words), wordsOf(b.codes, words), b.size);
    sums.set(BYTE_PAIRS.subarray(0, cells));
    BYTE_PAIRS.fill(0, 0, cells);
  } else sums.fill(0, 0, cells);
  countRest(a.codes, b.codes, b.size, 4 * words, sums);
}

/** Reads four rows at a time. A cell's index fits in 16 bits, so one multiplication gives two of them. */
function countWords(a: Int32Array, b: Int32Array, width: number): void {
  const counts = BYTE_PAIRS;
  for (let i = 0; i < a.length; i++) {
    const x = a[i];
    const y = b[i];
    const even = (Math.imul(x & 0xff00ff, width) + (y & 0xff00ff)) | 0;
    const odd = (Math.imul((x >>> 8) & 0xff00ff, width) + ((y >>> 8) & 0xff00ff)) | 0;
    counts[even & 0xffff]++;
    counts[even >>> 16]++;
    counts[odd & 0xffff]++;
    counts[odd >>> 16]++;
  }
}

function countRest(a: Codes, b: Codes, width: number, start: number, sums: Float64Array): void {
  for (let i = start; i < a.length; i++) sums[a[i] * width + b[i]]++;
}

/** What `BYTE_PAIRS` is to counts, for sums of weights. */
const WEIGHED_PAIRS = /* @__PURE__ */ new Float64Array(0x10000);

function sumPairs(a: Coded, b: Coded, weights: Float64Array, sums: Float64Array): void {
  const cells = a.size * b.size;
  const words = cells <= WEIGHED_PAIRS.length ? Math.min(wordCountOf(a.codes), wordCountOf(b.codes)) : 0;
  if (words) {
    sumWords(wordsOf(a.codes, words), wordsOf(b.codes, words), b.size, weights);
    sums.set(WEIGHED_PAIRS.subarray(0, cells));
    WEIGHED_PAIRS.fill(0, 0, cells);
  } else sums.fill(0, 0, cells);
  sumRest(a.codes, b.codes, b.size, 4 * words, weights, sums);
}

/** Like `countWords`. A word's lowest byte is its first row. */
function sumWords(a: Int32Array, b: Int32Array, width: number, weights: Float64Array): void {
  const sums = WEIGHED_PAIRS;
  for (let i = 0; i < a.length; i++) {
    const x = a[i];
    const y = b[i];
    const even = (Math.imul(x & 0xff00ff, width) + (y & 0xff00ff)) | 0;
    const odd = (Math.imul((x >>> 8) & 0xff00ff, width) + ((y >>> 8) & 0xff00ff)) | 0;
    const row = i << 2;
    sums[even & 0xffff] += weights[row];
    sums[odd & 0xffff] += weights[row | 1];
    sums[even >>> 16] += weights[row | 2];
    sums[odd >>> 16] += weights[row | 3];
  }
}

function sumRest(a: Codes, b: Codes, width: number, start: number, weights: Float64Array, sums: Float64Array): void {
  for (let i = start; i < a.length; i++) sums[a[i] * width + b[i]] += weights[i];
}

/**
 * Takes the fastest-changing member, of this size, out of the rows of `sums`. Its own rows go to `folded`, and `height`
 * rows are left for the other members, so each member costs a fraction of the one before.
 */
function peel(sums: Float64Array, height: number, size: number, width: number, folded: Float64Array): void {
  const span = size * width;
  for (let row = 0; row < height; row++)
    for (let j = 0; j < width; j++) {
      let total = 0;
      for (let from = row * span + j, to = j; to < span; from += width, to += width) {
        const value = sums[from];
        folded[to] += value;
        total += value;
      }
      sums[row * width + j] = total;
    }
}

/** Peels the columns of `folded` likewise, and writes the two members' table wherever the matrix has a place for it. */
function place(folded: Float64Array, span: number, a: Place, b: Place, { cells, width }: Matrix): void {
  const size = b.size;
  for (let i = 0; i < a.size; i++) {
    const start = i * span * size;
    const ofA = a.codes[i * a.stride];
    for (let j = 0; j < size; j++) {
      let total = 0;
      for (let k = 0; k < span; k++) total += folded[start + k * size + j];
      const ofB = b.codes[j * b.stride];
      if (a.row >= 0 && b.column >= 0) cells[(a.row + ofA) * width + b.column + ofB] = total;
      if (b.row >= 0 && a.column >= 0) cells[(b.row + ofB) * width + a.column + ofA] = total;
    }
  }
  for (let cell = 0; cell < a.size * span; cell++) {
    let total = 0;
    for (let j = 0; j < size; j++) total += folded[cell * size + j];
    folded[cell] = total;
  }
}
