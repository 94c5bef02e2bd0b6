import { formatWholeShare } from "@chimap/table/internal";
import { findingWords } from "../phrases/findings.js";
import { cited, quoted } from "./cite.js";
import type { Evidence } from "./evidence.js";
import { inWords, type Finding } from "./finding.js";

/** Under this area under the ROC curve, a model is hardly better than guessing. */
const LEAST_AUC = 0.6;
/** In the share of cases that it gets right. */
const LEAST_GAIN = 0.01;

/** How well the other answers predict the target. The user asked for it, so it is always told. */
export function predictionFindings({ prediction, columns }: Evidence): Finding[] {
  if (typeof prediction?.summary.auc !== "number") return [];
  const { target, positive, auc, accuracy, baselineAccuracy, n } = prediction.summary;
  const column = columns.get(String(target));
  const useful = auc >= LEAST_AUC;
  const answers = column ? cited(column, [String(positive)]) : quoted(`${target}: ${positive}`);
  const [share, otherShare] = [accuracy, baselineAccuracy].map((value) => formatWholeShare(Number(value)));
  // A model may tell who is likelier to give a less common answer, and still be right no more often than a guess.
  const onlyRanks = useful && Number(accuracy) < Number(baselineAccuracy) + LEAST_GAIN;
  const statement = onlyRanks
    ? findingWords.ranking({ answers, share: formatWholeShare(auc) })
    : findingWords.prediction({ useful, answers, share, otherShare });
  const base = Number(n);
  return [
    {
      kind: "prediction",
      code: useful ? "target-predicted" : "target-not-predicted",
      analysis: prediction.analysis,
      own: { variable: String(target), answers: [String(positive)], share: Number(accuracy), base },
      values: { otherShare: baselineAccuracy },
      ...inWords(statement, [{ base }]),
      questions: [],
      score: 1,
    },
  ];
}
