import { peek } from "@chimap/plugin/internal";
import { InputError, quote, type Note } from "@chimap/table";
import { analyse } from "chardet";
import iconv from "iconv-lite";

const OPENING_BYTES = 1 << 16;

export interface DecodedText {
  pieces: AsyncIterable<string>;
  notes: Note[];
}

/** A file's text, piece by piece, without its byte-order mark. */
export async function decodeText(bytes: AsyncIterable<Uint8Array>, chosen?: string): Promise<DecodedText> {
  if (chosen !== undefined && !iconv.encodingExists(chosen))
    throw new InputError(
      "bad-option",
      `--encoding: there is no encoding ${quote(chosen)}. Common ones are utf-8, windows-1252, utf-16le and shift_jis.`,
    );
  const { opening, chunks } = await peek(bytes, OPENING_BYTES);
  const encoding = chosen ?? encodingOf(opening);
  const sample = iconv.encodingExists(encoding) ? iconv.decode(opening, encoding) : undefined;
  if (sample === undefined || isBinary(sample))
    throw new InputError(
      "not-text",
      "This is neither text nor a format that can be read. Save it as CSV or .xlsx. If it is text, name its encoding, as in --encoding utf-16le.",
    );
  const guessed = chosen === undefined && !encoding.startsWith("UTF");
  return { pieces: decode(chunks, encoding), notes: guessed ? [guessNote(encoding, sample)] : [] };
}

/** It shows the letters that a wrong guess would spoil, but no word, which could be somebody's name. */
function guessNote(encoding: string, sample: string): Note {
  const letters = [...new Set(sample.match(/\P{ASCII}/gu))].slice(0, 6);
  const shown = letters.length ? `, with characters such as ${letters.join(" ")}` : "";
  const western = encoding === "windows-1252" ? "" : "; Western European files are usually windows-1252";
  return {
    code: "encoding",
    message: `The text was read as ${encoding}${shown}. If letters look wrong, name the encoding with --encoding${western}.`,
  };
}

/** chardet sees only the opening, so of two encodings that fit it, this takes the one that extends the other. */
function encodingOf(opening: Uint8Array): string {
  const names: string[] = analyse(opening).map(({ name }) => name);
  return names.includes("UTF-8") ? "UTF-8" : (names[0] ?? "").replace(/^ISO-8859-1$/, "windows-1252");
}

function isBinary(text: string): boolean {
  // eslint-disable-next-line no-control-regex -- control characters are what is counted
  const controls = text.match(/[\0-\x08\x0E-\x19]/g)?.length ?? 0;
  return controls > 0.01 * text.length;
}

async function* decode(chunks: AsyncIterable<Uint8Array>, encoding: string): AsyncGenerator<string> {
  const decoder = iconv.getDecoder(encoding, { fatal: true });
  let offset = 0;
  function next(chunk?: Uint8Array): string {
    try {
      return (chunk ? decoder.write(chunk) : decoder.end()) ?? "";
    } catch (cause) {
      const near = chunk && iconv.decode(chunk, encoding).match(/.{0,20}(?<!^)\uFFFD.{0,20}/)?.[0];
      throw new InputError(
        "bad-encoding",
        chunk
          ? `The text ${near ? quote(near) : `after byte ${offset}`} is not valid ${encoding}. Name the file's encoding, as in --encoding ${/utf/i.test(encoding) ? "windows-1252" : "utf-8"}.`
          : `The file ends within a ${encoding} character. It was cut short, or needs another --encoding.`,
        { cause },
      );
    }
  }
  for await (const chunk of chunks) {
    yield next(chunk);
    offset += chunk.length;
  }
  yield next();
}
