import { perform, type Awaitable, type Source } from "@chimap/source";
import type { Result } from "@chimap/table";
import type { Analysis, CompositeResult } from "../contract.js";

/**
 * An analysis that only counts cannot describe a respondent. One that reads rows may do so in any table, unless it
 * declares otherwise. This is the same analysis, whose result lists those tables.
 */
export function watchingRows(analysis: Analysis): Analysis {
  const undeclared = Object.keys(analysis.tables).filter((name) => typeof analysis.tables[name] === "string");
  if (!undeclared.length) return analysis;
  return {
    ...analysis,
    *run(source, options, context) {
      let rowsWereRead = false;
      const watchedSource = watched(source, () => (rowsWereRead = true));
      const result = yield* perform(analysis.run(watchedSource, options, context));
      return { ...result, respondentTables: rowsWereRead ? undeclared : [] };
    },
  };
}

function watched(source: Source, onRows: () => void): Source {
  const reading = <Answer>(answer: Answer): Answer => (onRows(), answer);
  const follow = (refined: Awaitable<Source>): Awaitable<Source> =>
    refined instanceof Promise ? refined.then(follow) : watched(refined, onRows);
  return {
    ...source,
    rows: (request) => reading(source.rows(request)),
    score: (request) => reading(source.score(request)),
    group: (request) => (request.rows ? reading(source.group(request)) : source.group(request)),
    refine: (changes) => follow(source.refine(changes)),
  };
}

/** The result's tables in which a row may be one respondent. A table that nothing vouches for is among them. */
export function respondentTablesOf({ tables }: Pick<Analysis, "tables">, result: Result): string[] {
  const { sections } = result as Partial<CompositeResult>;
  const inSections = sections?.flatMap((section) =>
    respondentTablesOf(section.analysis, section.result).map((name) => `${section.analysis.name}.${name}`),
  );
  return Object.keys(result.tables).filter((name) => {
    const shape = tables[name] as Analysis["tables"][string] | undefined;
    if (typeof shape === "object") return shape.respondents || (inSections?.includes(name) ?? false);
    return shape === undefined || (result.respondentTables?.includes(name) ?? true);
  });
}
