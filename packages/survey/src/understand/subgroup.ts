// A filter changes who is counted, and not what was asked. A few people's answers would give another questionnaire: scales
// with steps missing, a weight that does not average 1, typed sentences that pass for options.
import { wait, type Source, type Steps, type Variable } from "@chimap/plugin";
import type { Decision } from "@chimap/table";
import { namesWeight, recogniseTool } from "@chimap/understand";
import * as messages from "../messages/columns.js";
import { answeredCases, answersOf, holdsAnswers, missingShare, type SurveyColumn } from "../plan/column.js";
import { factsOf, passesGate, type Facts } from "../plan/facts.js";
import { isInCondition } from "../plan/settings.js";
import { adding, applied, columnsIn, firstDraft, type Questionnaire } from "./draft.js";
import { sampleOf } from "./sample.js";
import { findScales } from "./scales.js";
import { keepsTests } from "./tool.js";
import { MOST_UNWEIGHTED, spreadOf, weightDecision } from "./weight.js";

/** More rows are no survey, and an engine must not be made to scan what a filter leaves out. */
const MOST_ROWS = 200_000;

/** All the rows of a filtered source, if they are the ones to read its questionnaire from. */
export function* unfiltered(input: Source): Steps<Source | undefined> {
  const { where = [], bin = [], words } = input.settings;
  // A column may hold only numbers to cut once a condition has taken out its words.
  const isCutAfter = (column: string): boolean =>
    isInCondition(input, column) && !input.filters.some(({ recipe }) => recipe.name === column && recipe.cuts);
  if (!where.length || bin.some((cuts) => isCutAfter(cuts.split("=")[0]))) return undefined;
  const whole = yield* wait(input.refine({ where: undefined, silent: true }));
  if ((yield* wait(whole.totals())).rows > MOST_ROWS) return undefined;
  const tool = recogniseTool([...(yield* firstDraft(whole)).variables]);
  if (tool && keepsTests(tool, input)) return undefined;
  // Where only those who qualified have a weight, the filter is what makes the sample.
  const weights = yield* wait(whole.variables(whole.names.filter((name) => namesWeight(name, words))));
  return weights.some((weight) => missingShare(weight) > MOST_UNWEIGHTED) ? undefined : whole;
}

/** Whether a condition names the cells of a column that the whole file's reading turns into yes and no. */
export function relabelsCondition({ decisions }: Questionnaire, input: Source): boolean {
  return !input.settings.boxes && factsOf(decisions, "box-set").some(({ column }) => isInCondition(input, column));
}

/** The questionnaire of a whole file, over the rows that `input` keeps. */
export function* forSubgroup(whole: Questionnaire, input: Source): Steps<Questionnaire> {
  const isOverruled = ({ code, params }: Decision): boolean =>
    ["test-responses", "total-rows", "stray-rows"].includes(code) && isInCondition(input, String(params.column));
  const decisions = whole.decisions.filter((decision) => !isOverruled(decision));
  const first = yield* applied({ ...(yield* firstDraft(input)), decisions, notes: whole.notes });
  const draft = yield* applied(adding(first, wholeKinds(whole.variables, first.variables)));
  const columns = new Map(columnsIn(draft).map((column) => [column.name, column]));
  const closed = draft.variables.filter(({ name }) => whole.sample.has(name));
  const sample = yield* sampleOf(draft.source, closed);
  // Bins are cut for the kept rows, so their labels may be new.
  const binned = [...columns.values()].filter((column) => holdsAnswers(column) && column.variable.recipe.cuts);
  const own = adding(
    { ...draft, decisions: draft.decisions.flatMap((decision) => forKeptRows(decision, columns)) },
    findScales(binned, sample, input.settings.words),
    unanimous(columnsIn(whole), columns, input),
  );
  return { ...own, isSurvey: whole.isSurvey, sample };
}

/** A weight's effective size is that of the kept rows, and a question that they were all asked has no base to name. */
function forKeptRows(decision: Decision, columns: ReadonlyMap<string, SurveyColumn>): Decision[] {
  if (decision.code === "weight-found") {
    const { name, variable } = columns.get(String(decision.params.column)) as SurveyColumn;
    const spread = spreadOf(variable) ?? { name, cases: answeredCases(variable), variation: 0 };
    return [{ ...weightDecision(spread, "survey"), evidence: decision.evidence }];
  }
  const { gate } = decision.params as Partial<Facts["base"]>;
  const asked = decision.code === "base" && gate && columns.get(gate.column);
  return asked && answersOf(asked.variable).every((label) => passesGate(gate, label)) ? [] : [decision];
}

/** The questions to which all the kept rows gave one answer, though they were not chosen by it. */
function unanimous(whole: readonly SurveyColumn[], kept: ReadonlyMap<string, SurveyColumn>, input: Source): Decision[] {
  return whole
    .filter((column) => holdsAnswers(column) && column.role !== "ignored" && !isInCondition(input, column.name))
    .filter(({ name, question }) => !question && kept.get(name)?.rule === "constant")
    .map(({ name }) => messages.role({ column: name, role: "ignored", rule: "unanimous" }));
}

/** Free text stays free text and options stay options, however few people gave them. One answer alone is no variable. */
function wholeKinds(whole: readonly Variable[], kept: readonly Variable[]): Decision[] {
  const kinds = new Map(whole.map(({ name, kind }) => [name, kind]));
  return kept.flatMap(({ name, kind }) => {
    const usual = kinds.get(name) ?? kind;
    return [usual, "constant", "empty"].includes(kind) ? [] : [messages.wholeKind({ column: name, kind: usual })];
  });
}
