import { coordinateOutputs, mcaScoring } from "@chimap/core/extend";
import type { Scoring } from "@chimap/plugin";
import { range, type Model, type Score } from "@chimap/table";
import { offsetsOf } from "@chimap/table/internal";
import { parseClassifier } from "./model.js";
import { logOddsOnMap, planeOf } from "./on-map.js";

/** `applyClassifier` as plain data. */
export function classifierScoring(saved: Model): Scoring {
  const { map, classes, target, otherwise } = parseClassifier(saved);
  const scoring = mcaScoring(map);
  const dims = map.eigenvalues.length;
  const axes = scoring.scores.slice(0, dims);
  const variables = "variables" in scoring.terms ? scoring.terms.variables : [];
  const offsets = offsetsOf(map.variables.map(({ categories }) => categories.length));
  // A passive missing answer that the fit never met has no coefficient.
  const logOdds = classes.map(({ intercept, coefficients }): Score => ({
    constant: intercept,
    values: variables.flatMap(({ labels }, q) =>
      labels.map((_, i) => (offsets[q] + i < offsets[q + 1] ? coefficients[offsets[q] + i] : 0)),
    ),
  }));

  // The log odds on the map are linear in the position, so a category adds what its own position adds to the origin's.
  const positive = { intercept: classes[0].intercept, coefficients: Float64Array.from(classes[0].coefficients) };
  const positions = axes.map(({ values }) => Float64Array.from([0, ...Array.from(values)]));
  const onMap = logOddsOnMap(planeOf(map), positive, positions, logOdds[0].values.length + 1);
  const mapLogOdds = { constant: onMap[0], values: onMap.slice(1).map((value) => value - onMap[0]) };

  const zero = { constant: 0, values: mapLogOdds.values.map(() => 0) };
  const first = dims + 2;
  const labels = classes.map(({ label }) => label);
  const likeliest =
    classes.length === 1
      ? { scores: [dims + 1, first], values: [otherwise ?? `other ${target}`, ...labels] }
      : { scores: range(classes.length).map((c) => first + c), values: labels };
  return {
    ...scoring,
    scores: [...axes, mapLogOdds, zero, ...logOdds],
    outputs: [
      ...coordinateOutputs(dims),
      { field: "probability", type: "logistic", score: first },
      { field: "mapProbability", type: "logistic", score: dims },
      { field: "predicted", type: "argmax", ...likeliest },
    ],
  };
}
