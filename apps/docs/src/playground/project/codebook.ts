import type { Project } from "../protocol.js";
import { itemOf, withItem, withValue } from "./project.js";

/** What was changed about one column. All else is decided as usual. */
export type Entry = { name: string } & Record<string, unknown>;

/** A codebook is its `columns`, or a whole result of `inspect`. */
export function entriesOf({ codebook }: Project): Entry[] {
  const { columns, tables } = (codebook ?? {}) as { columns?: Entry[]; tables?: { columns?: Entry[] } };
  return tables?.columns ?? columns ?? [];
}

function withEntries(project: Project, entries: readonly Entry[]): Project {
  const changed = entries.filter((entry) => Object.keys(entry).length > 1);
  return withValue(project, "codebook", changed.length ? { columns: changed } : undefined);
}

/** A field that is set to `undefined` goes back to what was understood. */
export function withColumns(project: Project, names: readonly string[], changes: Record<string, unknown>): Project {
  const entries = new Map(entriesOf(project).map((entry) => [entry.name, entry]));
  for (const name of names) {
    const fields = Object.entries({ ...entries.get(name), name, ...changes });
    entries.set(name, Object.fromEntries(fields.filter(([, value]) => value !== undefined)) as Entry);
  }
  return withEntries(project, [...entries.values()]);
}

export function isChanged(project: Project, name: string): boolean {
  const hasEntry = entriesOf(project).some((entry) => entry.name === name);
  return hasEntry || itemOf(project, "recode", name) !== undefined || cutsOf(project, name) !== undefined;
}

export function withoutChanges(project: Project, names: readonly string[]): Project {
  const kept = entriesOf(project).filter(({ name }) => !names.includes(name));
  return names.reduce(
    (left, name) => withCuts(withItem(left, "recode", name, undefined), name, []),
    withEntries(project, kept),
  );
}

const binsOf = ({ bin }: Project): string[] => [bin ?? []].flat().map(String);

/** The rule that cuts a column of numbers into ranges, if it has one. */
export function cutsOf(project: Project, name: string): string | undefined {
  return binsOf(project)
    .find((rule) => rule.startsWith(`${name}=`))
    ?.slice(`${name}=`.length);
}

/** The last comma keeps a single cut from being read as a number of groups. A filter on the old ranges goes with them. */
export function withCuts(project: Project, name: string, cuts: readonly number[]): Project {
  const others = binsOf(project).filter((rule) => !rule.startsWith(`${name}=`));
  const rule = cuts.length ? `${cuts.join()},` : undefined;
  if (rule === cutsOf(project, name)) return project;
  const where = [project.where ?? []].flat().filter((condition) => !String(condition).startsWith(`${name}=`));
  return withValue(withValue(project, "where", where), "bin", rule ? [...others, `${name}=${rule}`] : others);
}

/** The answers of the file that now go by a label. */
export function mergedInto(project: Project, name: string, label: string): string[] {
  const recodes = Object.entries(itemOf(project, "recode", name) ?? {});
  return recodes.filter(([, to]) => to === label).map(([from]) => from);
}

/** Gives an answer a new label. If another answer has that label, the two become one. */
export function withRelabelled(project: Project, names: readonly string[], from: string, to: string): Project {
  return names.reduce((changed, name) => {
    const earlier = Object.entries(itemOf(changed, "recode", name) ?? {});
    const recodes = new Map(earlier.map(([old, label]) => [old, label === from ? to : label]));
    if (!recodes.has(from)) recodes.set(from, to);
    const recode = Object.fromEntries([...recodes].filter(([old, label]) => old !== label));
    const entry = entriesOf(changed).find((candidate) => candidate.name === name);
    const lists = ["order", "declined", "unsure"].flatMap((field) => {
      const labels = entry?.[field];
      if (!Array.isArray(labels)) return [];
      // An answer that joins another takes that one's place, and its meaning.
      const joins = [entry?.order].flat().includes(to);
      return [[field, labels.flatMap((label) => (label !== from ? [label] : joins ? [] : [to]))]];
    });
    return withColumns(withItem(changed, "recode", name, recode), [name], Object.fromEntries(lists));
  }, project);
}
