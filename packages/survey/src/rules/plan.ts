import { wait, type Source, type Steps } from "@chimap/plugin";
import { KIND_REASONS } from "@chimap/plugin/internal";
import { formatCount, plural, type Note } from "@chimap/table";
import type { SurveyColumn } from "../columns/column.js";
import type { Survey } from "../columns/read-columns.js";
import type { SurveySettings } from "../options.js";
import { sampleOf } from "../sample.js";
import { completionRule } from "./drop-outs.js";
import { declinedAsMissing } from "./non-answers.js";
import { examinePairs } from "./pairs.js";
import { assignRoles } from "./roles.js";

export interface SurveyPlan extends Survey {
  /** Cases that were left out as drop-outs or screen-outs. */
  dropOuts: number;
  /** Whether rare answers should be kept from shaping a map. */
  rareIsRisk: boolean;
}

/** With fewer cases, chance makes columns look routed, rare or alike, and each row and column is worth too much to set aside. */
const SMALL = 50;

/** Decides which rows count, and which columns shape a map or segments. `target` is a column that must not be leaked. */
export function* planSurvey(survey: Survey, settings: SurveySettings, target?: string): Steps<SurveyPlan> {
  const { columns } = survey;
  const recoded = settings.keepNonAnswers
    ? { source: survey.source, notes: [] }
    : yield* declinedAsMissing(survey.source, columns);
  const notes = [...survey.notes, ...recoded.notes];
  const { cases } = yield* wait(recoded.source.totals());
  const isSurvey = columns
    .filter(isAsked)
    .some(
      ({ question, scale, declined, variable }) =>
        question || scale?.kind === "rating" || declined.length || variable.labels.includes(null),
    );

  const source =
    cases < SMALL || settings.keepDropouts ? recoded.source : yield* withoutDropOuts(recoded.source, columns);
  const dropOuts = cases - (yield* wait(source.totals())).cases;
  if (dropOuts) notes.push(dropOutNote(dropOuts, cases));
  if (source !== survey.source) yield* refresh(columns, source);
  if (cases < SMALL) return { source, columns, notes, dropOuts, rareIsRisk: false };

  const compared = columns
    .filter((column) => isAsked(column) || (column.name === target && column.variable.kind === "categorical"))
    .map(({ name }) => name);
  const pairs = examinePairs(yield* sampleOf(source, compared), compared);
  notes.push(...assignRoles(columns, pairs, settings, target));
  return { source, columns, notes, dropOuts, rareIsRisk: isSurvey || pairs.rareTogether };
}

/** It does not depend on the codebook's roles, so that passing back an unedited codebook changes nothing. */
function isAsked({ variable, role, setBy }: SurveyColumn): boolean {
  return variable.kind === "categorical" && (setBy !== "option" || role === "active");
}

/** Tick boxes do not count: leaving them all blank can be an answer. */
function* withoutDropOuts(source: Source, columns: readonly SurveyColumn[]): Steps<Source> {
  const asked = columns.filter((column) => isAsked(column) && column.question?.type !== "multi-select");
  const opinions = asked.filter(({ demographic }) => !demographic);
  const names = (opinions.length < 3 ? asked : opinions).map(({ name }) => name);
  if (!(yield* wait(source.variables(names))).some(({ labels }) => labels.includes(null))) return source;
  const rule = completionRule(yield* sampleOf(source, names), names);
  if (!rule) return source;
  const complete = yield* wait(source.refine({ answered: [...(source.settings.answered ?? []), rule] }));
  return (yield* wait(complete.totals())).rows < (yield* wait(source.totals())).rows ? complete : source;
}

function dropOutNote(dropOuts: number, cases: number): Note {
  const message = `Left out ${formatCount(dropOuts)} of ${plural(cases, "row")} as drop-outs or screen-outs: they missed over half of the main questions. Use --keep-dropouts to keep them.`;
  return { code: "drop-outs", message };
}

/** The levels among the rows that are kept. A screening question now has one answer only. */
function* refresh(columns: readonly SurveyColumn[], source: Source): Steps<void> {
  const used = columns.filter(
    ({ role, variable }) =>
      variable.kind === "categorical" && ["active", "supplementary", "demographic"].includes(role),
  );
  for (const [i, variable] of (yield* wait(source.variables(used.map(({ name }) => name)))).entries()) {
    used[i].variable = variable;
    if (used[i].setBy || variable.kind === "categorical") continue;
    Object.assign(used[i], {
      role: variable.kind === "number" ? "supplementary" : "ignored",
      reason: `${KIND_REASONS[variable.kind]}, among the rows that are kept`,
    });
  }
}
