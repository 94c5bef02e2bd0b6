// Recovers the questionnaire behind a file. Nothing here depends on which analysis is to run.
import type { Source, Steps, Variable } from "@chimap/plugin";
import type { Decision } from "@chimap/table";
import { recogniseTool } from "@chimap/understand";
import { overrule } from "../codebook/overrule.js";
import { parseCodebook, type Codebook } from "../codebook/entries.js";
import { role } from "../messages/columns.js";
import { holdsAnswers } from "../plan/column.js";
import { factsOf } from "../plan/facts.js";
import { isInCondition } from "../plan/settings.js";
import { readCells, type Brief } from "./cells.js";
import { findSpecifying, findTotals } from "./companions.js";
import { findDatedRanges } from "./dated-ranges.js";
import { findDemographics } from "./demographics.js";
import { adding, applied, columnsIn, reused, type Draft, type Questionnaire } from "./draft.js";
import { findUnanimous } from "./fieldwork.js";
import { findLabels, findLanguage, findMarkup } from "./labels.js";
import { findNonAnswers } from "./non-answers.js";
import { findQuestions } from "./questions.js";
import { findRevisions } from "./revisions.js";
import { findRouting } from "./routing.js";
import { sampleOf, type Sample } from "./sample.js";
import { findScales } from "./scales.js";
import { forSubgroup, relabelsCondition, unfiltered } from "./subgroup.js";

/** A report reads one file for each of its sections. */
const known = new WeakMap<Source, Map<string, Questionnaire>>();

export function* questionnaireOf(input: Source, brief: Brief): Steps<Questionnaire> {
  const earlier = known.get(input) ?? new Map<string, Questionnaire>();
  const key = JSON.stringify(brief);
  const codebook: Codebook = brief.codebook ? parseCodebook(brief.codebook) : new Map();
  function* read(): Steps<Questionnaire> {
    const everyone = yield* unfiltered(input);
    const whole = everyone && (yield* questionnaireOf(everyone, brief));
    if (whole && !relabelsCondition(whole, input)) return yield* forSubgroup(whole, input);
    return yield* readQuestions(yield* readCells(input, brief, codebook), brief, codebook);
  }
  const unnamed = earlier.get(JSON.stringify({ ...brief, taken: [], whole: [], named: false }));
  if (unnamed && holdsUnder(brief, unnamed)) return unnamed;
  const found = earlier.get(key) ?? (yield* reused(input, ["questionnaire", key], read));
  known.set(input, earlier.set(key, found));
  return found;
}

/** The decisions that claim a column, which they never do to one that the user names. */
const CLAIMS = [
  "branches",
  "mentions",
  "list",
  "id-found",
  "count-found",
  "count-unused",
  "weight-found",
  "ambiguous-weight",
];

/** Whether a survey that was read with no column named would be read in the same way with these named. */
function holdsUnder({ taken, whole }: Brief, { isSurvey, decisions }: Questionnaire): boolean {
  const claimed = JSON.stringify(decisions.filter(({ code }) => CLAIMS.includes(code)).map(({ params }) => params));
  return isSurvey && ![...taken, ...whole].some((name) => claimed.includes(JSON.stringify(name)));
}

/** What the columns mean: their questions, scales, non-answers, labels and routing. The codebook has the last word. */
function* readQuestions(cells: Draft, brief: Brief, codebook: Codebook, mayRevise = true): Steps<Questionnaire> {
  const isSurvey = factsOf(cells.decisions, "survey")[0]?.isSurvey ?? false;
  const { settings } = cells.source;
  const special = (["weight", "count", "id"] as const).flatMap((own) => {
    const column = settings[own];
    return column === undefined ? [] : [role({ column, role: own, rule: own })];
  });
  const design = [settings.strata, settings.psu].flatMap((column) =>
    column === undefined ? [] : [role({ column, role: "ignored", rule: "design" })],
  );
  const markup = isSurvey ? [...findMarkup(cells.variables), ...findDatedRanges(cells.variables, settings.words)] : [];
  const bare = markup.length ? yield* applied(adding(cells, markup)) : cells;
  const draft = adding(bare, special, design);
  const plain = columnsIn(draft)
    .filter(({ rule, variable }) => rule === variable.kind)
    .map(({ variable }) => variable);
  const closed = plain.filter(
    ({ kind, recipe }) => kind === "categorical" || kind === "constant" || recipe.box || recipe.split,
  );
  const sample = yield* sampleOf(draft.source, closed);

  // No guess depends on the codebook's labels or orders, nor on the analysis, so a change of those repeats none.
  const rules = { surveyRules: brief.surveyRules, keepDuplicates: brief.keepDuplicates, isSurvey };
  const guess = (): Decision[] => guessQuestions(draft, { plain, closed, sample }, rules);
  const guessed = adding(draft, draft.source.remember?.(["questions", rules, draft.decisions], guess) ?? guess());
  const mayDrop = (name: string, label: string): boolean =>
    !brief.keepNonAnswers && !isInCondition(cells.source, name) && !codebook.get(name)?.order?.includes(label);
  const revisions = isSurvey && mayRevise ? findRevisions(guessed, sample, mayDrop) : [];
  if (revisions.length) return yield* readQuestions(yield* applied(adding(bare, revisions)), brief, codebook, false);
  const unlisted = columnsIn(guessed).filter(({ name }) => isSurvey && !codebook.get(name)?.order);
  const whole = adding(guessed, findUnanimous(unlisted, settings.words));
  const { decisions, notes } = overrule(columnsIn(whole), codebook);
  return { ...adding(whole, decisions), notes, isSurvey, sample };
}

/** The decisions to add. A study remembers them, so they may rest on nothing but the draft and `brief`. */
function guessQuestions(
  cells: Draft,
  { plain, closed, sample }: { plain: Variable[]; closed: Variable[]; sample: Sample },
  { isSurvey, ...brief }: Pick<Brief, "surveyRules" | "keepDuplicates"> & { isSurvey: boolean },
): Decision[] {
  const { words } = cells.source.settings;
  const grouped = plain.filter((variable) => variable.kind === "empty" || closed.includes(variable));
  let draft = adding(cells, findQuestions(grouped, sample, words), findNonAnswers(plain, isSurvey, words));
  if (brief.surveyRules) draft = adding(draft, findSpecifying(columnsIn(draft)));
  const answering = columnsIn(draft).filter(holdsAnswers);
  draft = adding(
    draft,
    findScales(answering, sample, words, recogniseTool([...cells.variables])),
    findLanguage(answering, words),
    findLabels(columnsIn(draft), words),
    findDemographics(columnsIn(draft), isSurvey, words),
  );
  if (brief.surveyRules) {
    const scaled = columnsIn(draft).filter(holdsAnswers);
    draft = adding(draft, findRouting(scaled, sample), brief.keepDuplicates ? [] : findTotals(scaled, sample));
  }
  return draft.decisions.slice(cells.decisions.length);
}
