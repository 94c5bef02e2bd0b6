import type { Analysis, Call } from "@chimap/plugin";
import { formatShare, plural, sum, type Note } from "@chimap/table";
import type { SurveyColumn } from "../columns/column.js";
import { listIn } from "../columns/given-roles.js";
import type { SurveySettings } from "../options.js";
import { countAnswers } from "./non-answers.js";
import { RARE } from "./pairs.js";
import type { SurveyPlan } from "./plan.js";

/** Turns a plan into the options of a map or of segments. */
export function mapCall(
  analysis: Analysis,
  plan: SurveyPlan,
  options: Record<string, unknown>,
  settings: SurveySettings,
): Call {
  const namesOf = (columns: readonly SurveyColumn[]): string[] => columns.map(({ name }) => name);
  const active = plan.columns.filter(({ role }) => role === "active");
  const described = plan.columns.filter(
    ({ role, setBy }) => (role === "supplementary" || role === "demographic") && setBy !== "option",
  );
  const changes: Record<string, unknown> = {
    sup: [...listIn(options.sup), ...namesOf(described.filter(({ variable }) => variable.kind === "categorical"))],
  };
  if (active.some(({ variable }) => variable.kind !== "categorical")) {
    // Only naming them all makes an analysis use a column that it would leave out.
    changes.vars = namesOf(active);
    changes.supNumeric = [
      ...listIn(options.supNumeric),
      ...namesOf(described.filter(({ variable }) => variable.kind === "number")),
    ];
  }
  const notes = [...plan.notes];
  if ("passive" in analysis.options && options.method !== "joint")
    notes.push(...setPassive(active, plan, { ...options, ...settings }, changes));
  return { source: plan.source, options: { ...options, ...changes }, notes };
}

function setPassive(
  active: readonly SurveyColumn[],
  plan: SurveyPlan,
  options: Record<string, unknown>,
  changes: Record<string, unknown>,
): Note[] {
  const notes: Note[] = [];
  const missing = sum(active.map(({ variable }) => variable.counts[variable.labels.indexOf(null)] ?? 0));
  if (missing && options.missing === undefined) {
    changes.missing = "passive";
    notes.push({
      code: "missing-passive",
      message: `${plural(missing, "missing answer is", "missing answers are")} passive, so skipping does not shape the map. Use --missing category to let it.`,
    });
  }
  const unsure = options.keepNonAnswers ? undefined : countAnswers(active, (column) => column.unsure);
  if (unsure) {
    const own = active.flatMap(({ name, variable, unsure: labels }) =>
      labels.filter((label) => variable.labels.includes(label)).map((label) => `${name}=${label}`),
    );
    changes.passive = [...listIn(options.passive), ...own];
    notes.push({
      code: "unsure-passive",
      message: `${unsure} are passive. Use --keep-non-answers to let them shape the map.`,
    });
  }
  const rare = active.map(({ variable: { labels, weights } }) => {
    const least = RARE * sum(weights);
    return labels.filter((label, i) => label !== null && weights[i] < least).length;
  });
  const someAreCommon = active.every(
    ({ variable }, q) => rare[q] < variable.labels.length - 1 || variable.labels.length <= 3,
  );
  if (plan.rareIsRisk && sum(rare) && someAreCommon && options.rare === undefined) {
    changes.rare = RARE;
    notes.push({
      code: "rare-passive",
      message: `${plural(sum(rare), "category", "categories")} under ${formatShare(RARE, 0)} ${sum(rare) > 1 ? "are" : "is"} passive. Use --rare 0 to let rare answers shape the map.`,
    });
  }
  return notes;
}
