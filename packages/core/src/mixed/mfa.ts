import {
  runOnTable,
  usualRoles,
  type AnalysisInput,
  type RunContext,
  type Source,
  type StepAnalysis,
  type Steps,
} from "@chimap/plugin";
import { option, range, selectNames, toTable, type Data } from "@chimap/table";
import { designMca, type McaDesign } from "../mca/design.js";
import { columnWeights, fitMca } from "../mca/fit.js";
import { mapCloud } from "../mca/map-cloud.js";
import { parseMcaModel } from "../mca/model.js";
import type { Moments } from "../mca/moments.js";
import { readMoments } from "../mca/read-moments.js";
import { MAP_TABLES } from "../mca/result.js";
import type { Mapped } from "../mca/run.js";
import { mcaScoring } from "../mca/scores.js";
import * as messages from "../messages/mfa.js";
import { describeMfa } from "./describe-mfa.js";
import { groupLinks, groupRecords, partialPoints, type Group, type MfaResult } from "./group-tables.js";
import { parseGroups, settleGroups, type NamedGroup } from "./groups.js";
import { mapSettings, mfaOptions, MIXED_NEEDS, type MfaSettings } from "./options.js";

export type MfaOptions = AnalysisInput<typeof mfaOptions>;

export const mfaAnalysis: StepAnalysis<typeof mfaOptions, MfaResult> = {
  name: "mfa",
  title: "Multiple factor analysis",
  description: "Map groups of variables, each group with an equal say.",
  examples: [
    [
      "credit.csv --group loan=months,amount,purpose --group means=checking,savings,property --out map.html",
      "Set two groups of columns against each other",
    ],
  ],
  options: mfaOptions,
  needs: () => ({ ...MIXED_NEEDS, roles: { ...MIXED_NEEDS.roles, ...usualRoles("groups") } }),
  tables: {
    ...MAP_TABLES,
    groups: { kind: "summary", respondents: false },
    rv: { kind: "summary", respondents: false },
    partials: { kind: "detail", respondents: false },
  },
  mainTables: ["categories"],
  charts: ["map", "groups", "partials", "numbers", "scree", "contributions", "variables", "individuals", "thermometer"],
  *run(source, options, context) {
    return (yield* runMfa(source, options, context)).result;
  },
  describe: describeMfa,
  report: { layouts: ["records"], order: 52, options: (given) => (given.group === undefined ? undefined : given) },
  scoring: (model) => mcaScoring(parseMcaModel(model)),
};

/**
 * Multiple factor analysis. Each group's columns are divided by the root of that group's own first eigenvalue, so that
 * a long battery of questions has no more say in the first axis than a short one.
 * @example
 * ```js
 * import { mfa } from "@chimap/core";
 * const people = { tea: ["y", "y", "n", "n"], cake: ["y", "n", "n", "n"], gym: ["n", "n", "y", "y"], run: ["n", "y", "n", "y"] };
 * console.log(mfa(people, { group: { food: ["tea", "cake"], sport: ["gym", "run"] } }).tables.rv);
 * ```
 */
export function mfa(data: Data, options?: MfaOptions): MfaResult {
  return runOnTable(mfaAnalysis, toTable(data), options);
}

export function* runMfa(source: Source, options: MfaSettings, context: RunContext): Steps<Mapped<MfaResult>> {
  const named = options.group && parseGroups(source, options.group);
  const settings = mapSettings(named ? withGroupedColumns(source, options, named) : options);
  const design = yield* designMca(source, settings, options);
  const names = [...design.active, ...design.activeNumbers].map(({ name }) => name);
  const settled = settleGroups(source, names, named);
  const counted = yield* readMoments(design, context.progress);

  const groups = settled.groups.map((group) => measureGroup(group, names, design, counted.moments));
  const weights = names.map(
    (name) => 1 / groups[settled.groups.findIndex(({ columns }) => columns.includes(name))].firstEigenvalue,
  );
  const notes = [...settled.notes, ...counted.notes];
  const { result, map } = yield* mapCloud(
    { analysis: "mfa", design, weights, plain: false, ...counted, notes },
    settings,
    context,
  );
  const tables = {
    ...result.tables,
    groups: groupRecords(map, groups),
    rv: groupLinks(map, groups),
    partials: context.wants("partials") ? partialPoints(map, groups) : undefined,
  };
  return { result: { ...result, tables }, design };
}

/** The columns of named groups are active, whatever other role they were given, beside any that `vars` names. */
function withGroupedColumns(source: Source, options: MfaSettings, groups: readonly NamedGroup[]): MfaSettings {
  const grouped = groups.flatMap(({ columns }) => columns);
  const rest = (role: "sup" | "supNumeric"): string[] =>
    selectNames(source.names, options[role] ?? [], option(role)).filter((name) => !grouped.includes(name));
  return { ...options, vars: [...grouped, ...(options.vars ?? [])], sup: rest("sup"), supNumeric: rest("supNumeric") };
}

function measureGroup(
  { name, columns: own }: NamedGroup,
  names: readonly string[],
  { passive }: McaDesign,
  moments: Moments,
): Group {
  const { offsets } = moments;
  const alone = columnWeights(
    moments,
    names.map((variable) => Number(own.includes(variable))),
    passive,
  );
  const [firstEigenvalue] = fitMca(moments, alone, "indicator", 0).eigenvalues;
  if (!firstEigenvalue) throw messages.groupWithoutVariation({ group: name });
  return {
    name,
    variables: own.length,
    columns: range(offsets[names.length]).filter((j) => alone[j] > 0),
    firstEigenvalue,
  };
}
