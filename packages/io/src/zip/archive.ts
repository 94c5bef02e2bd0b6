import { sum } from "@chimap/table";
import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { unlessDamaged } from "../bytes.js";
import * as messages from "../messages/file.js";

/** The files in a zip archive. As in a workbook's links, the case of a path does not count. */
export interface Archive {
  paths: string[];
  has(path: string): boolean;
  /** How many bytes the files that match unpack to. None unpacks to more than it declares. */
  sizeOf(matches: (path: string) => boolean): number;
  /** A file whose checksum is right, or no bytes if there is none at this path. */
  read(path: string): Promise<Uint8Array>;
}

/** `format` is what a message calls the archive. */
export async function openArchive(bytes: Uint8Array, format: string): Promise<Archive> {
  // Many writers are careless with headers. The checksum guards the data, and no name is used as a path on disk.
  const reader = new ZipReader(new Uint8ArrayReader(bytes), {
    useWebWorkers: false,
    checkCrc32: true,
    strictness: "tolerant",
  });
  const entries = await unlessDamaged(format, () => reader.getEntries());
  const files = entries.flatMap((entry) => (entry.directory ? [] : [{ path: normalPath(entry.filename), entry }]));
  if (files.some(({ entry }) => entry.encrypted)) throw messages.unreadableFormat({ format: "lockedZip" });
  const byPath = new Map(files.map(({ path, entry }) => [path.toLowerCase(), entry]));
  return {
    paths: files.map(({ path }) => path),
    has: (path) => byPath.has(path.toLowerCase()),
    sizeOf: (matches) => sum(files.filter(({ path }) => matches(path)).map(({ entry }) => entry.uncompressedSize)),
    async read(path) {
      const entry = byPath.get(path.toLowerCase());
      return entry ? unlessDamaged(format, () => entry.getData(new Uint8ArrayWriter())) : new Uint8Array();
    },
  };
}

/** Without a leading slash, and without the steps `.` and `..`. Some Windows tools write backslashes. */
export function normalPath(path: string): string {
  const steps: string[] = [];
  for (const step of path.split(/[/\\]/))
    if (step === "..") steps.pop();
    else if (step && step !== ".") steps.push(step);
  return steps.join("/");
}
