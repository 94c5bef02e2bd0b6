import { wait, type Source, type Steps } from "@chimap/plugin";
import { quote, quoteAll, type Note } from "@chimap/table";
import { isListColumn } from "@chimap/understand";

/** How survey tools mark a response that no respondent gave. */
const NOT_REAL = /^(?:survey preview|survey test|(?:offline |imported )?spam)$/i;

/** Leaves out test responses, and splits the multi-selects that stand in one cell. `isDecided` columns are left alone. */
export function* tidyExport(
  source: Source,
  isDecided: (name: string) => boolean,
  keepLists?: boolean,
): Steps<{ source: Source; notes: Note[] }> {
  const { split = [], where = [], id } = source.settings;
  const variables = (yield* wait(source.variables(source.names))).filter(({ name }) => !isDecided(name) && name !== id);
  const lists = variables
    .filter(
      ({ kind, labels, counts, recipe }) =>
        !keepLists && (kind === "categorical" || kind === "text") && !recipe.split && isListColumn(labels, counts),
    )
    .map(({ name }) => name);
  const tests = variables
    .filter(
      ({ name, kind }) =>
        /^(?:status|response type)$/i.test(name) &&
        kind === "categorical" &&
        !where.some((text) => text.startsWith(name)),
    )
    .flatMap(({ name, labels }) =>
      labels.filter((label) => NOT_REAL.test(label ?? "")).map((label) => `${name}!=${label}`),
    );
  const notes = [
    ...(lists.length
      ? [
          {
            code: "lists-split",
            message: `Several answers in one cell were found in ${quoteAll(lists, 3)}, which became yes/no variables. Use --keep-lists to keep each combination as an answer.`,
          },
        ]
      : []),
    ...(tests.length
      ? [
          {
            code: "test-responses",
            message: `Previews, tests and spam are left out. Use --where ${quote(`${tests[0].split("!=")[0]}=*`)} to keep them.`,
          },
        ]
      : []),
  ];
  return {
    source: notes.length
      ? yield* wait(source.refine({ split: [...split, ...lists], where: [...where, ...tests] }))
      : source,
    notes,
  };
}
