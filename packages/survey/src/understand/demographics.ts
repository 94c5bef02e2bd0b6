import type { Decision } from "@chimap/table";
import { groupBy } from "@chimap/table/internal";
import { isDemographic, type Words } from "@chimap/understand";
import * as messages from "../messages/columns.js";
import type { SurveyColumn } from "../plan/column.js";

/** The columns that say who answered. Outside a survey they are only suspected, and keep their role. */
export function findDemographics(columns: readonly SurveyColumn[], isSurvey: boolean, words?: Words): Decision[] {
  return [...groupBy(columns, ({ question }) => question)]
    .flatMap(([question, items]) => {
      if (!question) return items.filter(({ role, variable }) => role !== "ignored" && isDemographic(variable, words));
      // The boxes of a multi-select are its answers. Items such as "Income" in a grid of priorities are not demographics.
      const labels = items.map(({ item, name }) => item ?? name);
      return question.type === "multi-select" && isDemographic({ name: question.name, labels }, words) ? items : [];
    })
    .map(({ name }) => messages.demographic({ column: name, isDemographic: true }, messages.surveyWords(isSurvey)));
}
