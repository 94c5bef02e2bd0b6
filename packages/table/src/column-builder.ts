import type { InputError } from "./errors.js";
import * as messages from "./messages.js";
import { allocateCodes, type Codes, type Column, type Label } from "./table.js";

/** A JavaScript Map holds 2^24 entries. */
export const MAX_LABELS = 16_000_000;

export function tooManyLabels(name: string): InputError {
  return messages.tooManyLabels({ column: name, limit: MAX_LABELS });
}

/** Codes a column value by value, so that a reader never holds a file's text. */
export interface ColumnBuilder {
  add(label: Label): void;
  /** The labels come in order of first appearance. */
  finish(): Column;
}

/**
 * Codes a column a cell at a time, as a reader needs to.
 * @example
 * ```js
 * import { createColumnBuilder } from "@chimap/table";
 * const builder = createColumnBuilder("drink");
 * for (const label of ["tea", "coffee", "tea"]) builder.add(label);
 * console.log(builder.finish().codes); // 0, 1, 0
 * ```
 */
export function createColumnBuilder(name: string): ColumnBuilder {
  const labels: Label[] = [];
  const codeOf = new Map<Label, number>();
  let codes: Codes = new Uint8Array(64);
  let length = 0;
  /** The code last seen in each slot. Most columns have few labels, and this spares hashing each cell's whole text. */
  const recent = new Uint8Array(SLOTS);

  function resize(capacity: number): void {
    const resized = allocateCodes(labels.length, capacity);
    resized.set(codes);
    codes = resized;
  }

  function addLabel(label: Label): number {
    if (labels.length === MAX_LABELS) throw tooManyLabels(name);
    // A substring keeps the whole chunk that it was cut from alive. Joining and cutting again makes a copy.
    const own = label === null ? null : ` ${label}`.slice(1);
    codeOf.set(own, labels.push(own) - 1);
    if (labels.length > 2 ** (8 * codes.BYTES_PER_ELEMENT)) resize(codes.length);
    return labels.length - 1;
  }

  return {
    add(label) {
      const slot = label ? slotOf(label) : 0;
      let code = recent[slot];
      if (code >= labels.length || labels[code] !== label) recent[slot] = code = codeOf.get(label) ?? addLabel(label);
      if (length === codes.length) resize(Math.ceil(1.5 * length));
      codes[length++] = code;
    },
    finish: () => ({ name, labels, codes: codes.subarray(0, length) }),
  };
}

const SLOTS = 64;

function slotOf(text: string): number {
  return (text.charCodeAt(0) + 7 * text.charCodeAt(text.length - 1) + 19 * text.length) & (SLOTS - 1);
}
