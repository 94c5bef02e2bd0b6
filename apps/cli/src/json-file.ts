import { readFile, stat } from "node:fs/promises";
import { concerning } from "@chimap/session/internal";
import * as messages from "./messages.js";

/** Far above any real model or config. */
const MAX_JSON_BYTES = 200_000_000;

/** Reads a model or a config file. */
export function readJsonObject(path: string): Promise<Record<string, unknown>> {
  return concerning(path, async () => {
    if ((await stat(path)).size > MAX_JSON_BYTES) throw messages.jsonTooLarge();
    const text = new TextDecoder().decode(await readFile(path));
    let value: unknown;
    try {
      value = JSON.parse(text);
    } catch (error) {
      throw messages.notJson(error as Error);
    }
    if (typeof value !== "object" || value === null || Array.isArray(value)) throw messages.notAnObject();
    return value as Record<string, unknown>;
  });
}
