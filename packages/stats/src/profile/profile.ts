import {
  usualRoles,
  chooseVariables,
  refuseIdentifier,
  runOnTable,
  selectionOptions,
  wait,
  type AnalysisInput,
  type StepAnalysis,
  type Variable,
} from "@chimap/plugin";
import { isWeighted, tableDesigns } from "@chimap/source";
import { option, selectName, sum, toTable, type Data } from "@chimap/table";
import { categoriesOf } from "../blocks.js";
import { adjustOptions } from "../inference/adjust.js";
import * as messages from "../messages/profile.js";
import { describeProfile } from "./describe.js";
import { profileGroups } from "./groups.js";
import type { ProfileResult } from "./result.js";

const options = {
  by: { type: "column", required: true, help: "The variable whose categories are the groups." },
  ...selectionOptions,
  missing: {
    type: "choice",
    choices: ["drop", "category"],
    default: "drop",
    help: "Whether shares are of the cases that answered, or missing answers are a category.",
  },
  ...adjustOptions,
} as const;

export type ProfileOptions = AnalysisInput<typeof options> & { by: string };

const MOST_RECORDS = 500_000;

export const profileAnalysis: StepAnalysis<typeof options, ProfileResult> = {
  name: "profile",
  title: "Group profiles",
  description: "Show the answers that are more and less common in each group.",
  examples: [["credit.csv --by risk", "What sets good and bad risks apart"]],
  options,
  needs: () => ({ compares: "answers", roles: usualRoles("active", "ignored") }),
  tables: { categories: { kind: "summary", respondents: false }, groups: { kind: "summary", respondents: false } },
  mainTables: ["categories"],
  charts: ["residuals", "profiles"],
  *run(source, values) {
    const [by] = yield* wait(source.variables([selectName(source.names, values.by, option("by"))]));
    const { variables, notes } = yield* chooseVariables(source, values, { taken: [by.name] });
    const kept = categoriesOf(by, values.missing === "category");
    checkGroups(by, kept.length, variables);
    const names = variables.map(({ name }) => name);
    const counts = yield* wait(source.count({ rows: [by.name], columns: names, moments: true }));
    const weighted = isWeighted(source.settings);
    const designs = yield* tableDesigns(source, { key: by.name, size: by.labels.length }, variables);
    const categories = profileGroups({ groups: by.labels, variables, counts, weighted, designs }, values);

    const [n, weight] = [by.counts, by.weights].map((amounts) => sum(kept.map((i) => amounts[i])));
    const groups = kept.map((i) => ({ group: by.labels[i], count: by.counts[i], share: by.weights[i] / weight }));
    const untested = categories.filter(({ pValue }) => pValue === null).length;
    const someMissing = variables.some(({ labels }) => labels.includes(null));
    const cases = sum(by.counts) - n;
    const leftOut = source.settings.count === undefined ? cases : undefined;
    if (kept.length < by.labels.length) notes.push(messages.inNoGroup({ column: by.name, cases, leftOut }));
    if (someMissing && values.missing === "drop") notes.push(messages.sharesOfAnswered());
    if (untested) notes.push(messages.notTestable({ comparisons: untested }));
    return {
      formatVersion: 1,
      analysis: "profile",
      summary: { n, by: by.name, adjust: values.adjust, alpha: values.alpha },
      tables: { categories, groups },
      notes,
    };
  },
  describe: describeProfile,
};

function checkGroups(by: Variable, groupCount: number, variables: readonly Variable[]): void {
  refuseIdentifier(by);
  if (groupCount < 2) throw messages.oneGroup({ column: by.name, groups: groupCount });
  const cells = groupCount * sum(variables.map(({ labels }) => labels.length));
  if (cells > MOST_RECORDS) throw messages.tooManyCells({ cells, limit: MOST_RECORDS }, [by, ...variables]);
}

/**
 * The categories that are over- and under-represented in each group of `by`.
 * @example
 * ```js
 * import { profile } from "@chimap/stats";
 * const data = { sex: ["f", "f", "m", "m"], drink: ["tea", "coffee", "tea", "coffee"], n: [30, 20, 15, 35] };
 * const [{ group, label, shareInGroup }] = profile(data, { by: "sex", count: "n" }).tables.categories;
 * console.log(group, label, shareInGroup); // f tea 0.6
 * ```
 */
export function profile(data: Data, options: ProfileOptions): ProfileResult {
  return runOnTable(profileAnalysis, toTable(data), options);
}
