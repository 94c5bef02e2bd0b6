import { allocateCodes, type Codes } from "../table.js";

/** Each code replaced by `map[code]`. */
export function mapCodes(codes: Codes, map: ArrayLike<number>, labelCount: number): Codes {
  const mapped = allocateCodes(labelCount, codes.length);
  const words = mapped.BYTES_PER_ELEMENT === 1 ? wordCountOf(codes) : 0;
  if (words) {
    for (let code = 0; code < Math.min(256, map.length); code++) BYTES[code] = map[code];
    mapWords(wordsOf(codes, words), wordsOf(mapped, words));
  }
  for (let i = 4 * words; i < codes.length; i++) mapped[i] = map[codes[i]];
  return mapped;
}

/** Working space for byte codes. As a constant, it lets the compiler drop its bounds checks. */
const BYTES = /* @__PURE__ */ new Int32Array(1024);

/** How many 32-bit words the codes fill, if they are bytes that can be read four at a time. */
export function wordCountOf(codes: Codes): number {
  return codes.BYTES_PER_ELEMENT === 1 && codes.byteOffset % 4 === 0 ? codes.length >>> 2 : 0;
}

export function wordsOf(codes: Codes, count: number): Int32Array {
  return new Int32Array(codes.buffer, codes.byteOffset, count);
}

function mapWords(from: Int32Array, to: Int32Array): void {
  const map = BYTES;
  for (let i = 0; i < from.length; i++) {
    const word = from[i];
    to[i] =
      map[word & 255] | (map[(word >>> 8) & 255] << 8) | (map[(word >>> 16) & 255] << 16) | (map[word >>> 24] << 24);
  }
}

/** Each byte of a word has its own counters, so that a run of one code does not wait on a single one. */
function countWords(words: Int32Array): void {
  const counts = BYTES;
  for (let i = 0; i < words.length; i++) {
    const word = words[i];
    counts[word & 255]++;
    counts[256 + ((word >>> 8) & 255)]++;
    counts[512 + ((word >>> 16) & 255)]++;
    counts[768 + (word >>> 24)]++;
  }
}

/** Codes under 16 fit in half a byte, so each increment can count two of them. */
function countHalves(words: Int32Array): void {
  const counts = BYTES;
  for (let i = 1; i < words.length; i += 2) {
    const word = words[i - 1] | (words[i] << 4);
    counts[word & 255]++;
    counts[256 + ((word >>> 8) & 255)]++;
    counts[512 + ((word >>> 16) & 255)]++;
    counts[768 + (word >>> 24)]++;
  }
}

/** How many rows have each code, or the sum of their weights. */
export function tally(codes: Codes, labelCount: number, weights?: Float64Array): Float64Array {
  const sums = new Float64Array(labelCount);
  if (weights) {
    for (let i = 0; i < codes.length; i++) sums[codes[i]] += weights[i];
    return sums;
  }
  const words = codes.length > 4096 ? wordCountOf(codes) & ~1 : 0;
  if (words) {
    const halves = labelCount <= 16;
    BYTES.fill(0);
    (halves ? countHalves : countWords)(wordsOf(codes, words));
    for (let slot = 0; slot < BYTES.length; slot++) {
      if (!BYTES[slot]) continue;
      sums[slot & (halves ? 15 : 255)] += BYTES[slot];
      if (halves) sums[(slot >> 4) & 15] += BYTES[slot];
    }
  }
  for (let i = 4 * words; i < codes.length; i++) sums[codes[i]]++;
  return sums;
}
