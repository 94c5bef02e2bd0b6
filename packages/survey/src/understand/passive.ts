import { sum, type Decision } from "@chimap/table";
import * as messages from "../messages/rows.js";
import { casesWith, type SurveyColumn } from "../plan/column.js";
import { RARE } from "./pairs.js";

/** The answers that must not shape a map: missing ones, and where they are a risk, rare ones. */
export function findPassive(active: readonly SurveyColumn[], rareIsRisk: boolean): Decision[] {
  const cases = sum(active.map(({ variable }) => casesWith(variable, [null])));
  const rare = active.map(({ variable: { labels, weights } }) => {
    const least = RARE * sum(weights);
    return labels.filter((label, i) => label !== null && weights[i] < least).length;
  });
  const someAreCommon = active.every(
    ({ variable: { labels } }, q) => rare[q] < labels.length - 1 || labels.length <= 3,
  );
  return [
    ...(cases ? [messages.missingPassive({ cases })] : []),
    ...(rareIsRisk && sum(rare) && someAreCommon ? [messages.rarePassive({ share: RARE, categories: sum(rare) })] : []),
  ];
}
