// "Multiple Response Sets Records" in the GNU PSPP Developers Guide. A set is one line, with each text after its length:
//   $brands=C 6 Brands first second
//   $media=D1 1 5 Media radio tv        (the counted value, then the label)
//   $media=E 11 1 1 0  radio tv         (the same after a flag, with the options named by their value labels)
import type { Column, Table } from "@chimap/table";
import { answeredRows, asYesNo } from "@chimap/table/internal";
import type { Decoder } from "../binary/decoder.js";
import { byteString } from "../binary/fields.js";
import * as declarations from "../messages/declared.js";
import type { Dictionary } from "./dictionary.js";
import { nameKey, SUBTYPE } from "./extensions.js";
import type { Variable } from "./variables.js";

export type ResponseSet = NonNullable<Table["responseSets"]>[number];

/** A set that cannot be made out is passed over, as in SPSS: it is no part of the data. */
export function responseSetsOf(
  { extensions }: Dictionary,
  variables: readonly Variable[],
  names: readonly string[],
  decoder: Decoder,
): ResponseSet[] {
  const positions = new Map(
    (["name", "shortName"] as const).flatMap((field) => variables.map((one, i) => [nameKey(one[field]), i] as const)),
  );
  const records = [SUBTYPE.responseSets, SUBTYPE.newerResponseSets].flatMap((subtype) => extensions.get(subtype) ?? []);
  return records.flatMap(parseRecord).flatMap(({ name, counted, title, members }) => {
    const found = [...new Set(members.flatMap((member) => positions.get(nameKey(member)) ?? []))];
    if (found.length < 2) return [];
    const set: ResponseSet = { name: decoder.decode(name), columns: found.map((i) => names[i]) };
    if (title.length) set.title = decoder.decode(title);
    if (counted) set.counted = variables[found[0]].width ? decoder.decode(counted) : Number(byteString(counted));
    return [set];
  });
}

interface RawSet {
  name: Uint8Array;
  counted?: Uint8Array;
  title: Uint8Array;
  members: Uint8Array[];
}

function parseRecord(record: Uint8Array): RawSet[] {
  const text = byteString(record);
  const bytesOf = (part = ""): Uint8Array => Uint8Array.from(part, (letter) => letter.charCodeAt(0));
  let at = 0;
  function next(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = at;
    const match = pattern.exec(text) ?? undefined;
    at += match?.[0].length ?? 0;
    return match;
  }
  function countedText(): Uint8Array {
    const length = Number(next(/ ?(\d+) /y)?.[1] ?? 0);
    return record.subarray(at, (at += length));
  }

  const sets: RawSet[] = [];
  for (let head; (head = next(/\n*\$?([^=\n]+)=(C|D|E \d+)/y));) {
    const counted = head[2] === "C" ? undefined : countedText();
    const title = countedText();
    const members = (next(/[^\n]*/y)?.[0] ?? "").split(" ").filter(Boolean);
    sets.push({ name: bytesOf(head[1]), counted, title, members: members.map(bytesOf) });
  }
  return sets;
}

/** The table with its sets declared, and each of their options as a column of yes and no. */
export function withResponseSets(table: Table, sets: readonly ResponseSet[]): Table {
  if (!sets.length) return table;
  const byName = new Map(table.columns.map((column) => [column.name, column]));
  const taken = new Set<string>();
  /** The columns that are added, by the one that they follow. */
  const mentions = new Map<string | undefined, Column[]>();
  const notes = [...(table.notes ?? [])];
  for (const set of sets) {
    // Analysts also declare sets that overlap, for tables of their own. A column belongs to its first.
    if (set.columns.some((name) => taken.has(name))) continue;
    const members = set.columns.map((name) => byName.get(name) as Column);
    // A "top box" set counts one step of a rating grid, which is no question of ticks.
    if (set.counted !== undefined && members.some(({ labels }) => labels.filter((label) => label !== null).length > 2))
      continue;
    for (const name of set.columns) taken.add(name);
    notes.push(declarations.responseSet({ name: set.title ?? set.name, columns: set.columns }));
    const answered = answeredRows(members, table.rowCount);
    if (set.counted !== undefined) for (const member of members) byName.set(member.name, asBox(member, set, answered));
    else
      mentions.set(
        set.columns.at(-1),
        mentionBoxes(members, set, answered).filter(({ name }) => !byName.has(name)),
      );
  }
  const columns = [...byName.values()].flatMap((column) => [column, ...(mentions.get(column.name) ?? [])]);
  return { ...table, columns, responseSets: [...sets], notes };
}

function asBox(column: Column, set: ResponseSet, answered: Uint8Array): Column {
  const { values, codes, valueLabels } = column.stored as NonNullable<Column["stored"]>;
  const counted = set.counted as number | string;
  const firstTicked = codes.indexOf(values.indexOf(counted));
  const tick = column.labels[column.codes[firstTicked]] ?? valueLabels.get(counted) ?? String(counted);
  return asYesNo(column, { tick, question: set.columns, stem: set.title ?? set.name, declared: true }, answered);
}

/** A set with more options than this is text that was never coded. */
const MOST_OPTIONS = 200;

/** A category set has a column for each mention. These say of each answer whether any mention was that one. */
function mentionBoxes(members: readonly Column[], set: ResponseSet, answered: Uint8Array): Column[] {
  const fullestFirst = members.toSorted((a, b) => b.labels.length - a.labels.length);
  const options = [...new Set(fullestFirst.flatMap(({ labels }) => labels))].filter((label) => label !== null);
  if (options.length > MOST_OPTIONS) return [];
  const box = { question: set.columns, stem: set.title ?? set.name, declared: true };
  const labels = answered.includes(0) ? ["no", "yes", null] : ["no", "yes"];
  return options.map((option) => {
    const codes = answered.map((any) => (any ? 0 : 2));
    for (const member of members) {
      const wanted = member.labels.indexOf(option);
      for (let row = 0; row < codes.length; row++) if (member.codes[row] === wanted) codes[row] = 1;
    }
    // It stands for no column of the file.
    return { name: `${set.name}: ${option}`, title: option, labels, codes, box, members: [] };
  });
}
