import type { Recipe, Variable } from "@chimap/plugin";
import { formatCount, InputError, quoteAll, type Note } from "@chimap/table";
import { UNTICKED } from "@chimap/table/internal";

export const UNNUMBERED: Note = {
  code: "rows-unnumbered",
  message: 'These rows have no order, so "row" only counts the lines of a table of results. Name the rows with --id.',
};

export function sampledNote(size: number, rowCount: number): Note {
  return {
    code: "rows-sampled",
    message: `Charts of rows, and ellipses around groups of rows, show a random sample of ${formatCount(size)} of the ${formatCount(rowCount)} rows.`,
  };
}

/** An engine would read a model's unticked boxes as missing answers, and score the rows wrongly. */
export function refuseTickBoxes(recipes: readonly Recipe[]): void {
  const names = recipes.filter(({ box }) => box).map(({ name }) => name);
  if (names.length)
    throw new InputError(
      "not-in-engine",
      `The model reads ${quoteAll(names)} as tick boxes, which an engine cannot do. Apply it to a file, or fit it to columns that say yes and no.`,
    );
}

/** The file readers make yes/no variables of such columns, by a rule that needs the rows. */
export function tickBoxNotes(variables: Iterable<Variable>): Note[] {
  const names = [...variables]
    .filter(
      ({ labels }) =>
        labels.includes(null) && labels.filter((label) => label !== null && !UNTICKED.test(label)).length === 1,
    )
    .map(({ name }) => name);
  const message =
    `${quoteAll(names)} may be the tick boxes of a question. An engine reads an empty box as a missing answer, not as "no". ` +
    `Fill the boxes in a --query, or run without --engine.`;
  return names.length > 1 ? [{ code: "tick-boxes-unread", message }] : [];
}
