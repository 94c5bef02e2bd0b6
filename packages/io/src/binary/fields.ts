import * as messages from "../messages/labelled.js";

/** Reads the fields of one record in turn, and refuses to pass its end. */
export interface Fields {
  left(): number;
  bytes(length: number): Uint8Array;
  /** An unsigned integer of this many bytes. */
  unsigned(size: number): number;
  int32(): number;
  float64(): number;
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

export function fieldsOf(record: Uint8Array, littleEndian: boolean): Fields {
  let at = 0;
  function bytes(length: number): Uint8Array {
    if (length < 0 || length > record.length - at) throw messages.damaged({ flaw: "shortRecord" });
    return record.subarray(at, (at += length));
  }
  function unsigned(size: number): number {
    const append = (value: number, byte: number): number => value * 256 + byte;
    return littleEndian ? bytes(size).reduceRight(append, 0) : bytes(size).reduce(append, 0);
  }
  return {
    left: () => record.length - at,
    bytes,
    unsigned,
    int32: () => unsigned(4) | 0,
    float64: () => viewOf(bytes(8)).getFloat64(0, littleEndian),
  };
}

/** One character a byte, for tags and keys. */
export function byteString(bytes: Uint8Array): string {
  return bytes.reduce((text, byte) => text + String.fromCharCode(byte), "");
}
