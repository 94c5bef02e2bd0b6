import type { Analysis, Call, Preparer, Steps } from "@chimap/plugin";
import { refuseUncounted } from "./columns/count.js";
import { givenRoles, listIn } from "./columns/given-roles.js";
import { readColumns } from "./columns/read-columns.js";
import { overlookedWeightNotes } from "./columns/weight.js";
import { readingOptions, surveyOptions, type SurveySettings } from "./options.js";
import { mapCall } from "./rules/map-call.js";
import { planSurvey } from "./rules/plan.js";
import { screenCall } from "./rules/screen-call.js";

const declares = (analysis: Analysis, option: string): boolean => option in analysis.options;
/** An analysis that takes a codebook reads the survey for itself. */
const isOpen = (analysis: Analysis): boolean => !declares(analysis, "codebook");
const hasRules = (analysis: Analysis): boolean =>
  declares(analysis, "vars") && (declares(analysis, "sup") || declares(analysis, "families"));

/** Analyses with `vars` and `sup` get every rule; those with `vars` and `families` get the ones that bear on pairs. */
export const surveyRules: Preparer<typeof surveyOptions> = {
  name: "survey-rules",
  options: surveyOptions,
  appliesTo: (analysis) => isOpen(analysis) && hasRules(analysis),
  prepare,
};

/** Other analyses of records get the weight, the short labels and the codebook. */
export const surveyReading: Preparer<typeof readingOptions> = {
  name: "survey-reading",
  options: readingOptions,
  appliesTo: (analysis) =>
    isOpen(analysis) && !hasRules(analysis) && (declares(analysis, "vars") || declares(analysis, "rows")),
  prepare,
};

function* prepare(analysis: Analysis, call: Call, settings: SurveySettings): Steps<Call> {
  const { source, options } = call;
  const crossed = options.rows !== undefined && options.columns !== undefined;
  const isRecords =
    crossed || ((!declares(analysis, "rows") || hasRules(analysis)) && (options.layout ?? "records") === "records");
  if (!settings.surveyRules || !isRecords) return call;
  const given = givenRoles(analysis, source, options);

  if (crossed || options.vars) {
    const survey = yield* readColumns(source, settings, {
      names: [...given.keys()].filter((name) => given.get(name) !== "ignored"),
      given,
      findWeight: false,
    });
    yield* refuseUncounted(survey.source, (name) => given.has(name));
    return {
      source: survey.source,
      options,
      notes: [...call.notes, ...survey.notes, ...(yield* overlookedWeightNotes(survey.source))],
    };
  }
  const survey = yield* readColumns(source, settings, { given, findWeight: true });
  const prepared = !hasRules(analysis)
    ? { ...survey, options }
    : declares(analysis, "sup")
      ? mapCall(analysis, yield* planSurvey(survey, settings, options.target as string | undefined), options, settings)
      : yield* screenCall(survey, options, settings);
  const ignored = survey.columns
    .filter(({ role, setBy }) => setBy === "codebook" && role === "ignored")
    .map(({ name }) => name);
  return {
    source: prepared.source,
    options: { ...prepared.options, drop: [...listIn(options.drop), ...ignored] },
    notes: [...call.notes, ...prepared.notes],
  };
}
