import { wait, type Source, type Steps, type Variable } from "@chimap/source";
import { option, selectNames, sum, type Note } from "@chimap/table";
import { KIND_REASONS, kindDecision, type OtherKind } from "@chimap/understand";
import type { OptionDeclarations } from "../options.js";
import * as messages from "./choose-messages.js";
import { layoutOf } from "./layout.js";

export const dropOption = { type: "columns", help: "Columns to leave out." } as const;

export const selectionOptions = {
  vars: {
    type: "columns",
    help: "The columns to analyse: names, globs (Q*) or ranges (first:last). Default: every categorical column.",
  },
  drop: dropOption,
} as const satisfies OptionDeclarations;

export interface Choice {
  /** The variables to analyse. */
  variables: Variable[];
  /** Measurements that were found among the columns when none was named. */
  numbers: Variable[];
  notes: Note[];
}

/**
 * The variables that `vars` and `drop` select, or with no `vars`, every categorical one. `taken` are columns that have
 * another role. With `keepNumbers`, the caller uses the measurements, so they are not noted as left out.
 */
export function* chooseVariables(
  source: Source,
  options: { vars?: readonly string[]; drop?: readonly string[] },
  { taken = [], keepNumbers = false }: { taken?: readonly string[]; keepNumbers?: boolean } = {},
): Steps<Choice> {
  const { count, weight, id, strata, psu } = source.settings;
  const dropped = selectNames(source.names, options.drop ?? [], option("drop"));
  const excluded = new Set([count, weight, id, ...(options.vars ? [] : [strata, psu]), ...taken, ...dropped]);
  const names = options.vars ? selectNames(source.names, options.vars, option("vars")) : source.names;
  const candidates = yield* wait(source.variables(names.filter((name) => !excluded.has(name))));
  if (options.vars) {
    candidates.forEach(refuseIdentifier);
    if (!candidates.length) throw messages.nothingChosen();
    return { variables: candidates, numbers: [], notes: [] };
  }

  if (source.settings.id === undefined && !source.settings.bin && (yield* layoutOf(source)).sure === "crosstab")
    throw messages.looksLikeCrosstab({ column: source.names[0] });
  const ofKind = (kind: string): Variable[] => candidates.filter((variable) => variable.kind === kind);
  const others = (Object.keys(KIND_REASONS) as OtherKind[])
    .map((kind) => ({ kind, columns: ofKind(kind).map(({ name }) => name) }))
    .filter(({ columns }) => columns.length);
  const variables = ofKind("categorical");
  if (!variables.length) throw messages.noCategories({ others });
  const notes = others
    .filter(({ kind }) => !(keepNumbers && kind === "number"))
    .map(({ kind, columns }) => kindDecision(kind, columns));
  return { variables, numbers: ofKind("number"), notes };
}

/**
 * A column in which nearly every row has a value of its own has no categories to compare.
 * @example
 * ```js
 * import { refuseIdentifier, tableSource } from "@chimap/plugin";
 * import { toTable } from "@chimap/table";
 * const [drink] = tableSource(toTable({ drink: ["tea", "coffee", "tea"] })).variables(["drink"]);
 * refuseIdentifier(drink); // It has categories, so nothing is thrown.
 * ```
 */
export function refuseIdentifier({ name, labels, counts, kind }: Variable): void {
  const cases = sum(counts);
  if (kind === "categorical" || labels.length < 3 || labels.length < 0.9 * cases || !counts.every(Number.isInteger))
    return;
  throw messages.identifierAsVariable({ column: name, values: labels.length, rows: cases, kind });
}
