// The tests of a table's lines, adjusted together.
import type { Design } from "@chimap/source";
import { adjustPValues } from "@chimap/stats";
import { finiteOrNull, range, type Label } from "@chimap/table";
import { joinLabels } from "../codebook/entries.js";
import type { Banner } from "./banner.js";
import { comparer, type Comparison } from "./compare.js";
import type { Estimates } from "./estimate.js";
import type { Block, Line } from "./lines.js";
import type { Change, Figure } from "./result.js";

export interface Testing {
  design: Design;
  alpha: number;
}

export interface Measured extends Estimates {
  line: Line;
  values: Float64Array;
}

/** With more groups than this, a banner gets no letters: there would be too many pairs to read. */
export const MOST_LETTERED = 26;

export type Tested = Pick<Figure, "pAdjusted" | "mark" | "above">;

export const UNTESTED: Tested = { pAdjusted: null, mark: null, above: null };

/** Each line's groups against the rest, and against each other. Each kind of test is adjusted over all the lines. */
export function testFamily(
  family: readonly Measured[],
  { groups, overlapping }: Banner,
  { design, alpha }: Testing,
): Tested[][] {
  const comparers = family.map((one) => comparer(design, one, one.line.isShare, overlapping));
  const hasLetters = groups.length <= MOST_LETTERED && alpha > 0;
  const pairs = range(hasLetters ? groups.length : 0).flatMap((b) => range(b).map((a) => [a, b]));
  const withRest = adjusted(
    comparers.map((own) => groups.map((_, column) => own.withRest(column))),
    alpha,
  );
  const between = adjusted(
    comparers.map((own) => pairs.map(([a, b]) => own.between(a, b))),
    alpha,
  );
  return withRest.map((line, k) => {
    const beaten = groups.map((): number[] => []);
    for (const [pair, { mark }] of between[k].entries()) {
      const [a, b] = pairs[pair];
      if (mark === "higher") beaten[a].push(b);
      if (mark === "lower") beaten[b].push(a);
    }
    return line.map(({ pAdjusted, mark }, column) => ({
      pAdjusted,
      mark,
      above: joinLabels(beaten[column].map((other) => String(groups[other]))) || null,
    }));
  });
}

function adjusted(lines: readonly Comparison[][], alpha: number): (Comparison & Omit<Tested, "above">)[][] {
  const pValues = adjustPValues(
    lines.flat().map(({ pValue }) => pValue),
    "bh",
  );
  return lines.map((line, k) =>
    line.map(({ difference, pValue }, at) => {
      const pAdjusted = pValues[k * line.length + at];
      const direction = difference > 0 ? "higher" : "lower";
      const mark = pAdjusted !== null && pAdjusted < alpha ? direction : null;
      return { difference, pValue, pAdjusted, mark };
    }),
  );
}

export function changesOf(
  { variable }: Block,
  family: readonly Measured[],
  waves: readonly Label[],
  { design, alpha }: Testing,
): Change[] {
  const comparers = family.map((one) => comparer(design, one, one.line.isShare, false));
  const steps = comparers.map(({ between }) => range(waves.length - 1).map((wave) => between(wave + 1, wave)));
  return adjusted(steps, alpha).flatMap((own, k) =>
    own.map(({ difference, pValue, pAdjusted, mark }, wave) => ({
      table: family[k].line.table,
      variable,
      label: family[k].line.label,
      wave: waves[wave + 1],
      previous: waves[wave],
      before: finiteOrNull(family[k].columns[wave].mean),
      after: finiteOrNull(family[k].columns[wave + 1].mean),
      change: finiteOrNull(difference),
      standardError: finiteOrNull(comparers[k].standardError(wave + 1, wave)),
      pValue,
      pAdjusted,
      mark,
    })),
  );
}
