import type { Source } from "@chimap/plugin";
import { option, selectNames, type Note } from "@chimap/table";
import * as messages from "../messages/mfa.js";
import { groupWords } from "../phrases.js";

export interface NamedGroup {
  name: string;
  columns: string[];
}

/** Reads NAME=COLUMNS. A name that is given twice gathers the columns of both. */
export function parseGroups(source: Source, texts: readonly string[]): NamedGroup[] {
  const groups = new Map<string, string[]>();
  const owners = new Map<string, string>();
  for (const text of texts) {
    const cut = text.indexOf("=");
    const name = text.slice(0, cut).trim();
    if (cut < 0 || !name || !text.slice(cut + 1).trim()) throw messages.badGroup({ value: text });
    for (const column of selectNames(source.names, [text.slice(cut + 1)], option("group"))) {
      const owner = owners.get(column);
      if (owner === undefined) groups.set(name, [...(groups.get(name) ?? []), column]);
      else if (owner !== name) throw messages.inTwoGroups({ column, groups: [owner, name] });
      owners.set(column, name);
    }
  }
  return [...groups].map(([name, columns]) => ({ name, columns }));
}

/** The groups that have active columns, and one more for the active columns that are in none. By default, the plan's questions. */
export function settleGroups(
  source: Source,
  active: readonly string[],
  named?: readonly NamedGroup[],
): { groups: NamedGroup[]; notes: Note[] } {
  const left = new Set(active);
  const groups = (named ?? source.settings.questions ?? [])
    .map(({ name, columns }) => ({ name, columns: columns.filter((column) => left.delete(column)) }))
    .filter(({ columns }) => columns.length);
  const notes = named
    ? []
    : [messages.questionsAsGroups({ groups: groups.map(({ name }) => name), others: left.size })];
  if (left.size) groups.push({ name: groupWords.others(), columns: [...left] });
  if (groups.length < 2) throw messages.tooFewGroups({ groups: groups.length, named: named !== undefined });
  return { groups, notes };
}
