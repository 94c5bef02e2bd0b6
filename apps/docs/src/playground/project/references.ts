// A filter, a target, an answer to predict and a segment's marks name answers by their labels, and must follow a change.
import { segmentLabels } from "@chimap/session/internal";
import { selectNames, sum } from "@chimap/table";
import type { Project } from "../protocol.js";
import { areWholeTargets, itemOf, valueAt, withItem } from "./project.js";
import { withMarksChanged } from "./segment-names.js";

/** The labels that an answer goes by from now on: several, where a merge is undone. */
type Successors = (label: string) => string[];

/** The answers that a comma list names. A label may hold commas itself. Nothing, if the list names another. */
export function answersIn(list: string, labels: readonly string[]): string[] | undefined {
  try {
    return selectNames([...labels, "(missing)"], [list], "");
  } catch {
    return undefined;
  }
}

/** `labels` are the columns' answers before the change. */
export function withAnswersFollowed(
  project: Project,
  names: readonly string[],
  labels: readonly string[],
  successors: Successors,
): Project {
  function condition(text: string): string {
    const start = names.flatMap((name) => [`${name}=`, `${name}!=`]).find((head) => text.startsWith(head));
    const answers = start && answersIn(text.slice(start.length), labels);
    return answers && answers.length ? start + [...new Set(answers.flatMap(successors))].join() : text;
  }

  function followed(key: string, value: unknown): unknown {
    if (/(^|\.)(where|passive)$/.test(key)) return [value].flat().map(String).map(condition);
    const target = /(^|\.)positive$/.test(key) && valueAt(project, key.replace(/positive$/, "target"));
    return names.some((name) => name === target) ? successors(String(value))[0] : value;
  }

  const marked = withMarksChanged(project, (mark) =>
    names.includes(mark.variable) && mark.label !== null ? { ...mark, label: successors(mark.label)[0] } : mark,
  );
  const changed = Object.fromEntries(Object.entries(marked).map(([key, value]) => [key, followed(key, value)]));
  return names.reduce((next, name) => withTargetFollowed(next, name, successors), changed as Project);
}

/** New names for the segments that are saved as a column. */
export function withSavedNames(project: Project, names: readonly string[]): Project {
  const [column, model] = Object.entries(project.segmentColumns ?? {}).at(0) ?? [];
  const saved = (model as { names?: string[] } | undefined)?.names;
  if (!column || saved?.length !== names.length) return project;
  const [before, after] = [saved, names].map(segmentLabels);
  const renamed = withItem(project, "segmentColumns", column, { ...(model as object), names });
  return withAnswersFollowed(renamed, [column], before, (label) => [after[before.indexOf(label)] ?? label]);
}

function targetOf(project: Project, name: string): Record<string, number> | undefined {
  if (areWholeTargets(project.targets)) return undefined;
  return itemOf(project, "targets", name) as Record<string, number> | undefined;
}

const tidy = (share: number): number => Number(share.toPrecision(12));

/** What counts as no answer can have no target. The others keep their proportions, and their total. */
export function withoutShareFor(project: Project, name: string, label: string): Project {
  const given = targetOf(project, name);
  if (given?.[label] === undefined) return project;
  const others = Object.entries(given).filter(([other]) => other !== label);
  const rest = sum(others.map(([, share]) => share));
  const shares = rest ? others.map(([other, share]) => [other, tidy((share * (rest + given[label])) / rest)]) : [];
  return withItem(project, "targets", name, Object.fromEntries(shares));
}

/** Merged answers add up their shares. Nothing says how to divide a share again, so that takes the target off. */
function withTargetFollowed(project: Project, name: string, successors: Successors): Project {
  const given = targetOf(project, name);
  if (!given) return project;
  const shares = new Map<string, number>();
  for (const [label, share] of Object.entries(given)) {
    const [next, ...others] = successors(label);
    if (others.length) return withItem(project, "targets", name, undefined);
    shares.set(next, tidy((shares.get(next) ?? 0) + share));
  }
  return withItem(project, "targets", name, Object.fromEntries(shares));
}
