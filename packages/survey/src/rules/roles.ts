import { flagOf } from "@chimap/plugin/internal";
import { formatShare, plural, quote, quoteAll, type Note } from "@chimap/table";
import { MAX_NUMERIC_CATEGORIES } from "@chimap/understand";
import { answersOf, missingShare, type SurveyColumn } from "../columns/column.js";
import type { SurveySettings } from "../options.js";
import type { PairFindings } from "./pairs.js";

/** A question that more than this share missed was usually not put to them. */
const ROUTED = 0.2;
/** A map needs this many active variables; demographics step aside only for more. */
const [FEWEST, FEWEST_WITHOUT_DEMOGRAPHICS] = [3, 5];
/** A column and its recodes are few. A larger group that agrees so well is the structure of the data. */
const MOST_COPIES = 3;

interface Rule {
  code: string;
  option: keyof SurveySettings;
  /** Says in the note what the columns are. */
  what: string;
  fewest: number;
  /** Why the rule applies to a column, if it does. */
  reasonFor(column: SurveyColumn, active: ReadonlySet<SurveyColumn>): string | undefined;
}

/** Makes supplementary the columns that should describe the result and not shape it. A rule is skipped if too few would remain. */
export function assignRoles(
  columns: readonly SurveyColumn[],
  { duplicates }: PairFindings,
  settings: SurveySettings,
  target?: string,
): Note[] {
  const named = new Map(columns.map((column) => [column.name, column]));
  const twinsOf = ({ name, question }: SurveyColumn): { twin: SurveyColumn; strength: number }[] =>
    duplicates
      .filter(({ first, second }) => first === name || second === name)
      .map(({ first, second, strength }) => ({
        twin: named.get(first === name ? second : first) as SurveyColumn,
        strength,
      }))
      .filter(({ twin }) => !question || twin.question !== question);
  // A coded column is a demographic if its named recode is.
  const recognised = columns.filter(({ demographic }) => demographic);
  for (const { twin } of recognised.filter((column) => twinsOf(column).length <= MOST_COPIES).flatMap(twinsOf))
    if (!twin.setBy) twin.demographic = true;

  const rules: Rule[] = [
    {
      code: "demographics",
      option: "keepDemographics",
      what: "demographics or metadata",
      fewest: FEWEST_WITHOUT_DEMOGRAPHICS,
      reasonFor: ({ demographic }) => (demographic ? "a demographic, or metadata" : undefined),
    },
    {
      code: "routed-questions",
      option: "keepRouted",
      what: `routed questions (over ${formatShare(ROUTED, 0)} missing)`,
      fewest: FEWEST,
      reasonFor: ({ variable }) =>
        missingShare(variable) > ROUTED
          ? `routed: ${formatShare(missingShare(variable), 0)} did not answer`
          : undefined,
    },
    {
      code: "wide-columns",
      option: "keepWide",
      what: `columns with over ${MAX_NUMERIC_CATEGORIES} categories`,
      fewest: FEWEST,
      reasonFor: ({ variable }) =>
        answersOf(variable).length > MAX_NUMERIC_CATEGORIES ? `over ${MAX_NUMERIC_CATEGORIES} categories` : undefined,
    },
    {
      code: "near-duplicates",
      option: "keepDuplicates",
      what: "near-duplicates of other columns",
      fewest: FEWEST,
      reasonFor(column, active) {
        const twins = twinsOf(column);
        const kept = twins.find(
          ({ twin }) =>
            twin.name === target ||
            (active.has(twin) &&
              (twin.setBy ||
                (answersOf(twin.variable).length - answersOf(column.variable).length ||
                  columns.indexOf(column) - columns.indexOf(twin)) > 0)),
        );
        return kept && (twins.length <= MOST_COPIES || kept.twin.name === target)
          ? `nearly repeats ${quote(kept.twin.label)} (V = ${kept.strength.toFixed(2)})`
          : undefined;
      },
    },
  ];

  return rules.flatMap(({ code, option, what, fewest, reasonFor }) => {
    const active = new Set(columns.filter(({ role }) => role === "active"));
    const found = [...active]
      .filter(({ setBy }) => !setBy)
      .map((column) => ({ column, reason: reasonFor(column, active) }))
      .filter(({ reason }) => reason);
    if (settings[option] || !found.length || active.size - found.length < fewest) return [];
    for (const { column, reason } of found)
      Object.assign(column, { role: column.demographic ? "demographic" : "supplementary", reason, rule: code });
    const names = [
      ...new Set(
        found.map(({ column }) =>
          column.question && code === "routed-questions" ? column.question.name : column.label,
        ),
      ),
    ];
    return [
      {
        code,
        message: `Made ${plural(found.length, "column")} supplementary, as ${what}: ${quoteAll(names, 4)}. Use ${flagOf(option)} to let them shape the result.`,
      },
    ];
  });
}
