import {
  labelKey,
  quote,
  range,
  sortLabels,
  sum,
  unknownName,
  type ColumnLabels,
  type Decision,
  type Label,
  type Note,
} from "@chimap/table";
import {
  allocateColumns,
  createLabelIndex,
  isDecision,
  decimalMarkOf,
  orderOfLabels,
  takeRows,
  type LabelIndex,
  type NumberHints,
} from "@chimap/table/internal";
import type { CleanOptions, ColumnKind } from "@chimap/understand";
import * as messages from "../messages/prepare.js";
import { binLabels, quantileCuts, type BinRule } from "./bins.js";
import type { Guesses } from "./guesses.js";
import { compileRecipe, numberToBin, type Recipe } from "./recipe.js";

/** A column's labels with their frequencies. Preparation needs no more, so it never touches the rows. */
export interface Levels extends ColumnLabels {
  /** Cases for each label. */
  counts: Float64Array;
  /** The sum of weights for each label. */
  weights: Float64Array;
  /** Whether another column of the input has NA for a missing answer. */
  usesNaElsewhere?: CleanOptions["usesNaElsewhere"];
}

/** A prepared column: its categories in order, each with at least one case, and missing answers last. */
export interface Variable extends Levels {
  kind: ColumnKind;
  recipe: Recipe;
  /** The order that the file declares, with any answers that nobody gave. */
  declared?: string[];
  /** Where its answers have an order of size: those that do, from lowest to highest. */
  steps?: string[];
  /** What was decided about its labels, and what is still open. */
  decisions?: Decision[];
}

/** What the user asked to have done to one column. */
export interface VariablePlan extends CleanOptions, NumberHints {
  /** The variable's name, where it is not the column's. */
  name?: string;
  split?: Recipe["split"];
  recode?: [from: string, to: Label][];
  /** Labels that this column has for no answer, besides the usual ones. */
  skipped?: readonly string[];
  others?: Recipe["others"];
  bin?: BinRule;
  /** Categories under this share are merged. */
  lump?: number;
  /** These labels come first, in this order. */
  order?: readonly string[];
  kind?: ColumnKind;
}

export interface Prepared {
  variable: Variable;
  /** The variable's code for each of the column's codes. */
  codeMap: Uint32Array;
  notes: Note[];
}

export function prepareVariable(levels: Levels, plan: VariablePlan, guesses: Guesses): Prepared {
  const name = plan.name ?? levels.name;
  const cleaning = { ...plan, usesNaElsewhere: levels.usesNaElsewhere };
  const { match, missing, cleaned, notes } = guesses.cleanLabels(levels.name, levels.labels, levels.counts, cleaning);
  const recipe: Recipe = { name, column: levels.name, match, missing: [...missing, ...(plan.skipped ?? [])] };
  let labels = cleaned.map((label, i) => (levels.counts[i] > 0 ? label : null));
  let declared: readonly Label[] | undefined = levels.ordered && !plan.split ? cleaned : undefined;

  if (levels.box) recipe.box = levels.box;
  if (levels.spread) recipe.spread = levels.spread;
  if (plan.others) recipe.others = plan.others;
  if (plan.split) recipe.split = plan.split;
  if (plan.recode) {
    recipe.recode = plan.recode;
    if (!plan.split) notes.push(...idleRecodeNotes(recipe, cleaned));
  }
  if (plan.split || plan.recode || plan.others || plan.skipped) {
    const relabel = compileRecipe(recipe, ".");
    labels = labels.map(relabel);
    declared = declared?.map(relabel);
  }
  if (plan.bin) {
    // Words that were typed in place of an amount belong to no band.
    labels = labels.map((label) => (label === plan.others?.into ? null : label));
    const decimal = decimalMarkOf(labels, plan, levels.name);
    if (labels.some((label) => label !== null && /[.,]/.test(label))) recipe.decimal = decimal;
    const answered = [...labels.keys()].filter((i) => labels[i] !== null);
    const values = answered.map((i) => numberToBin(labels[i] as string, decimal, levels.name));
    const weights = answered.map((i) => levels.weights[i]);
    recipe.cuts = "cuts" in plan.bin ? plan.bin.cuts : quantileCuts(values, weights, plan.bin.groups);
    labels = labels.map(compileRecipe({ name, column: name, match, missing: [], cuts: recipe.cuts }, decimal));
    declared = binLabels(recipe.cuts);
    if ("groups" in plan.bin) notes.push(messages.binned({ column: name, cuts: recipe.cuts, groups: plan.bin.groups }));
  }

  let grouped = groupLevels(levels, labels);
  // A filter may leave nothing that varies, whatever was settled.
  const settled = grouped.labels.length > 1 ? plan.kind : undefined;
  const kind = settled ?? guesses.kindOf(name, grouped.labels, grouped.counts, levels.level);
  const lump = plan.lump && kind === "categorical" && !plan.bin ? rareCategories(grouped, plan.lump) : undefined;
  if (lump) {
    const rare = new Set<Label>(lump.labels);
    recipe.lump = lump;
    grouped = groupLevels(
      levels,
      labels.map((label) => (rare.has(label) ? lump.into : label)),
    );
    notes.push(messages.lumped({ column: name, share: plan.lump ?? 0, ...lump }));
  }
  if (plan.order) declared = orderedAs(plan.order, grouped.labels, recipe);
  const steps = declared ? undefined : guesses.recogniseScale(grouped.labels)?.steps;
  const { variable, codeMap } = finishVariable(levels, grouped, recipe, kind, declared ?? steps);
  if (declared) variable.declared = [...new Set(declared)].filter((label) => label !== null);
  // An answer that is off the scale comes last, but is not its highest step.
  if (steps)
    variable.ordered = variable.labels
      .slice(steps.length)
      .every((label) => label === null || guesses.nonAnswerOf(label));
  // A file's order of value labels need not be one of size.
  const isOrdinal = plan.bin ?? plan.order ?? levels.level === "ordinal";
  const recognised = plan.bin ? undefined : (steps ?? (declared && guesses.recogniseScale(grouped.labels)?.steps));
  variable.steps =
    recognised ?? (isOrdinal ? variable.declared?.filter((label) => !guesses.nonAnswerOf(label)) : undefined);
  if (levels.level === "nominal" && !variable.steps) variable.ordered = false;
  if (notes.some(isDecision)) variable.decisions = notes.filter(isDecision);
  return { variable, codeMap, notes };
}

