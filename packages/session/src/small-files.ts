import { readFile, resolveOptions, type Host, type OptionDeclarations, type SmallFile } from "@chimap/plugin";
import { sourceOptions } from "@chimap/plugin/internal";
import { concerning } from "./concerning.js";
import { baseName } from "./data/data.js";
import * as messages from "./messages.js";
import type { Options } from "./options.js";
import type { Disk } from "./types.js";

/** Far above any logo or table of targets. */
const MAX_BYTES = 20_000_000;

function typesOf(host: Host): (option: string) => string | undefined {
  const parts = [{ options: sourceOptions }, ...host.readers, ...host.analyses, ...host.charts, ...host.writers];
  const all = parts.map(({ options }): OptionDeclarations => options ?? {});
  return (option) => {
    const name = option.slice(option.lastIndexOf(".") + 1);
    return all.findLast((declared) => Object.hasOwn(declared, name))?.[name].type;
  };
}

/** The options that name a small file or table by its path, with those paths. */
export function smallFilePaths(host: Host, options: Options): [option: string, path: string][] {
  const typeOf = typesOf(host);
  return Object.entries(options).flatMap(([name, path]): [string, string][] =>
    (typeOf(name) === "file" || typeOf(name) === "table") && typeof path === "string" ? [[name, path]] : [],
  );
}

/** The options with those files read. */
export async function withSmallFiles(host: Host, disk: Disk | undefined, options: Options): Promise<Options> {
  const read = { ...options };
  for (const [name, path] of smallFilePaths(host, options))
    read[name] = await concerning(path, async () => {
      if (!disk) throw messages.noDisk({ path });
      const pieces: BlobPart[] = [];
      let size = 0;
      for await (const chunk of (await disk.open(path)).chunks) {
        size += chunk.length;
        if (size > MAX_BYTES) throw messages.fileTooLarge({ option: name, limit: MAX_BYTES });
        pieces.push(chunk as BlobPart);
      }
      return { name: baseName(path), bytes: new Uint8Array(await new Blob(pieces).arrayBuffer()) };
    });
  const typeOf = typesOf(host);
  for (const [name, value] of Object.entries(read))
    if (typeOf(name) === "table" && ["bytes", "base64"].some((field) => field in Object(value))) {
      const { file } = resolveOptions({ file: { type: "file", required: true, help: "" } }, { file: value });
      read[name] = await concerning(file.name, () => readFile(host, { name: file.name, chunks: chunksOf(file) }));
    }
  return read;
}

async function* chunksOf({ bytes }: SmallFile): AsyncGenerator<Uint8Array> {
  yield await Promise.resolve(bytes);
}
