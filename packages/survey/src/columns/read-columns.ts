import { wait, type Source, type Steps, type Variable } from "@chimap/plugin";
import { KIND_REASONS } from "@chimap/plugin/internal";
import { InputError, quoteAll, type Note } from "@chimap/table";
import { groupBy } from "@chimap/table/internal";
import { nonAnswerOf, recogniseScale } from "@chimap/understand";
import { applyCodebook } from "../codebook/apply.js";
import { parseCodebook, type CodebookEntry } from "../codebook/entries.js";
import type { SurveySettings } from "../options.js";
import { answersOf, type Role, type SurveyColumn } from "./column.js";
import { applyCount } from "./count.js";
import { isDemographic } from "./demographics.js";
import { setLabels } from "./labels.js";
import { missingCodes, numericScale } from "./numeric-scales.js";
import { findQuestions } from "./questions.js";
import { tidyExport } from "./tidy.js";
import { applyWeight, overlookedWeightNotes } from "./weight.js";

export interface Survey {
  /** With the weight, the short labels and the codebook's orders. */
  source: Source;
  columns: SurveyColumn[];
  notes: Note[];
}

export interface Scope {
  /** The columns to look at. By default, all. */
  names?: readonly string[];
  /** Roles that the caller's own options give, which win over the codebook. */
  given?: ReadonlyMap<string, Role>;
  findWeight: boolean;
}

/** Recognises what each column is: its question, scale, non-answers and short label, and whether it is a demographic. */
export function* readColumns(
  input: Source,
  settings: Pick<SurveySettings, "codebook" | "keepLists">,
  { names, given, findWeight }: Scope,
): Steps<Survey> {
  const entries = settings.codebook ? parseCodebook(settings.codebook) : new Map<string, CodebookEntry>();
  const isDecided = (name: string): boolean => Boolean(entries.get(name)?.role ?? given?.has(name));
  // A codebook names a list's yes/no variables, not the list; and its role for a status column is no reason to keep spam.
  const isLeftAlone = (name: string): boolean =>
    given?.has(name) === true || (entries.has(name) && !/^status$/i.test(name));
  const tidied = findWeight ? yield* tidyExport(input, isLeftAlone, settings.keepLists) : { source: input, notes: [] };
  const coded = yield* withCodebookRoles(tidied.source, entries);
  const { source: declared, notes: countNotes } = findWeight
    ? yield* applyCount(coded, isDecided)
    : { source: coded, notes: [] };
  const unknown = (findWeight ? coded.names : []).filter(
    (name) => !isDecided(name) && name !== declared.settings.count,
  );
  const { source: weighted, notes } = yield* applyWeight(declared, yield* wait(declared.variables(unknown)));

  // A weight column that was dropped, perhaps along with other metadata, is not applied, but is still worth a word.
  if (findWeight && !notes.length && !settings.codebook) notes.push(...(yield* overlookedWeightNotes(weighted)));

  const columns = (yield* wait(weighted.variables(names ?? coded.names))).map((variable) =>
    columnOf(variable, weighted, given?.get(variable.name)),
  );
  const usable = columns.filter(({ role }) => role !== "weight" && role !== "count" && role !== "id");
  yield* findQuestions(usable, weighted);
  setLabels(columns);
  for (const [question, items] of groupBy(usable, (column) => column.question)) {
    // The boxes of a multi-select are its answers. Items such as "Income" in a grid of priorities are not demographics.
    const boxes =
      question?.type === "multi-select" &&
      isDemographic({ name: question.name, labels: items.map(({ item, name }) => item ?? name) });
    for (const column of items)
      column.demographic = question ? boxes : column.role !== "ignored" && isDemographic(column.variable);
  }
  const fromCodebook = applyCodebook(columns, entries, coded.names);

  const labels = Object.fromEntries(
    columns.filter(({ name, label }) => name !== label).map(({ name, label }) => [name, label]),
  );
  const changes = {
    labels: { ...labels, ...weighted.settings.labels },
    order: { ...fromCodebook.order, ...weighted.settings.order },
  };
  const source = Object.keys({ ...labels, ...fromCodebook.order }).length
    ? yield* wait(weighted.refine(changes))
    : weighted;
  return { source, columns, notes: [...tidied.notes, ...countNotes, ...notes, ...fromCodebook.notes] };
}

/** A typed flag wins over the codebook. */
function* withCodebookRoles(source: Source, entries: ReadonlyMap<string, CodebookEntry>): Steps<Source> {
  const roles = (["weight", "count", "id"] as const).flatMap((role) => {
    const names = [...entries.values()]
      .filter((entry) => entry.role === role && source.names.includes(entry.name))
      .map(({ name }) => name);
    if (names.length > 1)
      throw new InputError(
        "bad-codebook",
        `The codebook gives the role "${role}" to ${quoteAll(names)}. Only one column can have it.`,
      );
    return names.length && source.settings[role] === undefined && !(role === "weight" && source.settings.unweighted)
      ? [[role, names[0]]]
      : [];
  });
  return roles.length ? yield* wait(source.refine(Object.fromEntries(roles))) : source;
}

function columnOf(variable: Variable, { settings }: Source, given?: Role): SurveyColumn {
  const { name, kind } = variable;
  const special = (["weight", "count", "id"] as const).find((role) => settings[role] === name);
  const answers =
    kind === "categorical" || kind === "number"
      ? answersOf(variable).filter((label) => kind === "categorical" || !/^[\d.,-]+$/.test(label))
      : [];
  const codes = kind === "categorical" ? missingCodes(answers) : [];
  const offered = (variable.declared ?? answers).filter((label) => !codes.includes(label));
  const reasons = { weight: "the sampling weight", count: "the number of cases in a row", id: "names the rows" };
  return {
    name,
    variable,
    label: name,
    role: special ?? given ?? (kind === "categorical" ? "active" : kind === "number" ? "supplementary" : "ignored"),
    reason: special
      ? reasons[special]
      : given
        ? given === "ignored"
          ? "not chosen"
          : "chosen by name"
        : kind === "categorical"
          ? "a categorical question"
          : KIND_REASONS[kind],
    setBy: special || given ? "option" : undefined,
    demographic: false,
    scale:
      kind === "categorical"
        ? (recogniseScale(offered) ??
          numericScale(
            offered.filter((label) => !nonAnswerOf(label)),
            false,
          ))
        : undefined,
    declined: answers.filter((label) => nonAnswerOf(label) === "declined" || codes.includes(label)),
    unsure: answers.filter((label) => nonAnswerOf(label) === "unsure"),
  };
}
