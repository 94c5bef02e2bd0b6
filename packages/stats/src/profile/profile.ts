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
import {
  formatCount,
  InputError,
  plural,
  quote,
  selectName,
  sum,
  toTable,
  type Data,
  type Label,
  type Result,
} from "@chimap/table";
import { largestColumns } from "@chimap/table/internal";
import { categoriesOf } from "../blocks.js";
import { adjustOptions, type Adjustment } from "../inference/adjust.js";
import { noteIf } from "../wording.js";
import { describeProfile } from "./describe.js";
import { profileGroups, type ProfileRecord } from "./groups.js";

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

export type ProfileResult = Result<
  { n: number; by: string; adjust: Adjustment; alpha: number },
  { categories: ProfileRecord[]; groups: { group: Label; count: number; share: number }[] }
>;

const MOST_RECORDS = 500_000;

export const profileAnalysis: StepAnalysis<typeof options, ProfileResult> = {
  name: "profile",
  title: "Group profiles",
  description: "Show the answers that are more and less common in each group.",
  examples: [["credit.csv --by risk", "What sets good and bad risks apart"]],
  options,
  needs: () => ({ compares: "answers", roles: usualRoles("active", "ignored") }),
  tables: { categories: "summary", groups: "summary" },
  mainTables: ["categories"],
  charts: ["residuals", "profiles"],
  *run(source, values) {
    const [by] = yield* wait(source.variables([selectName(source.names, values.by, "--by")]));
    const { variables, notes } = yield* chooseVariables(source, values, { taken: [by.name] });
    const kept = categoriesOf(by, values.missing === "category");
    checkGroups(by, kept.length, variables);
    const names = variables.map(({ name }) => name);
    const counts = yield* wait(source.count({ rows: [by.name], columns: names, moments: true }));
    const weighted = source.settings.weight !== undefined;
    const categories = profileGroups({ groups: by.labels, variables, counts, weighted }, values);

    const [n, weight] = [by.counts, by.weights].map((amounts) => sum(kept.map((i) => amounts[i])));
    const groups = kept.map((i) => ({ group: by.labels[i], count: by.counts[i], share: by.weights[i] / weight }));
    const untested = categories.filter(({ pValue }) => pValue === null).length;
    return {
      formatVersion: 1,
      analysis: "profile",
      summary: { n, by: by.name, adjust: values.adjust, alpha: values.alpha },
      tables: { categories, groups },
      notes: [
        ...notes,
        ...noteIf(
          kept.length < by.labels.length,
          "missing-left-out",
          `Left out ${plural(sum(by.counts) - n, "case")} with no answer to ${quote(by.name)}.`,
        ),
        ...noteIf(
          values.missing === "drop" && variables.some(({ labels }) => labels.includes(null)),
          "missing-left-out",
          "Shares are of the cases that answered each question. Use --missing category to profile missing answers too.",
        ),
        ...noteIf(
          untested,
          "not-testable",
          `There is no test for ${plural(untested, "comparison")}, where nothing varies or where weighted or fractional counts are too sparse. Merging rare categories with --lump may help.`,
        ),
      ],
    };
  },
  describe: describeProfile,
};

function checkGroups(by: Variable, groupCount: number, variables: readonly Variable[]): void {
  refuseIdentifier(by);
  if (groupCount < 2)
    throw new InputError(
      "one-group",
      `--by ${quote(by.name)} gives ${plural(groupCount, "group")}, and at least two are needed. Name another column.`,
    );
  const records = groupCount * sum(variables.map(({ labels }) => labels.length));
  if (records > MOST_RECORDS)
    throw new InputError(
      "too-many-cells",
      `Groups times categories come to ${formatCount(records)}, and the limit is ${formatCount(MOST_RECORDS)}. ` +
        `The largest columns are ${largestColumns([by, ...variables])}. Leave some out with --drop, or merge categories with --lump or --bin.`,
    );
}

/** The categories that are over- and under-represented in each group of `by`. */
export function profile(data: Data, options: ProfileOptions): ProfileResult {
  return runOnTable(profileAnalysis, toTable(data), options);
}
