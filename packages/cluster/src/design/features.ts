import { addScaled, dot } from "@chimap/numeric";
import { quantileCuts } from "@chimap/source";
import { range, sum, type Score } from "@chimap/table";
import { offsetsOf } from "@chimap/table/internal";
import type { Answers } from "../data/answers.js";
import { margins } from "../data/patterns.js";
import { axesOf, placePatterns } from "../data/points.js";
import type { Measure } from "./ratings.js";

export type Feature = Score & { values: Float64Array };

/**
 * Each measure as a score of a row's categories, with mean 0, and its variable's votes times `variance` as its variance.
 * A missing answer counts as the mean. A family's mean is linear in the categories too, so it is taken out here.
 */
export function featuresOf(answers: Answers, measures: readonly Measure[], variance: number): Feature[] {
  const { offsets, silent, weights, votes } = answers;
  const totals = margins(answers);
  const centred = measures.map(({ variable, values }) => {
    const first = offsets[variable];
    const codes = range(values.length).filter((code) => !silent[first + code]);
    const answered = sum(codes.map((code) => totals[first + code]));
    const mean = answered > 0 ? sum(codes.map((code) => totals[first + code] * values[code])) / answered : 0;
    const own = new Float64Array(totals.length);
    for (const code of codes) own[first + code] = values[code] - mean;
    return own;
  });
  const raw = measures.map(({ family }, m) => {
    const kin = family === undefined ? [] : centred.filter((_, other) => measures[other].family === family);
    const values = centred[m].slice();
    for (const other of kin) addScaled(values, other, -1 / kin.length);
    return { constant: 0, values };
  });
  return axesOf(placePatterns(answers, raw)).map((axis, m) => {
    const own =
      dot(
        axis.map((value) => value * value),
        weights,
      ) / sum(weights);
    const scale = own > 0 ? Math.sqrt((variance * votes[measures[m].variable]) / own) : 0;
    return { constant: 0, values: raw[m].values.map((value) => value * scale) };
  });
}

const LEVELS = 6;
/** A scale of up to this many steps is tested as it stands. */
const MOST_STEPS = 11;

/** The rows as the test of types reads them: a number, or a relative rating, becomes a few ordered levels. */
export function inLevels(answers: Answers, measures: readonly Measure[]): Answers {
  const { size, width, cells, weights, silent } = answers;
  const needsLevels = ({ family, values }: Measure): boolean => family !== undefined || values.length > MOST_STEPS + 1;
  if (!measures.some(needsLevels)) return answers;
  const positions = axesOf(placePatterns(answers, featuresOf(answers, measures, 1)));
  const columns = range(width).map((q) => {
    const first = answers.offsets[q];
    const m = measures.findIndex((measure) => measure.variable === q && needsLevels(measure));
    if (m < 0)
      return {
        silent: silent.slice(first, answers.offsets[q + 1]),
        codeOf: (i: number) => cells[i * width + q] - first,
      };
    const cuts = quantileCuts([...positions[m]], [...weights], LEVELS);
    const levelOf = (i: number): number => cuts.filter((cut) => cut <= positions[m][i]).length;
    return {
      silent: [false, ...cuts.map(() => false), true],
      codeOf: (i: number) => (silent[cells[i * width + q]] ? cuts.length + 1 : levelOf(i)),
    };
  });
  const offsets = Int32Array.from(offsetsOf(columns.map((column) => column.silent.length)));
  const recoded = new Int32Array(size * width);
  for (const [q, { codeOf }] of columns.entries())
    for (let i = 0; i < size; i++) recoded[i * width + q] = offsets[q] + codeOf(i);
  return { ...answers, offsets, cells: recoded, silent: columns.flatMap((column) => column.silent) };
}
