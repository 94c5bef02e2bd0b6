import type { Source } from "@chimap/plugin";

/** Selection patterns with each question's name replaced by its columns. A name may be one of a comma list, and hold commas. */
export function withQuestionColumns(
  patterns: readonly string[],
  { names, settings }: Pick<Source, "names" | "settings">,
): string[] {
  const columnsOf = new Map<string, readonly string[]>(settings.questions?.map(({ name, columns }) => [name, columns]));
  // A column's own name wins.
  for (const name of names) columnsOf.set(name, [name]);

  function expand(parts: readonly string[]): string[] {
    for (let start = 0; start < parts.length; start++)
      for (let end = parts.length; end > start; end--) {
        const columns = columnsOf.get(parts.slice(start, end).join(",").trim());
        if (columns)
          return [...(start ? [parts.slice(0, start).join(",")] : []), ...columns, ...expand(parts.slice(end))];
      }
    return parts.length ? [parts.join(",")] : [];
  }
  const namesQuestion = (pattern: string): boolean =>
    settings.questions?.some(({ name }) => pattern.includes(name)) ?? false;
  return patterns.flatMap((pattern) => (namesQuestion(pattern) ? expand(pattern.split(",")) : pattern));
}
