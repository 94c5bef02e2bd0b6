import { viewOf } from "../binary/fields.js";
import type { Input } from "../binary/input.js";
import * as messages from "../messages/labelled.js";
import { SLOT_BYTES } from "./dictionary.js";

export const SYSTEM_MISSING = -Number.MAX_VALUE;

/** The one that SPSS itself writes. */
export const BIAS = 100;
// Any other code stands for the number code - bias.
export const PADDING = 0;
export const END = 252;
export const LITERAL = 253;
export const SPACES = 254;
export const MISSING = 255;
/** Codes come in groups, and each group is followed by its literal slots. */
export const GROUP_CODES = 8;
const STEP_BYTES = 1 << 15;

/** The rows as an uncompressed file would hold them. */
export async function* expandBytecode(input: Input, bias: number): AsyncGenerator<Uint8Array> {
  const slots = new Uint8Array(256 * SLOT_BYTES);
  for (let code = 0; code < 256; code++)
    viewOf(slots).setFloat64(code * SLOT_BYTES, code === MISSING ? SYSTEM_MISSING : code - bias, input.littleEndian);
  slots.fill(0x20, SPACES * SLOT_BYTES, (SPACES + 1) * SLOT_BYTES);

  for (let bytes; (bytes = await input.peek(STEP_BYTES)).length;) {
    const { expanded, used, ended } = expandGroups(bytes, new Int32Array(slots.buffer));
    yield expanded;
    if (ended) return;
    if (!used) throw messages.cutShort({ part: input.part });
    await input.take(used);
  }
}

/** Expands the groups that are whole. A slot is copied as two words, which keeps the bits of any text in it. */
function expandGroups(bytes: Uint8Array, slots: Int32Array): { expanded: Uint8Array; used: number; ended: boolean } {
  const literals = new Int32Array(new Uint8Array(bytes.subarray(0, bytes.length & ~7)).buffer);
  const words = new Int32Array(2 * bytes.length);
  let used = 0;
  let filled = 0;
  let ended = false;
  while (!ended && used + GROUP_CODES <= bytes.length) {
    let next = used + GROUP_CODES;
    let to = filled;
    for (let at = used; at < used + GROUP_CODES && !ended; at++) {
      const code = bytes[at];
      if (code === LITERAL) {
        words[to++] = literals[next >> 2];
        words[to++] = literals[(next >> 2) + 1];
        next += SLOT_BYTES;
      } else if (code === END) ended = true;
      else if (code !== PADDING) {
        words[to++] = slots[2 * code];
        words[to++] = slots[2 * code + 1];
      }
    }
    if (next > bytes.length) {
      ended = false;
      break;
    }
    used = next;
    filled = to;
  }
  return { expanded: new Uint8Array(words.buffer, 0, 4 * filled), used, ended };
}