/** The variable that a saved recipe makes of new data. */
export function repeatRecipe(levels: Levels, recipe: Recipe, hints: NumberHints): Prepared {
  // What is cut is the recoded label, whose decimal mark need not be the cell's.
  const uncut = recipe.cuts && levels.labels.map(compileRecipe({ ...recipe, cuts: undefined, lump: undefined }, "."));
  const decimal = uncut ? decimalMarkOf(uncut, { ...hints, usual: recipe.decimal }, levels.name) : ".";
  const relabel = compileRecipe(recipe, decimal);
  const grouped = groupLevels(
    levels,
    levels.labels.map((label, i) => (levels.counts[i] > 0 ? relabel(label) : null)),
  );
  return { ...finishVariable(levels, grouped, recipe, "categorical"), notes: [] };
}

interface Grouped {
  labels: Label[];
  counts: Float64Array;
  weights: Float64Array;
  /** The group of each label, and of each of the column's codes. */
  positions: LabelIndex;
  groupOf: Uint32Array;
}

function groupLevels(levels: Levels, labels: readonly Label[]): Grouped {
  const [counts, weights] = allocateColumns(2, labels.length);
  const groupOf = new Uint32Array(labels.length);
  const positions = createLabelIndex();
  for (let code = 0; code < labels.length; code++) {
    if (!(levels.counts[code] > 0)) continue;
    const group = positions.codeOf(labels[code]);
    groupOf[code] = group;
    counts[group] += levels.counts[code];
    weights[group] += levels.weights[code];
  }
  const size = positions.labels.length;
  return {
    labels: positions.labels,
    counts: counts.subarray(0, size),
    weights: weights.subarray(0, size),
    positions,
    groupOf,
  };
}

/** Past this many labels a column is never analysed as categories, and collating them would take seconds. */
const MAX_SORTED = 200_000;

function finishVariable(
  levels: Levels,
  grouped: Grouped,
  recipe: Recipe,
  kind: ColumnKind,
  declared?: readonly Label[],
): Pick<Prepared, "variable" | "codeMap"> {
  const { positions } = grouped;
  const first = new Set(declared?.flatMap((label) => (label === null ? [] : (positions.find(label) ?? []))));
  const missing = positions.find(null);
  let rest = range(positions.labels.length).filter((group) => group !== missing && !first.has(group));
  if (rest.length <= MAX_SORTED)
    rest = orderOfLabels(rest.map((group) => grouped.labels[group] as string)).map((i) => rest[i]);
  const order = [...first].concat(rest, missing ?? []);
  const labels = order.map((group) => grouped.labels[group]);

  const groups = new Uint32Array(order);
  const codeOf = new Uint32Array(labels.length);
  for (let code = 0; code < labels.length; code++) codeOf[groups[code]] = code;
  const variable: Variable = {
    name: recipe.name,
    ...(levels.title === undefined
      ? {}
      : { title: recipe.split ? `${levels.title}: ${recipe.split.option}` : levels.title }),
    labels,
    ordered: declared !== undefined,
    counts: takeRows(grouped.counts, groups),
    weights: takeRows(grouped.weights, groups),
    kind,
    recipe,
  };
  return { variable, codeMap: takeRows(codeOf, grouped.groupOf) };
}

/** One rare category alone is left as it is: renaming it would only hide what it was. */
function rareCategories({ labels, weights }: Grouped, share: number): Recipe["lump"] {
  const limit = share * sum(weights) * (1 - 1e-12);
  const rare = sortLabels(labels.filter((label, i) => label !== null && weights[i] < limit)) as string[];
  return rare.length < 2 ? undefined : { labels: rare, into: "Other (rare)" };
}

function orderedAs(order: readonly string[], labels: readonly Label[], { name, match }: Recipe): string[] {
  const answers = labels.filter((label) => label !== null);
  const byKey = new Map(answers.map((label) => [labelKey(label, match), label]));
  // An order may list answers that nobody gave, but one that names none of them is a mistake.
  const found = order.flatMap((label) => byKey.get(labelKey(label, match)) ?? []);
  if (order.length && answers.length && !found.length)
    throw unknownName(order[0], answers, `The order of ${quote(name)}`, "label");
  return found;
}

/** A recode may name answers that nobody gave, but one that names none of a column's is likely to be mistyped. */
function idleRecodeNotes({ name, match, missing, recode = [] }: Recipe, labels: readonly Label[]): Note[] {
  const present = new Set([...labels, ...missing].map((label) => label && labelKey(label, match)));
  const olds = recode.map(([from]) => from);
  if (!olds.length || olds.some((from) => present.has(labelKey(from, match)))) return [];
  return [messages.recodeUnused({ column: name, labels: olds })];
}
