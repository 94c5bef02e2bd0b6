import type { Codes } from "@chimap/table";
import { allocateCodes, MAX_LABELS, tooManyLabels } from "@chimap/table/internal";
import { viewOf } from "./fields.js";
import type { Input } from "./input.js";

/** Whole rows of one size, end to end. */
export interface Block {
  bytes: Uint8Array;
  view: DataView;
  rowSize: number;
}

/** Codes one column's cells by their raw values, so that each distinct value is spelled out only once. */
export interface Coder<Value> {
  add(block: Block): void;
  /** The values come in order of first appearance. */
  finish(): Coded<Value>;
}

export interface Coded<Value> {
  values: Value[];
  codes: Codes;
}

/** Small enough to stay in the processor's cache while each column passes over it. */
const BLOCK_BYTES = 1 << 19;

/** Reads up to `most` rows, and says how many there were. A last, partial row stays in the input. */
export async function readRows(
  input: Input,
  rowSize: number,
  coders: readonly Coder<unknown>[],
  most: number,
): Promise<number> {
  const blockRows = Math.ceil(BLOCK_BYTES / rowSize);
  let rowCount = 0;
  for (;;) {
    const ahead = await input.peek(rowSize * Math.min(blockRows, most - rowCount));
    const rows = Math.floor(ahead.length / rowSize);
    if (!rows) return rowCount;
    const bytes = await input.take(rows * rowSize);
    const block = { bytes, view: viewOf(bytes), rowSize };
    for (const coder of coders) coder.add(block);
    rowCount += rows;
  }
}

/** `codes`, or a copy that is long enough for `length` rows and wide enough for `valueCount` values. */
function withRoom(codes: Codes, length: number, valueCount: number): Codes {
  const fits = length <= codes.length;
  if (fits && valueCount <= 2 ** (8 * codes.BYTES_PER_ELEMENT)) return codes;
  const grown = allocateCodes(valueCount, fits ? codes.length : Math.ceil(1.5 * length));
  grown.set(codes);
  return grown;
}

export type NumberType = "int8" | "int16" | "int32" | "float32" | "float64";

function numberAt(view: DataView, at: number, type: NumberType, littleEndian: boolean): number {
  if (type === "float64") return view.getFloat64(at, littleEndian);
  if (type === "int8") return view.getInt8(at);
  if (type === "int16") return view.getInt16(at, littleEndian);
  return type === "int32" ? view.getInt32(at, littleEndian) : view.getFloat32(at, littleEndian);
}

export function numberCoder(name: string, offset: number, type: NumberType, littleEndian: boolean): Coder<number> {
  const values: number[] = [];
  const codeOf = new Map<number, number>();
  // Most survey answers are small whole numbers, which skip the map.
  const codeOfSmall = new Int32Array(128).fill(-1);
  let codes: Codes = new Uint8Array(0);
  let length = 0;

  function lookUp(value: number): number {
    const known = codeOf.get(value);
    if (known !== undefined) return known;
    if (values.length === MAX_LABELS) throw tooManyLabels(name);
    codeOf.set(value, values.length);
    codes = withRoom(codes, length, values.push(value));
    return values.length - 1;
  }

  return {
    add({ bytes, view, rowSize }) {
      codes = withRoom(codes, length + bytes.length / rowSize, values.length);
      for (let at = offset; at < bytes.length; at += rowSize) {
        const value = numberAt(view, at, type, littleEndian);
        const small = value & 127;
        if (small === value && codeOfSmall[small] < 0) codeOfSmall[small] = lookUp(value);
        const code = small === value ? codeOfSmall[small] : lookUp(value);
        codes[length++] = code;
      }
    },
    finish: () => ({ values, codes: codes.subarray(0, length) }),
  };
}

/** `lengthAt` says how many bytes of the cell that starts at `at` count. */
export function bytesCoder(
  name: string,
  offset: number,
  lengthAt: (bytes: Uint8Array, at: number) => number,
): Coder<Uint8Array> {
  const codeOfHash = new Map<number, number>();
  // The distinct cells lie end to end: number i starts at starts[i].
  let pool = new Uint8Array(0);
  const starts = [0];
  let codes: Codes = new Uint8Array(0);
  let length = 0;

  function lookUp(bytes: Uint8Array, at: number, size: number): number {
    // FNV-1a, cut to a small integer. Cells that collide take the next free key.
    let hash = 0x811c9dc5 | 0;
    for (let i = 0; i < size; i++) hash = Math.imul(hash ^ bytes[at + i], 0x01000193);
    hash >>= 2;
    for (let code; (code = codeOfHash.get(hash)) !== undefined; hash++) {
      const start = starts[code];
      if (starts[code + 1] - start !== size) continue;
      let same = 0;
      while (same < size && pool[start + same] === bytes[at + same]) same++;
      if (same === size) return code;
    }
    return addValue(hash, bytes.subarray(at, at + size));
  }

  function addValue(hash: number, cell: Uint8Array): number {
    if (codeOfHash.size === MAX_LABELS) throw tooManyLabels(name);
    const code = codeOfHash.size;
    const used = starts[code];
    if (used + cell.length > pool.length) {
      const old = pool;
      (pool = new Uint8Array(Math.ceil(1.5 * (used + cell.length)))).set(old);
    }
    pool.set(cell, used);
    starts.push(used + cell.length);
    codeOfHash.set(hash, code);
    codes = withRoom(codes, length, code + 1);
    return code;
  }

  return {
    add({ bytes, rowSize }) {
      codes = withRoom(codes, length + bytes.length / rowSize, codeOfHash.size);
      for (let at = offset; at < bytes.length; at += rowSize) {
        const code = lookUp(bytes, at, lengthAt(bytes, at));
        codes[length++] = code;
      }
    },
    finish: () => ({
      values: starts.slice(1).map((end, i) => pool.subarray(starts[i], end)),
      codes: codes.subarray(0, length),
    }),
  };
}
