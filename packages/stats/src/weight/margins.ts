import { wait, type GroupedSums, type Source, type Steps, type Variable } from "@chimap/source";
import { labelKey, labelText, option, quote, say, selectName, sum, unknownName, type Label } from "@chimap/table";
import { tally } from "@chimap/table/internal";
import * as messages from "../messages/raking.js";
import type { GivenMargin } from "./targets.js";

/** A margin's targets, matched with the data's variables and categories. */
export interface Margin {
  name: string;
  variables: Variable[];
  /** `codes` has a category of each variable. The shares sum to 1 within each `layer`, which is a wave if there are any. */
  targets: { label: string; codes: number[]; share: number | null; layer: number }[];
}

/** A margin over groups of cases. Its cells are its targets, and last, the cases whose answer has none. */
export interface Placed extends Margin {
  cellOf: Uint32Array;
  /** Each cell's share of the base weights, and the share that it is to have. */
  before: Float64Array;
  shares: number[];
}

/** Answers that the targets do not name may hold this much of the sample, as refusals do. More is an oversight. */
const MOST_UNNAMED = 0.05;

/** What stands between interlocked variables, and between their answers. */
const INTERLOCK = /[*×]/;

export function* matchMargin(source: Source, { variable: name, targets }: GivenMargin, wave?: string): Steps<Margin> {
  const parts = source.names.includes(name) ? [name] : name.split(INTERLOCK);
  const variables = yield* wait(
    source.variables(parts.map((part) => selectName(source.names, part, option("targets")))),
  );
  const seen = new Set<string>();
  const matched = targets.flatMap(({ label, share }) => {
    const answers = variables.length > 1 ? label.split(INTERLOCK) : [label];
    if (answers.length !== variables.length) throw messages.unevenInterlock({ variable: name, label });
    const codes = answers.map((answer, v) => categoryOf(variables[v], answer));
    const absent = codes.indexOf(-1);
    // An answer that nobody gave, and that nobody should, is no obstacle.
    if (absent >= 0 && !share) return [];
    if (absent >= 0) throw unmatched(variables[absent], answers[absent]);
    if (seen.size === seen.add(codes.join()).size) throw messages.repeatedTarget({ variable: name, label });
    return [{ label: answersText(variables, codes), codes, share, layer: 0 }];
  });
  if (wave === undefined) return marginOf(variables, matched);
  const [waves] = yield* wait(source.variables([selectName(source.names, wave, option("wave"))]));
  if (variables.some((variable) => variable.name === waves.name)) return marginOf(variables, matched);
  const inWave = (label: Label, layer: number): Margin["targets"] =>
    label === null
      ? []
      : matched.map((one) => ({ ...one, label: `${label} * ${one.label}`, codes: [layer, ...one.codes], layer }));
  return marginOf([waves, ...variables], waves.labels.flatMap(inWave));
}

function marginOf(variables: Variable[], targets: Margin["targets"]): Margin {
  return { name: variables.map(({ name }) => name).join(" * "), variables, targets };
}

function answersText(variables: readonly Variable[], codes: readonly number[]): string {
  return codes.map((code, v) => labelText(variables[v].labels[code])).join(" * ");
}

/** An exact label wins. Otherwise case and spacing may differ, where that leaves no doubt. */
function categoryOf({ labels }: Variable, answer: string): number {
  const exact = labels.indexOf(answer.trim() === "" || answer === labelText(null) ? null : answer);
  if (exact >= 0) return exact;
  for (const match of ["spacing", "case"] as const) {
    const found = labels.filter((label) => label !== null && labelKey(label, match) === labelKey(answer, match));
    if (found.length === 1) return labels.indexOf(found[0]);
  }
  return -1;
}

function unmatched({ name, labels }: Variable, answer: string): Error {
  const answers = labels.filter((label) => label !== null);
  return unknownName(answer.trim(), answers, say`${option("targets")}, for ${quote(name)}`, "label");
}

/** `names` are the variables that the sums are grouped by. Cases with no target keep their share of the whole. */
export function place(margin: Margin, { keys, weights }: GroupedSums, names: readonly string[]): Placed {
  const { name: variable, variables } = margin;
  const columns = variables.map(({ name }) => keys[names.indexOf(name)]);
  const named = new Set(margin.targets.map(({ codes }) => codes.join()));
  const targets = margin.targets.filter(({ share }) => share !== null);
  const cells = new Map(targets.map(({ codes }, cell) => [codes.join(), cell]));
  const total = sum(weights);
  const unnamed = new Set<string>();
  let unnamedShare = 0;
  const cellOf = Uint32Array.from(weights, (weight, group) => {
    const codes = columns.map((column) => column[group]);
    if (!named.has(codes.join()) && codes.every((code, v) => variables[v].labels[code] !== null)) {
      unnamed.add(answersText(variables, codes));
      unnamedShare += weight / total;
    }
    return cells.get(codes.join()) ?? targets.length;
  });
  if (unnamedShare > MOST_UNNAMED) throw messages.answersWithoutTarget({ variable, share: unnamedShare }, [...unnamed]);

  const before = tally(cellOf, targets.length + 1, weights).map((weight) => weight / total);
  for (const [cell, { label, share }] of targets.entries()) {
    if (share && !before[cell]) throw messages.nobodyInTarget({ variable, label });
    if (!share && before[cell]) throw messages.zeroTarget({ variable, label });
  }
  const layerShare = (layer: number): number => sum(before.filter((_, cell) => targets[cell]?.layer === layer));
  const shares = targets.map(({ share, layer }) => (share ?? 0) * layerShare(layer));
  return { ...margin, targets, cellOf, before, shares: [...shares, before[targets.length]] };
}
