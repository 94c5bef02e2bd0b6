import type { Recipe, Variable } from "@chimap/plugin";
import type { Note } from "@chimap/table";
import { UNTICKED } from "@chimap/table/internal";
import * as messages from "../messages/source.js";

/** An engine would read a model's unticked boxes as missing answers, and score the rows wrongly. */
export function refuseTickBoxes(recipes: readonly Recipe[]): void {
  const names = recipes.filter(({ box }) => box).map(({ name }) => name);
  if (names.length) throw messages.modelHasTickBoxes({ columns: names });
}

/** The file readers make yes/no variables of such columns, by a rule that needs the rows. */
export function tickBoxNotes(variables: Iterable<Variable>): Note[] {
  const names = [...variables]
    .filter(
      ({ labels }) =>
        labels.includes(null) && labels.filter((label) => label !== null && !UNTICKED.test(label)).length === 1,
    )
    .map(({ name }) => name);
  return names.length > 1 ? [messages.tickBoxesUnread({ columns: names })] : [];
}
