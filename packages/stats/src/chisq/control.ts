import type { Source, Steps, Variable } from "@chimap/plugin";
import { designOf, sumsByUnit } from "@chimap/source";
import { range, sum, type Label } from "@chimap/table";
import { categoriesOf } from "../blocks.js";
import { contingency, isSparse, type Contingency } from "../inference/contingency.js";
import { cramersV, oddsRatio } from "../inference/effect-sizes.js";
import { cellsOfGroups, type Sample } from "../inference/grouped-tests.js";
import { commonOddsRatio, excessOf, mantelHaenszel, type Layer } from "../inference/mantel-haenszel.js";
import { testTable } from "../inference/test-table.js";
import { notTestable } from "../messages/chisq.js";
import * as messages from "../messages/control.js";
import type { ControlGroup } from "./further.js";
import type { ChisqResult } from "./result.js";

const MOST_CONTRASTS = 400;
const MOST_GROUPS = 5000;
/** Matched sets can be many, and each is too small for a row of its own. */
const MOST_LISTED = 200;

/** The result with the Mantel-Haenszel test in place of its own. Every row of the source has an answer to `control`. */
export function* withControl(
  result: ChisqResult,
  source: Source,
  [rows, columns, control]: readonly Variable[],
  seed: number,
): Steps<ChisqResult> {
  const [height, width, depth] = [rows, columns, control].map((variable) => categoriesOf(variable).length);
  if ((height - 1) * (width - 1) > MOST_CONTRASTS || depth > MOST_GROUPS)
    throw messages.tooLarge({ df: MOST_CONTRASTS, groups: MOST_GROUPS });
  const sample = {
    design: yield* designOf(source),
    sums: yield* sumsByUnit(source, [rows.name, columns.name, control.name]),
  };
  const [down, across, within] = sample.sums.keys;
  // Missing answers are the last category.
  const cellOf = (group: number): number =>
    down[group] < height && across[group] < width ? down[group] * width + across[group] : -1;
  const placeOf = (group: number): { layer: number; row: number; column: number } => ({
    layer: cellOf(group) < 0 ? -1 : within[group],
    row: down[group],
    column: across[group],
  });
  const whole = contingency(cellsOfGroups(sample, height, width, cellOf));
  const layers = layersOf(sample, { height, width, depth }, cellOf, whole.n);
  const layered = { ...sample, height, width, layers, placeOf };
  const test = mantelHaenszel(layered);
  const pValue = isSparse(whole) ? null : test.pValue;

  const agreement = agreementWith(
    layerOf(
      range(height * width).map((cell) => sum(layers.map(({ observed }) => observed[cell]))),
      width,
    ),
  );
  const agreements = layers.map(agreement);
  const reverses = sum(agreements) < -1e-9;
  const groups = range(depth > MOST_LISTED ? 0 : depth).map((k) => {
    const own = contingency(
      cellsOfGroups(sample, height, width, (group) => (within[group] === k ? cellOf(group) : -1)),
    );
    return groupRecord(control.labels[k], own, agreements[k], seed);
  });
  const why =
    pValue === null ? messages.untestable({ sparse: isSparse(whole) }) : messages.chosen({ control: control.name });
  const notes = result.notes.filter(({ code }) => code !== "not-testable");
  if (pValue === null) notes.push(notTestable(why));
  if (reverses)
    notes.push(messages.reverses({ control: control.name, everywhere: agreements.every((value) => value <= 0) }));
  return {
    ...result,
    summary: {
      ...result.summary,
      test: pValue === null ? null : "mantel-haenszel",
      reason: why.reason,
      statistic: pValue === null ? null : test.statistic,
      numeratorDf: test.numeratorDf ?? null,
      denominatorDf: test.denominatorDf ?? null,
      designEffect: test.designEffect ?? null,
      pValue,
      control: control.name,
      crudePValue: result.summary.pValue,
      reverses,
      ...commonOddsRatio(layered),
    },
    tables: { ...result.tables, controlGroups: groups },
    notes,
  };
}

function layersOf(
  { sums }: Sample,
  { height, width, depth }: { height: number; width: number; depth: number },
  cellOf: (group: number) => number,
  cases: number,
): Layer[] {
  const tables = range(depth).map(() => Array<number>(height * width).fill(0));
  const scale = cases / sum(sums.weights.filter((_, group) => cellOf(group) >= 0));
  for (const [group, weight] of sums.weights.entries())
    if (cellOf(group) >= 0) tables[sums.keys[2][group]][cellOf(group)] += weight * scale;
  return tables.map((observed) => layerOf(observed, width));
}

function layerOf(observed: number[], width: number): Layer {
  const rows = range(observed.length / width).map((i) => sum(observed.slice(i * width, (i + 1) * width)));
  const columns = range(width).map((j) => sum(rows.map((_, i) => observed[i * width + j])));
  return { observed, rows, columns, n: sum(rows) };
}

/** The product of a layer's residuals with everyone's, which is positive when they run the same way. */
function agreementWith(everyone: Layer): (layer: Layer) => number {
  const relative = excessOf(everyone).map((excess, cell) => excess && excess / (everyone.observed[cell] - excess));
  return (layer) => sum(excessOf(layer).map((excess, cell) => excess * relative[cell]));
}

function groupRecord(group: Label, table: Contingency, agreement: number, seed: number): ControlGroup {
  const direction = agreement > 0 ? "same" : "opposite";
  return {
    group,
    n: table.n,
    cramersV: cramersV(table),
    oddsRatio: oddsRatio(table).oddsRatio,
    pValue: testTable(table, { seed, effort: "quick" }).pValue,
    direction: Math.abs(agreement) < 1e-9 ? null : direction,
  };
}
