import { wait, type Source, type Steps, type Variable } from "@chimap/source";
import { formatCount, InputError, plural, quote, quoteAll, selectNames, sum, type Note } from "@chimap/table";
import { MAX_NUMERIC_CATEGORIES, type ColumnKind } from "@chimap/understand";
import type { OptionDeclarations } from "../options.js";
import { layoutOf } from "./layout.js";

export const selectionOptions = {
  vars: {
    type: "columns",
    help: "The columns to analyse: names, globs (Q*) or ranges (first:last). Default: every categorical column.",
  },
  drop: { type: "columns", help: "Columns to leave out." },
} as const satisfies OptionDeclarations;

export interface Choice {
  /** The variables to analyse. */
  variables: Variable[];
  /** Measurements that were found among the columns when none was named. */
  numbers: Variable[];
  notes: Note[];
}

/** Why a column of each kind is not analysed as categories. */
export const KIND_REASONS: Record<Exclude<ColumnKind, "categorical">, string> = {
  identifier: "an identifier",
  text: "free text",
  timestamp: "dates or times",
  constant: "the same in every row",
  empty: "empty",
  number: `numbers with more than ${MAX_NUMERIC_CATEGORIES} values`,
};

/**
 * The variables that `vars` and `drop` select, or with no `vars`, every categorical one. `taken` are columns that have
 * another role. With `keepNumbers`, the caller uses the measurements, so they are not noted as left out.
 */
export function* chooseVariables(
  source: Source,
  options: { vars?: readonly string[]; drop?: readonly string[] },
  { taken = [], keepNumbers = false }: { taken?: readonly string[]; keepNumbers?: boolean } = {},
): Steps<Choice> {
  const { count, weight, id } = source.settings;
  const excluded = new Set([count, weight, id, ...taken, ...selectNames(source.names, options.drop ?? [], "--drop")]);
  const names = options.vars ? selectNames(source.names, options.vars, "--vars") : source.names;
  const candidates = yield* wait(source.variables(names.filter((name) => !excluded.has(name))));
  if (options.vars) {
    candidates.forEach(refuseIdentifier);
    if (!candidates.length)
      throw new InputError(
        "no-variables",
        "--vars leaves no column to analyse: all that it names are dropped or have another role.",
      );
    return { variables: candidates, numbers: [], notes: [] };
  }

  if (source.settings.id === undefined && !source.settings.bin && (yield* layoutOf(source)).sure === "crosstab")
    throw new InputError(
      "looks-like-crosstab",
      `This looks like a crosstab: ${quote(source.names[0])} labels the rows, and the other columns hold counts. ` +
        `Use the ca, chisq or report command, or hcpc --layout crosstab. If each row is one case, name the columns with --vars.`,
    );
  const ofKind = (kind: string): Variable[] => candidates.filter((variable) => variable.kind === kind);
  const leftOut = Object.entries(KIND_REASONS).flatMap(([kind, reason]) => {
    const found = ofKind(kind).map(({ name }) => name);
    return found.length ? [{ kind, text: `${quoteAll(found)} (${reason})` }] : [];
  });
  const variables = ofKind("categorical");
  if (!variables.length)
    throw new InputError(
      "no-variables",
      `There is no usable categorical column${leftOut.length ? `: ${leftOut.map(({ text }) => text).join("; ")}` : ""}. ` +
        `Name columns with --vars, or cut numbers into groups with --bin. For a table of counts, use the ca command.`,
    );
  const notes = leftOut
    .filter(({ kind }) => !(keepNumbers && kind === "number"))
    .map(({ kind, text }) => ({
      code: "column-left-out",
      message: `Left out ${text}.${kind === "number" ? " Use --bin to cut them into groups." : ""}`,
    }));
  return { variables, numbers: ofKind("number"), notes };
}

/** A column in which nearly every row has a value of its own has no categories to compare. */
export function refuseIdentifier({ name, labels, counts, kind }: Variable): void {
  const cases = sum(counts);
  if (kind === "categorical" || labels.length < 3 || labels.length < 0.9 * cases || !counts.every(Number.isInteger))
    return;
  const way =
    kind === "number"
      ? `Cut it into groups with --bin ${quote(`${name}=4`)}`
      : `Use it to name the rows with --id ${quote(name)}`;
  throw new InputError(
    "identifier-as-variable",
    `Column ${quote(name)} has ${formatCount(labels.length)} different values in ${plural(cases, "row")}, so it is ${kind === "number" ? "a measurement" : "an identifier"}, not a set of categories. ` +
      `${way}, or leave it out with --drop.`,
  );
}
