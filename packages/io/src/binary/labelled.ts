import { labelKey, type Column, type Label, type Note, type Table } from "@chimap/table";
import { compareLabels, groupBy, mapCodes } from "@chimap/table/internal";
import * as declarations from "../messages/declared.js";
import * as messages from "../messages/labelled.js";
import { declaredOrders } from "../records.js";
import type { Coded } from "./rows.js";

export type StoredColumn = NonNullable<Column["stored"]>;

export type Value = number | string;

/** Many variables may share one set. */
export type ValueLabels = ReadonlyMap<Value, string>;

/** A column of raw values, with what the file's dictionary says of them. */
export interface LabelledColumn extends Coded<Value> {
  name: string;
  title: string;
  valueLabels?: ValueLabels;
  /** The order of codes that are words, where that is not the alphabet's. */
  listed?: readonly Value[];
  isMissing(value: Value): boolean;
  level?: Column["level"];
  /** The column as SPSS would store it, with `values` in the same order. Without it, the labels are all that is kept. */
  stored?: Omit<StoredColumn, "codes">;
  /** The text of a number that has no label. */
  spell(value: number): string;
}

export function labelledTable(columns: readonly LabelledColumn[], rowCount: number, notes: readonly Note[]): Table {
  const results = columns.map(labelColumn);
  const clashing = results.filter(({ clash }) => clash !== undefined);
  const labelled = results.map(({ column }) => column);
  const withMissingCodes = columns
    .filter(({ stored }) => stored?.missingRange ?? stored?.missingValues.length)
    .map(({ name }) => name);
  const all = [...notes, ...declaredOrders(labelled)];
  const categorical = columns.filter(({ level }) => level === "nominal" || level === "ordinal").map(({ name }) => name);
  if (categorical.length) all.push(declarations.levels({ columns: categorical }));
  if (withMissingCodes.length) all.push(declarations.missingCodes({ columns: withMissingCodes }));
  if (clashing.length)
    all.push(
      messages.labelsRepeated({
        columns: clashing.map(({ column }) => column.name),
        example: String(clashing[0].clash),
      }),
    );
  return { rowCount, columns: labelled, decimal: ".", notes: all };
}

/** `clash` is one of the labels that needed its code to stay distinct. */
function labelColumn(source: LabelledColumn): { column: Column; clash?: string } {
  const { name, title, values, codes, valueLabels, isMissing, level, stored } = source;
  const plain = values.map((value) => {
    if (isMissing(value)) return null;
    return typeof value === "number" ? source.spell(value) : value;
  });
  const isLabelled = !!valueLabels && values.some((value, i) => plain[i] !== null && valueLabels.get(value));
  const { texts, clash } = isLabelled ? applyLabels(source, valueLabels, plain) : { texts: plain, clash: undefined };
  // The order of ordinal words that have no codes is not in the file.
  const ordered = isLabelled || (level === "ordinal" && typeof values[0] === "number");

  const order = [...values.keys()].filter((i) => texts[i]);
  const ranks = new Map(source.listed?.map((value, rank) => [value, rank]));
  const rankOf = (i: number): number => ranks.get(values[i]) ?? ranks.size;
  if (ordered) order.sort((a, b) => rankOf(a) - rankOf(b) || compareValues(values[a], values[b]));
  const codeOf = new Map<Label, number>();
  const map = new Int32Array(values.length).fill(-1);
  for (const i of order) {
    map[i] = codeOf.get(texts[i]) ?? codeOf.size;
    if (map[i] === codeOf.size) codeOf.set(texts[i], map[i]);
  }
  if (order.length < values.length) {
    for (let i = 0; i < map.length; i++) if (map[i] < 0) map[i] = codeOf.size;
    codeOf.set(null, codeOf.size);
  }
  const column: Column = { name, labels: [...codeOf.keys()], codes: mapCodes(codes, map, codeOf.size) };
  if (title) column.title = title;
  if (ordered) column.ordered = true;
  if (level) column.level = level;
  if (stored) column.stored = storedBeside(column, { ...stored, codes }, map);
  return { column, clash };
}

/** Where each label stands for one value, the column's own codes serve for both, and the file's need not be kept. */
function storedBeside(column: Column, stored: StoredColumn, map: Int32Array): StoredColumn {
  if (column.labels.length < stored.values.length) return stored;
  const values = [...stored.values];
  for (const [i, value] of stored.values.entries()) values[map[i]] = value;
  return { ...stored, values, codes: column.codes };
}

function compareValues(a: Value, b: Value): number {
  return typeof a === "number" && typeof b === "number" ? a - b : compareLabels(String(a), String(b));
}

const keyOf = (text: string): string => labelKey(text, "case");
const codesByLabel = new WeakMap<ValueLabels, Map<string, [Value, string][]>>();

/** Repeats are judged by the declared labels, so that a code has the same name in each wave of a survey. */
function applyLabels(
  { values, isMissing }: LabelledColumn,
  valueLabels: ValueLabels,
  plain: readonly Label[],
): { texts: Label[]; clash?: string } {
  const declared = codesByLabel.get(valueLabels) ?? groupBy(valueLabels, ([, label]) => keyOf(label));
  codesByLabel.set(valueLabels, declared);
  const taken = new Set(plain.flatMap((text, i) => (text && !valueLabels.get(values[i]) ? [keyOf(text)] : [])));
  let clash: string | undefined;
  const texts = values.map((value, i) => {
    const label = plain[i] === null ? undefined : valueLabels.get(value);
    if (!label) return plain[i];
    const key = keyOf(label);
    if (!taken.has(key) && !declared.get(key)?.some(([other]) => other !== value && !isMissing(other))) return label;
    let text = `${label} (${plain[i]})`;
    while (declared.has(keyOf(text)) || taken.has(keyOf(text))) text += "*";
    clash ??= text;
    return text;
  });
  return { texts, clash };
}
