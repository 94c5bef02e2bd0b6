import { matchLabels, UNSEEN } from "@chimap/core/extend";
import { wait, type Source, type Steps, type Variable } from "@chimap/plugin";
import { InputError, labelText, quote, range, toLabel } from "@chimap/table";
import { offsetsOf } from "@chimap/table/internal";
import type { KmodesSettings } from "./options.js";

/** The first modes that the user gave, as rows or as answers, if any. */
export function* givenModes(
  source: Source,
  active: readonly Variable[],
  { startRows, startModes, k }: KmodesSettings,
): Steps<Int32Array[] | undefined> {
  if (startRows && startModes) throw new InputError("bad-option", "Give --start-rows or startModes, not both.");
  const columns = startRows ? yield* codesOfRows(source, active, startRows) : startModes && codesOf(active, startModes);
  if (!columns) return undefined;
  const count = columns[0].length;
  if (count < 2 || (k !== undefined && Number(k) !== count))
    throw new InputError(
      "bad-option",
      `The start must give one mode for each cluster, and at least two, but it gives ${count}${k === undefined ? "" : ` for --k ${k}`}.`,
    );
  const offsets = offsetsOf(active.map(({ labels }) => labels.length));
  return range(count).map((c) => Int32Array.from(columns, (codes, q) => offsets[q] + codes[c]));
}

function* codesOfRows(source: Source, active: readonly Variable[], numbers: readonly string[]): Steps<number[][]> {
  const { rowNumbers, codes } = yield* wait(source.rows({ variables: active.map(({ name }) => name) }));
  const rows = numbers.map((number) => {
    const row = rowNumbers.indexOf(Number(number));
    if (row >= 0) return row;
    throw new InputError(
      "bad-option",
      `--start-rows has ${quote(number)}, which is not the number of a row in use. Data rows count from 1.`,
    );
  });
  return codes.map((column) => rows.map((row) => column[row]));
}

function codesOf(active: readonly Variable[], modes: object): number[][] {
  const given = new Map<string, unknown>(Object.entries(modes));
  const count = [given.get(active[0].name)].flat().length;
  return active.map(({ name, labels, recipe }) => {
    const values = given.get(name);
    if (!Array.isArray(values) || values.length !== count)
      throw new InputError(
        "bad-option",
        `startModes needs a list for ${quote(name)}, with an answer for each cluster.`,
      );
    const codes = matchLabels(labels, values.map(toLabel), recipe.match);
    if (!codes.includes(UNSEEN)) return codes;
    const unknown = labelText(toLabel(values[codes.indexOf(UNSEEN)]));
    throw new InputError("bad-option", `startModes has ${quote(unknown)}, which is no answer to ${quote(name)}.`);
  });
}
