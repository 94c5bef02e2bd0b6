import type { Host } from "@chimap/plugin";
import { optionsOf, sourceOptions } from "@chimap/plugin/internal";
import { concerning } from "./concerning.js";
import { baseName } from "./data/data.js";
import * as messages from "./messages.js";
import type { Options } from "./options.js";
import type { Disk } from "./types.js";

/** Far above any logo or table of targets. */
const MAX_BYTES = 20_000_000;

/** The options that name a small file by its path, with those paths. */
export function smallFilePaths(host: Host, options: Options): [option: string, path: string][] {
  const all = optionsOf([
    { options: sourceOptions },
    ...host.readers,
    ...host.analyses,
    ...host.charts,
    ...host.writers,
  ]);
  return Object.entries(options).flatMap(([name, path]): [string, string][] =>
    all[name.slice(name.lastIndexOf(".") + 1)]?.type === "file" && typeof path === "string" ? [[name, path]] : [],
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
  return read;
}
