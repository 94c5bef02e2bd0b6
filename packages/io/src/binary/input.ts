import { joinBytes } from "../bytes.js";
import { MAX_HELD_BYTES } from "../limits.js";
import * as messages from "../messages/labelled.js";
import { fieldsOf, type Fields } from "./fields.js";

/** A stream read from front to back. It holds only bytes that have arrived, so a false length allocates nothing. */
export interface Input {
  littleEndian: boolean;
  /** The part being read, for the message if the file ends there. */
  part: messages.Part;
  /** How many bytes were taken so far. */
  offset: number;
  /** The next bytes, left in the stream. They are fewer than asked for only at its end. */
  peek(length: number): Promise<Uint8Array>;
  take(length: number): Promise<Uint8Array>;
  fields(length: number): Promise<Fields>;
  unsigned(size: number): Promise<number>;
}

/** Gives the stream to `read`, and closes it however that ends. */
export async function withInput<Value>(
  chunks: AsyncIterable<Uint8Array>,
  read: (input: Input) => Promise<Value>,
): Promise<Value> {
  const iterator = chunks[Symbol.asyncIterator]();
  let held: Uint8Array = new Uint8Array(0);

  async function fill(length: number): Promise<void> {
    const parts = held.length ? [held] : [];
    for (let size = held.length; size < length;) {
      const { done, value } = await iterator.next();
      if (done) break;
      parts.push(value);
      size += value.length;
    }
    held = parts.length === 1 ? parts[0] : joinBytes(parts);
  }

  const input: Input = {
    littleEndian: true,
    part: "header",
    offset: 0,
    async peek(length) {
      if (held.length < length) await fill(length);
      return held.subarray(0, length);
    },
    async take(length) {
      if (length < 0 || length > MAX_HELD_BYTES) throw messages.damaged({ flaw: "recordLength", byte: input.offset });
      if (held.length < length) await fill(length);
      if (held.length < length) throw messages.cutShort({ part: input.part });
      const taken = held.subarray(0, length);
      held = held.subarray(length);
      input.offset += length;
      return taken;
    },
    fields: async (length) => fieldsOf(await input.take(length), input.littleEndian),
    unsigned: async (size) => (await input.fields(size)).unsigned(size),
  };
  try {
    return await read(input);
  } finally {
    await iterator.return?.();
  }
}
