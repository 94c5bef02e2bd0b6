import { caScoring, coordinateOutputs, mcaScoring } from "@chimap/core/extend";
import type { ScoreOutput, Scoring } from "@chimap/plugin";
import type { Model } from "@chimap/table";
import { centreScore, parseHcpcModel } from "./hcpc/model.js";
import { parseKmodesModel } from "./kmodes/model.js";
import { clusterOutputs } from "./membership.js";
import * as messages from "./messages/notes.js";
import * as refusals from "./messages/refusals.js";
import { isScorecard, parseScorecard, scorecardScoring } from "./models/scorecard.js";

/** A row's likeliest class, and the probability of that. */
export function classOutputs(names: readonly string[]): ScoreOutput[] {
  const scores = names.map((_, c) => c);
  return [...clusterOutputs(names, 0), { field: "probability", type: "softmax", scores }];
}

/** The points of a latent class model are logarithms of probabilities. */
export function lcaScoring(saved: Model): Scoring {
  const model = parseScorecard("lca", saved);
  return { ...scorecardScoring(model), outputs: classOutputs(model.names) };
}

/** A row goes to the mode that it matches most. */
export function kmodesScoring(saved: Model): Scoring {
  if (isScorecard(saved)) return scorecardScoring(parseScorecard("kmodes", saved));
  const { rules, names, variables } = parseKmodesModel(saved);
  const scores = names.map((_, c) => ({
    constant: 0,
    values: variables.flatMap(({ labels, modes }) => labels.map((label) => +(label === modes[c]))),
  }));
  return { terms: { variables }, scores, outputs: clusterOutputs(names, 0), rules };
}

/** A row goes to the nearest centre on the map. */
export function hcpcScoring(saved: Model): Scoring {
  if (isScorecard(saved)) return scorecardScoring(parseScorecard("hcpc", saved));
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

export function typingScoring(saved: Model): Scoring {
  return scorecardScoring(parseScorecard("typing", saved));
}

const BY_METHOD = new Map(Object.entries({ lca: lcaScoring, kmodes: kmodesScoring, hcpc: hcpcScoring }));

/** A model of `segments` is that of the method that it used, which it names. */
export function segmentsScoring(saved: Model): Scoring {
  const { method, ...model } = saved as Model & { method?: unknown };
  const scoring = typeof method === "string" ? BY_METHOD.get(method) : undefined;
  if (!scoring) throw refusals.damagedMethod();
  return scoring({ ...model, analysis: String(method) });
}

/** By the analysis that saved the model. */
export const SCORINGS = new Map([...BY_METHOD, ["segments", segmentsScoring], ["typing", typingScoring]]);
