import {
  mapGroupedSums,
  type GroupedSums,
  type RakedMargin,
  type Raking,
  type Source,
  type Steps,
} from "@chimap/source";
import { parseNumber, sum, type Note } from "@chimap/table";
import { tally } from "@chimap/table/internal";
import * as messages from "../messages/raking.js";
import { fitRaking } from "./fit.js";
import { matchMargin, place, type Margin, type Placed } from "./margins.js";
import { readTargets } from "./targets.js";

/** The shares are of the cases whose answer has a target, within a wave if there are any. */
export type MarginShare = { variable: string; label: string; before: number; target: number; after: number };

export interface Raked {
  raking: Raking;
  margins: MarginShare[];
  effectiveSize: number;
  cases: number;
  lowest: number;
  highest: number;
  /** Cases whose weight is at a bound. */
  trimmed: number;
  rounds: number;
  notes: Note[];
}

interface RakingRequest {
  targets: object;
  trim?: readonly string[];
  /** The targets hold within each category of this column. */
  wave?: string;
}

/** A weight over this many times the mean is worth a warning. */
const HEAVY = 5;

/** Finds weights that give a source's rows the shares of the targets. It reads only sums by pattern of answers. */
export function* rake(source: Source, { targets, trim, wave }: RakingRequest): Steps<Raked> {
  const bounds = trim && boundsOf(trim);
  const given: Margin[] = [];
  for (const margin of readTargets(targets)) given.push(yield* matchMargin(source, margin, wave));
  const names = [...new Set(given.flatMap(({ variables }) => variables.map(({ name }) => name)))];
  // Bounds, and the range of the weights, are about single cases, so different base weights stay apart.
  const keys = [...names, { caseWeight: true } as const];
  const [sums] = yield* mapGroupedSums(source, { sets: [keys] }, (own) => own);
  const cases = sum(sums.cases);
  const scale = cases / sum(sums.weights);
  const base = sums.weights.map((weight, group) => (weight * scale) / sums.cases[group]);
  const margins = given.map((margin) => place(margin, sums, names));
  const fit = fitRaking({ cases: sums.cases, base, margins, bounds });
  const shares = margins.flatMap((margin, m) => sharesOf(margin, fit.reached[m]));
  if (!fit.converged) {
    const gap = ({ target, after }: MarginShare): number => Math.abs(after - target);
    const { variable, label, target, after } = shares.reduce((a, b) => (gap(b) > gap(a) ? b : a));
    throw messages.notMet({ variable, label, target, reached: after, trimmed: bounds !== undefined });
  }

  const rest = fit.factors.reduce((product, factors) => product * factors[factors.length - 1], 1);
  const sumOver = (term: (weight: number) => number): number =>
    sum(fit.weights.map((weight, group) => term(weight) * sums.cases[group]));
  const highest = fit.weights.reduce((a, b) => Math.max(a, b));
  return {
    raking: { margins: margins.map((margin, m) => asData(margin, fit.factors[m])), scale: scale * rest, bounds },
    margins: shares,
    cases,
    effectiveSize: cases ** 2 / sumOver((weight) => weight ** 2),
    lowest: fit.weights.reduce((a, b) => Math.min(a, b)),
    highest,
    trimmed: sumOver((weight) => Number(bounds?.includes(weight) ?? false)),
    rounds: fit.rounds,
    notes: [
      ...margins.flatMap((margin) => keptShareNotes(margin, sums)),
      ...(highest > HEAVY ? [messages.heavyWeights({ highest })] : []),
    ],
  };
}

function boundsOf(trim: readonly string[]): [number, number] {
  const [low, high] = trim.map((text) => parseNumber(text, "."));
  if (trim.length !== 2 || !(low >= 0 && low < 1 && high > 1)) throw messages.badTrim({ trim: trim.join(",") });
  return [low, high];
}

function sharesOf({ name, targets, before, shares }: Placed, after: Float64Array): MarginShare[] {
  return targets.map(({ label, layer }, cell) => {
    const targeted = sum(shares.filter((_, other) => targets[other]?.layer === layer));
    return {
      variable: name,
      label,
      before: before[cell] / targeted,
      target: shares[cell] / targeted,
      after: after[cell] / targeted,
    };
  });
}

function keptShareNotes({ name, cellOf, targets }: Placed, { cases }: GroupedSums): Note[] {
  const without = tally(cellOf, targets.length + 1, cases)[targets.length];
  return without ? [messages.keptShare({ variable: name, cases: without })] : [];
}

/** The factors are taken relative to that of the cases with no target, which thereby is 1. */
function asData({ variables, targets }: Margin, fitted: Float64Array): RakedMargin {
  const used = variables.map((_, v) => [...new Set(targets.map(({ codes }) => codes[v]))]);
  const factors = Array<number>(used.reduce((product, { length }) => product * length, 1)).fill(1);
  for (const [cell, { codes }] of targets.entries()) {
    const position = codes.reduce((before, code, v) => before * used[v].length + used[v].indexOf(code), 0);
    factors[position] = fitted[cell] / fitted[targets.length];
  }
  return {
    variables: variables.map(({ recipe, labels }, v) => ({ recipe, labels: used[v].map((code) => labels[code]) })),
    factors,
  };
}
