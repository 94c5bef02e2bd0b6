import { categoryText } from "@chimap/core/extend";
import type { Block } from "@chimap/plugin";
import { formatShare, plural, quote } from "@chimap/table";
import { shorten } from "@chimap/table/internal";
import type { ClassifyResult } from "./result.js";

export function describeClassifier({ summary, tables }: ClassifyResult): Block[] {
  const area = (value: number | null): string => value?.toFixed(3) ?? "–";
  const share = (value: number | null): string => (value === null ? "–" : formatShare(value));
  const method =
    summary.estimator &&
    `Logistic regression${summary.estimator === "firth" ? " with Firth's penalty" : ""}, checked by ${summary.folds}-fold cross-validation.`;
  const scores: Block =
    tables.classes.length > 1
      ? {
          type: "table",
          head: ["Class", "Share", "AUC", "AUC on the map", "Accuracy", "On the map"],
          rows: tables.classes.map((own) => [
            shorten(own.label, 40),
            share(own.share),
            area(own.auc),
            area(own.mapAuc),
            share(own.accuracy),
            share(own.mapAccuracy),
          ]),
        }
      : {
          type: "table",
          head: ["Predicted from", "AUC", "Accuracy"],
          rows: [
            ["all answers", area(summary.auc), share(summary.accuracy)],
            ["the plotted axes", area(summary.mapAuc), share(summary.mapAccuracy)],
            ["nothing (the commoner class)", area(0.5), share(summary.baselineAccuracy)],
          ],
        };
  return [
    {
      type: "text",
      text: `${plural(summary.n, "row")}. ${quote(summary.target)} is ${quote(summary.positive)} in ${formatShare(summary.share)}; the average row's probability is ${formatShare(summary.probabilityAtOrigin)}. ${method ?? ""}`.trim(),
    },
    scores,
    { type: "text", text: verdict(summary) },
    ...strongestAnswers({ summary, tables }),
  ];
}

/** An AUC under this is little use, and in a small sample is within reach of chance. */
export const WEAK = 0.6;

function verdict({ auc, mapAuc }: ClassifyResult["summary"]): string {
  if (auc === null || mapAuc === null) return "There are too few cases to check the predictions.";
  if (auc < WEAK)
    return "The answers predict this little better than chance does, so do not read much into the contours.";
  const kept = Math.max(0, Math.min(1, (mapAuc - 0.5) / (auc - 0.5)));
  return `The map keeps ${formatShare(kept, 0)} of the model's gain in AUC over chance${kept < 0.5 ? ", so most of what predicts the target is not in the picture" : ""}.`;
}

/** Ranked by coefficient times the indicator's standard deviation, so that a rare category's loose estimate does not lead. */
function strongestAnswers({ summary, tables }: Pick<ClassifyResult, "summary" | "tables">): Block[] {
  if (!tables.coefficients || (summary.auc ?? 0) < WEAK) return [];
  const ranked = tables.coefficients
    .filter((own) => own.class === summary.positive)
    .map(({ variable, label, share, coefficient }) => ({
      text: categoryText(variable, label),
      effect: coefficient * Math.sqrt(share * (1 - share)),
    }))
    .sort((a, b) => Math.abs(b.effect) - Math.abs(a.effect));
  const side = (sign: number): string =>
    ranked
      .filter(({ effect }) => sign * effect > 0)
      .slice(0, 3)
      .map(({ text }) => text)
      .join("; ");
  return [
    { type: "heading", text: `Other answers being equal, ${quote(summary.positive)} is` },
    { type: "text", text: `more likely with ${side(1)}` },
    { type: "text", text: `less likely with ${side(-1)}` },
  ];
}
