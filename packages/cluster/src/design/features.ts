import { addScaled, dot } from "@chimap/numeric";
import { range, sum, type Score } from "@chimap/table";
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
