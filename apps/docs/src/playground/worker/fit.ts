import { sourceOptions } from "@chimap/plugin/internal";
import { checkConfig, optionsOfConfig } from "@chimap/session/internal";
import type { InspectResult } from "@chimap/survey";
import { isInputError, listOf, quote, quoteAll, selectNames } from "@chimap/table";
import type { OptionDeclarations, Source } from "@chimap/plugin";
import { labelOf, picksColumns } from "../form/labels.js";
import { entriesOf, type Entry } from "../project/codebook.js";
import { areWholeTargets, withItem, withValue } from "../project/project.js";
import { namesOf, unmarkedNames, withMarksChanged } from "../project/segment-names.js";
import type { Fit, Project, Work } from "../protocol.js";
import { optionsFor, type Bench } from "./bench.js";
import { withKnownAnswers } from "./fit-answers.js";
import { menu } from "./menu.js";
import { analysisNamed, host } from "./session.js";
import { resultOf } from "./show.js";

/** Checks a saved project against the open file, such as the next wave's, and takes out what no longer matches. */
export async function fitWork(
  benchFor: (work: Work) => Promise<Bench>,
  work: Work,
  renamed?: Record<string, string>,
): Promise<Fit> {
  const bench = await benchFor(work).catch((error: unknown) => {
    if (!isInputError(error) || !work.project.segmentColumns) throw error;
  });
  if (bench) return fitProject(bench, renamed);
  const fit = await fitWork(
    benchFor,
    { ...work, project: withValue(work.project, "segmentColumns", undefined) },
    renamed,
  );
  const loss = "The saved segments do not fit this file, so they are off. Save them again under Explore.";
  return { ...fit, mismatches: [loss, ...fit.mismatches] };
}

async function fitProject(bench: Bench, renamed: Record<string, string> = {}): Promise<Fit> {
  const { study } = bench;
  const saved = optionsOfConfig(host, bench.project);
  checkConfig(host, saved);
  const project = Object.entries(renamed).reduce((changed, [from, to]) => withColumnRenamed(changed, from, to), saved);
  const asRead = await study.source();
  const split = [project.split ?? []].flat().filter((name) => selects(asRead.names, String(name)));
  const reading = { recode: presentIn(asRead, project.recode), split, unweighted: true };
  const source = await study.source(reading);
  const inspected = await study.run("inspect", { tables: ["columns", "answers"] }).catch(() => undefined);
  const { columns = [], answers = [] } = (inspected as InspectResult | undefined)?.tables ?? {};
  // The plan makes columns of its own, from lists and from answers that are spread over several. An option may
  // also name a whole question.
  const planned = columns.flatMap(({ name, question }) => [name, question ?? name]);
  const names = [...new Set([...asRead.names, ...source.names, ...planned])];
  const mismatches: string[] = [];
  const ofAnswers = new Set<string>();
  const losses = new Map<string, Set<string>>();
  const lacks = (column: string, loss: string): false => {
    losses.set(column, (losses.get(column) ?? new Set<string>()).add(loss));
    return false;
  };

  async function fitted(key: string, value: unknown): Promise<unknown> {
    const declaration = declarationOf(key);
    if (key === "codebook") return { columns: await fittedEntries() };
    if (key === "where") {
      const hasColumn = (condition: string): boolean =>
        names.some((name) => condition.startsWith(name)) || lacks(condition.split(/!?=/)[0], "the filter on it is off");
      const conditions = [value].flat().map(String).filter(hasColumn);
      const bin = await fitted("bin", project.bin ?? []);
      return fittedConditions((where) => study.source({ ...reading, bin, where }), conditions, mismatches);
    }
    if (key === "targets" && !areWholeTargets(value)) return fittedItems(value, "the sample is not weighted by it");
    if (key === "bin")
      return [value].flat().filter((rule) => {
        const column = String(rule).slice(0, String(rule).lastIndexOf("="));
        return selects(names, column) || lacks(column, "its ranges are unused");
      });
    if (key !== "targets" && BY_COLUMN.includes(key)) return fittedItems(value, "your changes to it are unused");
    if (!declaration || !picksColumns(declaration)) return value;
    const loss = `it is no longer under “${labelOf(key)}”`;
    const kept = [value].flat().filter((pattern) => selects(names, String(pattern)) || lacks(String(pattern), loss));
    if (!kept.length) return undefined;
    return Array.isArray(value) ? kept : kept[0];
  }

  function fittedItems(byColumn: unknown, loss: string): object | undefined {
    const items = Object.entries(byColumn as object).filter(([name]) => names.includes(name) || lacks(name, loss));
    return items.length ? Object.fromEntries(items) : undefined;
  }

  async function fittedEntries(): Promise<Entry[]> {
    const kept: Entry[] = [];
    for (const entry of entriesOf(project))
      if (names.includes(entry.name) || lacks(entry.name, "your changes to it are unused"))
        kept.push(await withKnownAnswers(source, entry, answers, (text) => ofAnswers.add(text)));
    return kept;
  }

  const entries: [string, unknown][] = [];
  for (const [key, value] of Object.entries(project)) entries.push([key, await fitted(key, value)]);
  const isSet = ([key, value]: [string, unknown]): boolean =>
    value !== undefined && (key !== "codebook" || entriesOf({ codebook: value }).length > 0);
  const kept = await withReachableTargets(bench, Object.fromEntries(entries.filter(isSet)), mismatches);
  const ofColumns = [...losses].map(([name, own]) => `The file has no column ${quote(name)}, so ${listOf([...own])}.`);
  return {
    project: kept,
    // A lost filter or weight changes every number, and so comes first.
    mismatches: [...mismatches, ...ofColumns, ...ofAnswers, ...(await doubtsOfNames({ ...bench, project: kept }))],
    lost: [...losses.keys()],
  };
}

