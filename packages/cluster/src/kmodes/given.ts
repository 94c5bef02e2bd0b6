import { matchLabels, UNSEEN } from "@chimap/core/extend";
import { wait, type Source, type Steps, type Variable } from "@chimap/plugin";
import { range, toLabel } from "@chimap/table";
import { offsetsOf } from "@chimap/table/internal";
import * as refusals from "../messages/refusals.js";
import type { KmodesSettings } from "./options.js";

/** The first modes that the user gave, as rows or as answers, if any. */
export function* givenModes(
  source: Source,
  active: readonly Variable[],
  { startRows, startModes, k }: KmodesSettings,
): Steps<Int32Array[] | undefined> {
  if (startRows && startModes) throw refusals.twoStarts();
  const columns = startRows ? yield* codesOfRows(source, active, startRows) : startModes && codesOf(active, startModes);
  if (!columns) return undefined;
  const count = columns[0].length;
  if (count < 2 || (k !== undefined && Number(k) !== count)) throw refusals.wrongStartSize({ modes: count, k });
  const offsets = offsetsOf(active.map(({ labels }) => labels.length));
  return range(count).map((c) => Int32Array.from(columns, (codes, q) => offsets[q] + codes[c]));
}

function* codesOfRows(source: Source, active: readonly Variable[], numbers: readonly string[]): Steps<number[][]> {
  const { rowNumbers, codes } = yield* wait(source.rows({ variables: active.map(({ name }) => name) }));
  const rows = numbers.map((number) => {
    const row = rowNumbers.indexOf(Number(number));
    if (row >= 0) return row;
    throw refusals.unknownStartRow({ row: number });
  });
  return codes.map((column) => rows.map((row) => column[row]));
}

function codesOf(active: readonly Variable[], modes: object): number[][] {
  const given = new Map<string, unknown>(Object.entries(modes));
  const count = [given.get(active[0].name)].flat().length;
  return active.map(({ name, labels, recipe }) => {
    const values = given.get(name);
    if (!Array.isArray(values) || values.length !== count) throw refusals.startLacksVariable({ variable: name });
    const codes = matchLabels(labels, values.map(toLabel), recipe.match);
    if (!codes.includes(UNSEEN)) return codes;
    throw refusals.unknownStartAnswer({ variable: name, label: toLabel(values[codes.indexOf(UNSEEN)]) });
  });
}
