import type { Analysis, Call, Preparer, Steps } from "@chimap/plugin";
import { needsOf } from "@chimap/plugin/internal";
import type { Note } from "@chimap/table";
import { inspectAnalysis } from "./inspect/inspect.js";
import { needsUndeclared } from "./messages/notes.js";
import { readingOptions, surveyOptions, type SurveySettings } from "./options.js";
import { factsOf } from "./plan/facts.js";
import { prepareRecords, requireSettled } from "./prepare.js";
import { toplinesAnalysis } from "./toplines/toplines.js";
import type { Choices } from "./understand/choices.js";

/** What an analysis sets side by side when its input is records, if it takes a plan from us. */
function comparedBy(analysis: Analysis): string | undefined {
  const readsThePlan = analysis === inspectAnalysis || analysis === toplinesAnalysis;
  return readsThePlan ? undefined : needsOf(analysis, {})?.compares;
}

/** Maps, segments and screens get every rule. */
export const surveyRules: Preparer<typeof surveyOptions> = {
  name: "survey-rules",
  options: surveyOptions,
  appliesTo: (analysis) => ["rows", "pairs"].includes(comparedBy(analysis) ?? ""),
  prepare,
};

/** Analyses that take a question at a time set no row or column aside, and so have fewer options. */
export const surveyReading: Preparer<typeof readingOptions> = {
  name: "survey-reading",
  options: readingOptions,
  appliesTo: (analysis) => comparedBy(analysis) === "answers",
  prepare,
};

function* prepare(analysis: Analysis, call: Call, settings: SurveySettings): Steps<Call> {
  const needs = needsOf(analysis, call.options);
  if (!needs || !settings.surveyRules) return call;
  if (needs.layout === "crosstab") return { ...call, plan: { formatVersion: 1, layout: "crosstab", decisions: [] } };
  const choices = { needs, declarations: analysis.options, options: call.options, settings };
  const prepared = yield* prepareRecords(call.source, choices);
  requireSettled(prepared);
  const { source, options, notes, plan } = prepared;
  return {
    source,
    options,
    plan,
    notes: [...call.notes, ...notes, ...(yield* undeclaredNotes(analysis, call, choices))],
  };
}

/** An analysis that chooses columns in two ways, and declares no needs, may well be a map. Its drop-outs are then worth a word. */
function* undeclaredNotes({ name, needs, options }: Analysis, { source }: Call, choices: Choices): Steps<Note[]> {
  const known = Object.values(choices.needs.roles);
  const hasOthers = Object.entries(options).some(([option, { type }]) => type === "columns" && !known.includes(option));
  if (needs || choices.needs.compares !== "answers" || !hasOthers) return [];
  const { plan } = yield* prepareRecords(source, choices, { compares: "rows" });
  return factsOf(plan.decisions, "drop-outs").map(({ leftOut }) => needsUndeclared({ analysis: name, cases: leftOut }));
}
