// What a columnar file's types add to its values. Each distinct value is spelled once.
import type { Column, Label } from "@chimap/table";
import { mapCodes } from "@chimap/table/internal";
import { spellFloat32 } from "../binary/float32.js";
import { isoTime } from "../binary/iso-time.js";

export type Spelling = (value: number) => string | undefined;

export const asFloat32: Spelling = (value) => (Number.isFinite(value) ? spellFloat32(value) : undefined);

/** Beyond 15 digits there is only the noise of a division. */
export const asDecimal: Spelling = (value) =>
  Number.isInteger(value) ? undefined : String(Number(value.toPrecision(15)));

export function asTime(unitsPerSecond: number): Spelling {
  return (value) => isoTime((value * 1000) / unitsPerSecond);
}

/** `spellings` go by the column's name, which is its path within nested values. */
export function respelled(column: Column, spellings: ReadonlyMap<string, Spelling>): Column {
  const spell = spellings.get(column.name);
  if (!spell) return column;
  const spelled = column.labels.map((label) => (label === null ? null : (spell(Number(label)) ?? label)));
  return recoded(column, spelled, spelled);
}

/** The column with its labels in the order of the file's dictionary. */
export function inOrder(column: Column, order: readonly Label[]): Column {
  const used = new Set(column.labels);
  const sorted = [...order.filter((label) => used.has(label)), ...column.labels];
  return { ...recoded(column, column.labels, sorted), ordered: true };
}

/** `byCode` has the new label for each old code, and `order` has every new label at least once. */
function recoded(column: Column, byCode: readonly Label[], order: readonly Label[]): Column {
  const labels = [...new Set(order)];
  const positions = new Map(labels.map((label, i) => [label, i]));
  const map = byCode.map((label) => positions.get(label) as number);
  return { ...column, labels, codes: mapCodes(column.codes, map, labels.length) };
}
