// Which columns were asked together, from their names, their places and their answers.
import type { Variable } from "@chimap/plugin";
import { groupBy } from "@chimap/table/internal";
import { nameOfRun, nonAnswerOf, recogniseScale, stemOf, yesOrNo, type Stem } from "@chimap/understand";
import { answersOf } from "../plan/column.js";

export interface Group {
  name: string;
  members: Variable[];
  /** Each member's own part of the question, where the file words it. */
  items: (string | undefined)[];
}

export function groupColumns(variables: readonly Variable[]): Group[] {
  const known = groupBy(variables, ({ recipe }) => (recipe.split ? recipe.column : recipe.box?.question[0]));
  const rest = known.get(undefined) ?? [];
  known.delete(undefined);
  const stemmed = byStem(rest);
  const taken = new Set(stemmed.flatMap(({ members }) => members));
  const alone = new Set(rest.filter((variable) => !taken.has(variable)));
  return [...[...known.values()].map(knownGroup), ...stemmed, ...byPlace(variables, alone)];
}

/** The options of a list, or tick boxes that were read as a set. */
function knownGroup(members: Variable[]): Group {
  const { recipe, title } = members[0];
  if (recipe.split) {
    const name = title?.slice(0, -recipe.split.option.length - 2).replace(/ - Selected Choice$/, "") ?? recipe.column;
    return { name, members, items: members.map((member) => member.recipe.split?.option) };
  }
  const name = recipe.box?.stem ?? stemOf(members[0])?.key ?? nameOfRun(members);
  return { name, members, items: members.map((member) => itemOf(member, name)) };
}

function itemOf(variable: Variable, question: string): string {
  const stem = stemOf(variable);
  if (stem?.text === question) return stem.item ?? variable.name;
  const text = variable.title ?? variable.name;
  return text.startsWith(question) && question.includes(" ")
    ? text.slice(question.length).replace(/^[\s:/[-]+|\]$/g, "")
    : text;
}

function byStem(variables: readonly Variable[]): Group[] {
  const stems = new Map(variables.map((variable) => [variable, stemOf(variable) as Stem]));
  const stem = (variable: Variable): Stem => stems.get(variable) as Stem;
  return [...groupBy(variables, (variable) => stem(variable)?.key)].flatMap(([key, all]) => {
    if (key === undefined) return [];
    const families = familiesOf(all).flatMap((family) => {
      const finer = [...groupBy(family, (variable) => stem(variable).finerKey).values()];
      return finer.every(({ length }) => length > 2) ? finer : [family];
    });
    // Two names that differ in one digit are as often a column and its recode.
    const isPair = (members: Variable[]): boolean =>
      members.length === 2 && members.every(({ name }) => /^\d$/.test(name.slice(key.length)));
    const kept = families.filter((members) => members.length > 1 && !isPair(members));
    return kept.map((members, i) => {
      const { text, finerKey } = stem(members[0]);
      const isWorded = text !== undefined && members.every((member) => stem(member).text === text);
      const own = members.every((member) => stem(member).finerKey === finerKey) ? finerKey : undefined;
      const name = isWorded ? text : key;
      const items = members.map((member) => (isWorded ? stem(member).item : member.title));
      // A grid of two levels asks two things of each item.
      return { name: kept.length > 1 ? (own ?? `${name} (${i + 1})`) : name, members, items };
    });
  });
}

function keysOf(variable: Variable): string[] {
  const answers = answersOf(variable).filter((label) => !nonAnswerOf(label));
  // A box that nobody ticked, or everybody, has the answers of its neighbours all the same.
  if (answers.length && answers.every((label) => /^[01](?:\.0)?$/.test(label))) return ["0", "1"];
  if (answers.length && answers.every((label) => yesOrNo(label) !== undefined)) return ["yes", "no"];
  return answers.map((label) => label.toLowerCase());
}

/** Sets of columns whose answers are mostly the same. */
function familiesOf(variables: readonly Variable[]): Variable[][] {
  const families: { keys: Set<string>; members: Variable[] }[] = [];
  // The fullest column founds a family, since an item may lack the answers that nobody gave it.
  for (const variable of variables.toSorted((a, b) => b.labels.length - a.labels.length)) {
    const keys = keysOf(variable);
    const family = families.find((one) => keys.filter((key) => one.keys.has(key)).length > 0.6 * keys.length);
    if (family) family.members.push(variable);
    else families.push({ keys: new Set(keys), members: [variable] });
  }
  return families
    .map(({ members }) => variables.filter((variable) => members.includes(variable)))
    .sort((a, b) => variables.indexOf(a[0]) - variables.indexOf(b[0]));
}

/** Some tools head a grid's columns with the items alone. Then they are neighbours on one scale of words. */
function byPlace(variables: readonly Variable[], alone: ReadonlySet<Variable>): Group[] {
  const runs: Variable[][] = [[]];
  for (const variable of variables) {
    const run = runs[runs.length - 1];
    const isItem =
      alone.has(variable) &&
      !/[?¿]/.test(variable.title ?? variable.name) &&
      recogniseScale(variable.labels)?.kind === "rating";
    if (isItem && (!run.length || familiesOf([run[0], variable]).length === 1)) run.push(variable);
    else runs.push(isItem ? [variable] : []);
  }
  return runs
    .filter(({ length }) => length >= 3)
    .map((members) => ({ name: nameOfRun(members), members, items: members.map(({ name, title }) => title ?? name) }));
}
