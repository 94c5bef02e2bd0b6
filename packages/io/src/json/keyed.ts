// An object of objects, which pandas writes with the columns outside, and most others with the rows outside.
import { sum, toLabel, type Table } from "@chimap/table";
import { requireAnswers } from "@chimap/table/internal";
import * as messages from "../messages/json.js";
import { createCollector, isRecord, typedTable } from "../records.js";

type Inner = Record<string, unknown>;

/** A crosstab may have this many numbered columns, as for a score from 0 to 10. */
const MOST_NUMBERED_COLUMNS = 12;

export function keyedTable(entries: readonly [string, unknown][]): Table {
  const inner = entries.map(([, value]) => value);
  if (!inner.length || !inner.every(isRecord)) throw messages.noTable();
  const keys = [...new Set(inner.flatMap(Object.keys))];
  const { outside, by } = judgeShape(inner, keys);

  const rows = createCollector();
  if (outside === "rows") for (const [j, [name]] of entries.entries()) rows.add({ "": name.trim(), ...inner[j] });
  else {
    const isNumbered = keys.every(isNumber);
    for (const key of keys) {
      const cells = Object.fromEntries(entries.map(([name], j) => [name, inner[j][key]]));
      rows.add(isNumbered ? cells : { "": key.trim(), ...cells });
    }
  }
  const table = typedTable(rows.finish(""));
  return { ...table, notes: [messages.keyedShape({ outside, by }), ...(table.notes ?? [])] };
}

function judgeShape(inner: readonly Inner[], keys: readonly string[]): Parameters<typeof messages.keyedShape>[0] {
  const hasWords = inner.some((one) => Object.values(one).some((value) => value !== null && typeof value !== "number"));
  if (hasWords) {
    // A column repeats its own few answers, while a row has a different one for each column.
    const outerVariety = sum(inner.map((one) => distinctCount(Object.values(one))));
    const innerVariety = sum(keys.map((key) => distinctCount(inner.map((one) => one[key]))));
    if (innerVariety < outerVariety) return { outside: "rows", by: "answers" };
    if (2 * outerVariety < innerVariety) return { outside: "columns", by: "answers" };
  }
  // Row numbers start near zero, also where some rows were left out. Years and ages do not.
  const countsRows = keys.every(isNumber) && keys.some((key) => Number(key) < keys.length);
  if (!countsRows) return { outside: "rows", by: "keys" };
  if (hasWords || keys.length > MOST_NUMBERED_COLUMNS) return { outside: "columns", by: "keys" };
  if (keys.every((key, i) => Number(key) === i)) requireAnswers([messages.whichShape({ keys: keys.length })]);
  return { outside: "rows", by: "keys" };
}

/** The parser puts a space before such a key. */
function isNumber(key: string): boolean {
  return /^ \d+$/.test(key);
}

function distinctCount(values: readonly unknown[]): number {
  return new Set(values.map(toLabel).filter((label) => label !== null)).size;
}
