import type { OptionInput } from "@chimap/plugin";
import { toLabel, type Table } from "@chimap/table";
import { asFile, checkedOptions, type Bytes } from "../given.js";
import { empty } from "../messages/file.js";
import * as messages from "../messages/json.js";
import { jsonOptions } from "../options.js";
import { createCollector, isRecord, typedTable } from "../records.js";
import { decodeText } from "../text/decode.js";
import { parseJson } from "./parse.js";
import { tableIn, type List } from "./shapes.js";

/** An array that grows this long is the table, or a column of it, and not one cell. */
const LONG_ARRAY = 10_000;

/**
 * Reads one JSON document, or records one after another as in JSON Lines. Nested fields become columns named by their path.
 * @example
 * ```js
 * import { readJson } from "@chimap/io/json";
 * const table = await readJson(new Blob(['[{ "drink": "Tea", "home": { "town": "Oslo" } }]']));
 * console.log(table.columns.map(({ name }) => name)); // [ "drink", "home.town" ]
 * ```
 */
export async function readJson(bytes: Bytes, given: OptionInput<typeof jsonOptions> = {}): Promise<Table> {
  const options = checkedOptions(jsonOptions, given);
  const file = asFile(bytes);
  const { pieces, notes } = await decodeText(file.chunks, options.encoding);
  const lists = new Map<unknown[], List>();
  const records = createCollector();
  let document: unknown;
  let documentCount = 0;

  /** Moves an array's items into its list. Arrays as rows stay, because their header is yet to be found. */
  function listOf(array: unknown[]): List {
    const list = lists.get(array) ?? { first: array.find((item) => item !== null), items: createCollector() };
    lists.set(array, list);
    if (Array.isArray(list.first) && list.items.count() === array.length) return list;
    const items = Array.isArray(list.first) ? array.slice(list.items.count()) : array.splice(0);
    for (const item of items) {
      if (isRecord(list.first) && item !== null) checkRecord(item, list.items.count());
      list.items.add(item);
    }
    return list;
  }

  function addRecord(value: unknown): void {
    checkRecord(value, records.count());
    if (lists.size) throw messages.listTooLong();
    records.add(value);
  }

  await parseJson(pieces, ({ value, parent, stack }) => {
    if (!stack.length) {
      if (++documentCount === 2) addRecord(document);
      if (documentCount > 1) addRecord(value);
      else document = value;
    } else if (!documentCount && Array.isArray(parent) && parent.length === LONG_ARRAY)
      if (!stack.some(({ value: outer }) => Array.isArray(outer)) && isCodedEarly(parent, stack.at(-1)?.key))
        listOf(parent);
  });

  if (!documentCount) throw empty({ what: "file" });
  if (documentCount === 1 && /\.(?:jsonl|ndjson)$/i.test(file.name) && isRecord(document) && !lists.size)
    addRecord(document);
  const table = records.count() ? typedTable(records.finish("")) : tableIn(document, listOf, options.sheet);
  return { ...table, notes: [...notes, ...(table.notes ?? [])] };
}

/** Arrays as rows, and the names that pandas writes beside them, are needed whole. */
function isCodedEarly(array: unknown[], key: unknown): boolean {
  return !array.some(Array.isArray) && key !== "index" && key !== "columns";
}

function checkRecord(value: unknown, row: number): void {
  if (!isRecord(value)) throw messages.notRecord({ record: row + 1 }, toLabel(value) ?? "null");
}