async function doubtsOfNames(bench: Bench): Promise<string[]> {
  const doubts: string[] = [];
  for (const { name: view } of menu.offers.filter(
    ({ name, groups }) => groups && namesOf(bench.project, name).length,
  )) {
    // A view tells of its own fault.
    const result = await resultOf(bench, view).catch(() => undefined);
    doubts.push(...(result?.notes ?? []).flatMap(({ code, message }) => (code === "name-dropped" ? message : [])));
    const unmarked = unmarkedNames(bench.project, view);
    if (unmarked.length)
      doubts.push(`The project gives ${quoteAll(unmarked)} by number alone. Check that under Explore.`);
  }
  return [...new Set(doubts)];
}

/** The options that hold something for each of some columns. */
const BY_COLUMN = ["recode", "order", "labels", "targets"];

function withColumnRenamed(project: Project, from: string, to: string): Project {
  const named = (name: unknown): unknown => (name === from ? to : name);
  const assigned = (text: string): string =>
    text.startsWith(`${from}=`) || text.startsWith(`${from}!=`) ? to + text.slice(from.length) : text;

  function renamed(key: string, value: unknown): unknown {
    const declaration = declarationOf(key);
    if (key === "codebook") return { columns: entriesOf(project).map((one) => ({ ...one, name: named(one.name) })) };
    if (BY_COLUMN.includes(key) && !areWholeTargets(value))
      return Object.fromEntries(Object.entries(value as object).map(([name, own]) => [named(name), own]));
    if (declaration?.type === "assignments") return [value].flat().map(String).map(assigned);
    if (!declaration || !picksColumns(declaration)) return value;
    return Array.isArray(value) ? value.map(named) : named(value);
  }
  const marked = withMarksChanged(project, (mark) => ({ ...mark, variable: named(mark.variable) as string }));
  return Object.fromEntries(Object.entries(marked).map(([key, value]) => [key, renamed(key, value)]));
}

/** A target that names a lost answer would stop every analysis. */
async function withReachableTargets({ study }: Bench, project: Project, mismatches: string[]): Promise<Project> {
  const runs = (name: string, targets?: unknown): Promise<boolean> =>
    study.run(name, optionsFor(name, project, { targets, where: undefined, trim: undefined })).then(
      () => true,
      () => false,
    );
  // A file that fails without the targets, as one with an open question does, says nothing about them.
  if (!project.targets || (await runs("weight", project.targets)) || !(await runs("inspect"))) return project;
  const advice = "Set the weights again under Questions.";
  if (areWholeTargets(project.targets)) {
    mismatches.push(`The targets do not fit this file's answers, so they are off. ${advice}`);
    return withValue(project, "targets", undefined);
  }
  let kept = project;
  for (const [name, shares] of Object.entries(project.targets))
    if (!(await runs("weight", { [name]: shares }))) {
      mismatches.push(`The target for ${quote(name)} does not fit this file's answers, so it is off. ${advice}`);
      kept = withItem(kept, "targets", name, undefined);
    }
  return kept;
}

function declarationOf(key: string): OptionDeclarations[string] | undefined {
  const [scope, own] = key.split(".");
  if (own !== undefined) return analysisNamed(scope).options[own];
  return { ...analysisNamed("report").options, ...(sourceOptions as OptionDeclarations) }[key];
}

function presentIn({ names }: Source, byColumn: unknown): object {
  return Object.fromEntries(Object.entries(byColumn ?? {}).filter(([name]) => names.includes(name)));
}

function selects(names: readonly string[], pattern: string): boolean {
  try {
    return selectNames(names, [pattern], "").length > 0;
  } catch {
    return false;
  }
}

async function fittedConditions(
  openUnder: (where: string[]) => Promise<Source>,
  conditions: string[],
  mismatches: string[],
): Promise<string[] | undefined> {
  const kept: string[] = [];
  for (const condition of conditions)
    try {
      await openUnder([condition]);
      kept.push(condition);
    } catch (error) {
      if (!isInputError(error)) throw error;
      mismatches.push(`The filter ${quote(condition)} names what this file does not have, so it is off.`);
    }
  return kept.length ? kept : undefined;
}
