import { viewOf } from "../../binary/fields.js";
import { BIAS, END, GROUP_CODES, LITERAL, MISSING, PADDING, SPACES } from "../../spss/bytecode.js";
import { SLOT_BYTES } from "../../spss/dictionary.js";
import { SEGMENT_BYTES, slotsOf } from "../../spss/variables.js";
import { PIECE_LENGTH } from "../cells.js";
import { SPACE, utf8 } from "./bytes.js";
import { segmentWidths, type Dataset } from "./dictionary.js";

/** The rows in bytecode: groups of eight codes, each followed by the slots that no code could stand for. */
export function* rowBytes({ variables, rowCount }: Dataset): Generator<Uint8Array> {
  const finished: Uint8Array[] = [];
  const piece = new Uint8Array(PIECE_LENGTH + GROUP_CODES * (1 + SLOT_BYTES));
  const view = viewOf(piece);
  let groupStart = 0;
  let codeCount = 0;
  let end = GROUP_CODES;

  /** A literal's slot must stand at `end` already. */
  function putCode(code: number): void {
    piece[groupStart + codeCount++] = code;
    if (code === LITERAL) end += SLOT_BYTES;
    if (codeCount < GROUP_CODES) return;
    if (end >= PIECE_LENGTH) {
      finished.push(piece.slice(0, end));
      end = 0;
    }
    groupStart = end;
    codeCount = 0;
    end += GROUP_CODES;
  }

  function putNumber(value: number): void {
    if (!Number.isFinite(value)) return putCode(MISSING);
    if (Number.isInteger(value) && value + BIAS > PADDING && value + BIAS < END) return putCode(value + BIAS);
    view.setFloat64(end, value, true);
    putCode(LITERAL);
  }

  function putString(bytes: Uint8Array, widths: readonly number[]): void {
    for (const [k, width] of widths.entries()) {
      const segment = bytes.subarray(k * SEGMENT_BYTES, (k + 1) * SEGMENT_BYTES);
      for (let at = 0; at < slotsOf(width) * SLOT_BYTES; at += SLOT_BYTES) {
        if (at < segment.length)
          piece.fill(SPACE, end, end + SLOT_BYTES).set(segment.subarray(at, at + SLOT_BYTES), end);
        putCode(at < segment.length ? LITERAL : SPACES);
      }
    }
  }

  const widths = variables.map(({ width }) => segmentWidths(width));
  for (let row = 0; row < rowCount; row++) {
    for (let j = 0; j < variables.length; j++) {
      const value = variables[j].valueAt(row);
      if (typeof value === "number") putNumber(value);
      else putString(utf8(value), widths[j]);
    }
    if (finished.length) yield* finished.splice(0);
  }
  while (codeCount) putCode(PADDING);
  yield* finished;
  yield piece.slice(0, groupStart);
}
