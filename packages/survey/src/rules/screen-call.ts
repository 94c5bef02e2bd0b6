import type { Call, Steps } from "@chimap/plugin";
import { groupBy } from "@chimap/table/internal";
import type { Survey } from "../columns/read-columns.js";
import type { SurveySettings } from "../options.js";
import { declinedAsMissing, thinAsMissing } from "./non-answers.js";

/** Every pair is tested on those who answered both, so no row or column is set aside; but some pairs are no news. */
export function* screenCall(survey: Survey, options: Record<string, unknown>, settings: SurveySettings): Steps<Call> {
  const { source, notes } = settings.keepNonAnswers
    ? { source: survey.source, notes: [] }
    : yield* declinedAsMissing(survey.source, survey.columns);
  const thin =
    source.settings.weight === undefined || settings.keepRare
      ? { source, notes: [] }
      : yield* thinAsMissing(source, survey.columns);
  const tested = survey.columns.filter(({ role, variable }) => role !== "ignored" && variable.kind === "categorical");
  const families = [
    ...groupBy(tested, ({ question, demographic }) =>
      demographic && !settings.keepDemographics ? "demographics" : question?.name,
    ),
  ]
    // A file that is all one question, or all demographics, has no other pairs to offer.
    .filter(([name, members]) => name !== undefined && members.length > 1 && members.length < tested.length - 1)
    .map(([name, members]) => [name, members.map((column) => column.name)]);
  return {
    source: thin.source,
    options: { ...options, families: options.families ?? Object.fromEntries(families) },
    notes: [...survey.notes, ...notes, ...thin.notes],
  };
}
