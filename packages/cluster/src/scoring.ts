import { caScoring, coordinateOutputs, mcaScoring } from "@chimap/core/extend";
import type { ScoreOutput, Scoring } from "@chimap/plugin";
import type { Model } from "@chimap/table";
import { centreScore, parseHcpcModel } from "./hcpc/model.js";
import { parseKmodesModel } from "./kmodes/model.js";
import * as messages from "./messages/notes.js";

/** The clusters' scores start at `first`. */
function clusterOutputs(names: readonly string[], first: number, over?: number): ScoreOutput[] {
  const scores = names.map((_, c) => first + c);
  return [
    { field: "cluster", type: "argmax", scores, values: names.map((_, c) => c + 1), over },
    { field: "clusterName", type: "argmax", scores, values: names, over },
  ];
}

/** `applyKmodes` as plain data. */
export function kmodesScoring(saved: Model): Scoring {
  const { rules, names, variables } = parseKmodesModel(saved);
  const scores = names.map((_, c) => ({
    constant: 0,
    values: variables.flatMap(({ labels, modes }) => labels.map((label) => +(label === modes[c]))),
  }));
  return { terms: { variables }, scores, outputs: clusterOutputs(names, 0), rules };
}

/** A row goes to the nearest centre on the map. */
export function hcpcScoring(saved: Model): Scoring {
  const { map, centres, names, consolidated } = parseHcpcModel(saved);
  const dims = map.eigenvalues.length;
  const scoring = map.analysis === "ca" ? caScoring(map) : mcaScoring(map);
  const nearness = centres.map((centre) => centreScore(scoring.scores.slice(0, dims), centre));
  const over = map.analysis === "ca" ? dims : undefined;
  // A CA's scores are sums that are yet to be divided by the row's total, so a constant counts once for each case.
  const perCase = scoring.scores[dims].values;
  const scores =
    over === undefined
      ? nearness
      : nearness.map(({ constant, values }) => ({
          constant: 0,
          values: Array.from(values, (value, j) => value + constant * perCase[j]),
        }));
  return {
    ...scoring,
    notes: consolidated ? [] : [messages.modelNotConsolidated()],
    scores: [...scoring.scores, ...scores],
    outputs: [
      ...clusterOutputs(names, dims + 1, over),
      ...(over === undefined ? coordinateOutputs(dims) : scoring.outputs),
    ],
  };
}
