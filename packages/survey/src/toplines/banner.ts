import { refuseIdentifier, wait, type Source, type Steps } from "@chimap/plugin";
import { sideNamed, singleSide, UNANSWERED, type Side, type Waves } from "@chimap/plugin/internal";
import { mapGroupedSums } from "@chimap/source";
import { labelText, option, selectNames, type Label, type Note } from "@chimap/table";
import * as messages from "../messages/toplines.js";
import type { SurveyColumn } from "../plan/column.js";
import { bandsOf, withBands } from "./bands.js";

/** Columns that are compared with each other: the answers of one variable, the boxes of a multi-select, or a nest of those. */
export interface Banner {
  name: string;
  groups: Label[];
  /** What its groups are made from. */
  variables: string[];
  /** A case can be in several groups. */
  overlapping: boolean;
  /** The groups of a case with these categories. Nothing, for one that did not answer. */
  groupsOf(codes: readonly number[]): number[] | undefined;
}

export interface CountedBanner extends Banner {
  /** Each group's cases and weight. */
  cases: number[];
  weights: number[];
}

export const MOST_GROUPS = 200;
const NESTING = ">";

/**
 * The banners that the patterns name, in their order, and the source that has their variables. `derived` are the
 * codebook's own variables.
 */
export function* readBanners(
  input: Source,
  patterns: readonly string[],
  { derived, columns }: { derived: readonly Banner[]; columns: readonly SurveyColumn[] },
): Steps<{ banners: Banner[]; source: Source; notes: Note[] }> {
  const multiSelects = (input.settings.questions ?? []).filter(({ ticks }) => ticks);
  const names = [...input.names, ...[...multiSelects, ...derived].map(({ name }) => name)];
  const levelsOf = (pattern: string): string[] => (names.includes(pattern) ? [pattern] : pattern.split(NESTING));
  const all = selectNames(names, patterns.flatMap(levelsOf), option("by"));
  const numbers = columns.filter(({ name, variable }) => variable.kind === "number" && all.includes(name));
  const { source, notes } = yield* withBands(input, numbers);

  const sideOf = (name: string): Steps<Side> =>
    numbers.some((number) => number.name === name) ? bandsOf(source, name) : sideNamed(input, name, option("by"));

  /** Several boxes of one question stand for a multi-select. One alone is a yes and a no. */
  function* named(pattern: string): Steps<Banner[]> {
    const selected = selectNames(names, [pattern], option("by"));
    const questionOf = (name: string): string | undefined =>
      multiSelects.find(
        ({ columns }) => columns.includes(name) && columns.filter((box) => selected.includes(box)).length > 1,
      )?.name;
    const banners: Banner[] = [];
    for (const name of new Set(selected.map((own) => questionOf(own) ?? own)))
      banners.push(derived.find((one) => one.name === name) ?? bannerOf(yield* sideOf(name), selected));
    return banners;
  }

  const banners: Banner[] = [];
  for (const pattern of patterns) {
    const levels = levelsOf(pattern);
    const listed = yield* named(levels[0]);
    // In "a,b>c,d", the nest is of b and c.
    for (const level of levels.slice(1)) {
      const [inner, ...later] = yield* named(level);
      const outer = listed.pop();
      if (!inner || !outer) throw messages.badNest({ pattern });
      listed.push(nest(outer, inner), ...later);
    }
    banners.push(...listed);
  }
  const distinct = banners.filter(({ name }, b) => banners.findIndex((other) => other.name === name) === b);
  return { banners: distinct, source, notes };
}

/** Of a multi-select, only the `selected` boxes make groups, if any is selected. */
function bannerOf({ name, labels, multiple, parts }: Side, selected: readonly string[] = []): Banner {
  for (const { variable } of parts) refuseIdentifier(variable);
  const chosen = [...parts.keys()].filter((k) => multiple && selected.includes(parts[k].variable.name));
  const shown = chosen.length ? chosen : [...labels.keys()];
  return {
    name,
    groups: shown.map((place) => labels[place]),
    variables: parts.map(({ variable }) => variable.name),
    overlapping: multiple,
    groupsOf(codes) {
      const places = parts.map((part, k) => part.places[codes[k]]);
      if (places.every((place) => place === UNANSWERED)) return undefined;
      return places.map((place) => shown.indexOf(place)).filter((group) => group >= 0);
    },
  };
}

export function waveBanner({ variable, order }: Waves): Banner {
  const banner = bannerOf(singleSide({ ...variable, kind: "categorical" }));
  return withGroups(banner, order);
}

function nest(outer: Banner, inner: Banner): Banner {
  const name = `${outer.name} ${NESTING} ${inner.name}`;
  if (outer.groups.length * inner.groups.length > MOST_GROUPS) throw messages.tooLarge({ groups: MOST_GROUPS });
  return {
    name,
    groups: outer.groups.flatMap((a) => inner.groups.map((b) => `${labelText(a)} ${NESTING} ${labelText(b)}`)),
    variables: [...outer.variables, ...inner.variables],
    overlapping: outer.overlapping || inner.overlapping,
    groupsOf(codes) {
      const within = inner.groupsOf(codes.slice(outer.variables.length));
      return within && outer.groupsOf(codes)?.flatMap((a) => within.map((b) => a * inner.groups.length + b));
    },
  };
}

/** The banner with only these of its groups, in this order. */
function withGroups(banner: Banner, kept: readonly number[]): Banner {
  const places = banner.groups.map((_, group) => kept.indexOf(group));
  return {
    ...banner,
    groups: kept.map((group) => banner.groups[group]),
    groupsOf: (codes) => banner.groupsOf(codes)?.map((group) => places[group]),
  };
}

/** Counts the groups, and leaves out those that nobody is in. */
export function* countBanners(source: Source, banners: readonly Banner[]): Steps<CountedBanner[]> {
  const counted: CountedBanner[] = [];
  for (const banner of banners) {
    const [cases, weights] = [0, 1].map(() => banner.groups.map(() => 0));
    const add = (codes: number[], count: number, weight: number): void => {
      for (const group of banner.groupsOf(codes) ?? []) {
        cases[group] += count;
        weights[group] += weight;
      }
    };
    if (banner.variables.length === 1) {
      const [variable] = yield* wait(source.variables(banner.variables));
      variable.counts.forEach((count, code) => add([code], count, variable.weights[code]));
    } else {
      const [sums] = yield* mapGroupedSums(source, { sets: [banner.variables] }, (own) => own);
      sums.cases.forEach((count, row) =>
        add(
          sums.keys.map((key) => key[row]),
          count,
          sums.weights[row],
        ),
      );
    }
    const filled = [...cases.keys()].filter((group) => cases[group] > 0);
    counted.push({
      ...withGroups(banner, filled),
      cases: filled.map((g) => cases[g]),
      weights: filled.map((g) => weights[g]),
    });
  }
  return counted;
}

/** A, B, ..., Z, AA, for a column counted from 0. */
export function letterOf(column: number): string {
  const last = String.fromCharCode(65 + (column % 26));
  return column < 26 ? last : letterOf(Math.floor(column / 26) - 1) + last;
}
