import type { Source, Variable } from "@chimap/plugin";
import { parseNumber } from "@chimap/table";
import { groupBy } from "@chimap/table/internal";
import { recogniseScale } from "@chimap/understand";
import * as refusals from "../messages/refusals.js";
import type { SegmentSettings } from "./options.js";

/** A variable that is taken as a number. */
export interface Measure {
  /** Its place among the active variables. */
  variable: number;
  /** The number for each of its categories, or NaN for one that has none. */
  values: number[];
  /** The measures of one family are taken relative to each person's mean of them. */
  family?: string;
}

const LEAST_STEPS = 3;
/** A person's habit cannot be told from their opinions in fewer ratings. */
const LEAST_FAMILY = 3;

/** The variables whose answers are the steps of a scale. With `relative`, those on one scale are a family. */
export function findScales(source: Source, active: readonly Variable[], mode: SegmentSettings["ratings"]): Measure[] {
  const scales = active.flatMap((variable, q) => {
    const grid = source.settings.questions?.find(
      ({ type, columns }) => type !== "multi-select" && columns.includes(variable.name),
    );
    const numbersCount = grid !== undefined || mode === "ordered" || mode === "relative";
    const values = variable.recipe.cuts ? undefined : stepsOf(variable, source, numbersCount, grid !== undefined);
    const steps = variable.labels.filter((_, code) => values && !Number.isNaN(values[code]));
    if (!values || steps.length < LEAST_STEPS) return [];
    return [{ variable: q, values, family: grid?.name ?? JSON.stringify([steps[0], steps.at(-1)]) }];
  });
  const families = groupBy(scales, ({ family }) => family);
  const isRelative = (family: string): boolean =>
    mode === "relative" && Number(families.get(family)?.length) >= LEAST_FAMILY;
  if (mode === "relative" && !scales.some(({ family }) => isRelative(family)))
    throw refusals.noRatingFamily({ least: LEAST_FAMILY });
  return scales.map(({ family, ...scale }) => (isRelative(family) ? { ...scale, family } : scale));
}

/** A file also declares an order for regions and brands, so an order alone makes no scale. */
function stepsOf(variable: Variable, source: Source, numbersCount: boolean, inGrid: boolean): number[] | undefined {
  const { name, labels, ordered, declared } = variable;
  const ranksIn = (steps: readonly string[]): number[] =>
    labels.map((label) => (label !== null && steps.includes(label) ? steps.indexOf(label) : NaN));
  const scale = recogniseScale(labels);
  if (scale && ordered) return ranksIn((declared ?? scale.steps).filter((step) => scale.steps.includes(step)));
  const numbers = labels.map((label) => parseNumber(label, "."));
  const areNumbers = numbers.every((number, code) => labels[code] === null || !Number.isNaN(number));
  if (areNumbers && numbersCount) return numbers;
  const userOrdered = Object.hasOwn(source.settings.order ?? {}, name);
  return declared && (userOrdered || inGrid) ? ranksIn(declared) : undefined;
}
