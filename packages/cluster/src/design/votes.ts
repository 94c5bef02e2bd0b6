import type { Source, Variable } from "@chimap/plugin";
import { option, type Note } from "@chimap/table";
import { parseAssignment } from "@chimap/table/internal";
import * as messages from "../messages/notes.js";
import * as refusals from "../messages/refusals.js";

/** A question of this many columns or fewer is never held back. */
const SHORT = 4;

/** How much each variable counts, where the most is 1. */
export function votesOf(
  source: Source,
  active: readonly Variable[],
  given: readonly string[] = [],
): { votes: number[]; notes: Note[] } {
  const votes = new Map(active.map(({ name }) => [name, 1]));
  const questions = (source.settings.questions ?? []).map(({ name, columns }) => {
    const items = columns.filter((column) => votes.has(column));
    const total = votesOfQuestion(items.length, active.length - items.length);
    for (const item of items) votes.set(item, total / items.length);
    return { name, items, total };
  });
  const automatic = new Map(votes);

  for (const text of given) {
    const { names, value } = parseAssignment(source.names, text, option("variableWeight"));
    const weight = Number(value);
    if (!(weight > 0 && Number.isFinite(weight))) throw refusals.badVariableWeight({ given: text });
    const chosen = names.filter((name) => votes.has(name));
    if (!chosen.length) throw refusals.notActive({ option: "variableWeight", given: text });
    for (const name of chosen) votes.set(name, weight);
  }

  const most = Math.max(...votes.values());
  const isHeldBack = (item: string): boolean =>
    votes.get(item) === automatic.get(item) && Number(votes.get(item)) < most;
  const notes = questions
    .filter(({ items, total }) => total < items.length && items.some(isHeldBack))
    .map(({ name, items, total }) => messages.gridHeldBack({ question: name, items: items.length, votes: total }));
  return { votes: [...votes.values()].map((vote) => vote / most), notes };
}

/** A long grid counts for at most half as much as the rest, but never for less than the root of its length. */
function votesOfQuestion(items: number, others: number): number {
  return Math.min(items, Math.max(SHORT, Math.sqrt(items), others / 2));
}
