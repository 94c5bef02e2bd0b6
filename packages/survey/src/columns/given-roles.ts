import type { Analysis, Source } from "@chimap/plugin";
import { selectNames } from "@chimap/table";
import type { Role } from "./column.js";

/** An option's values, whether it was given one, several or none. */
export const listIn = (value: unknown): string[] => (value === undefined ? [] : ([value].flat() as string[]));

/** The columns that the user's own options name. Cutting a number into groups, or naming its passive answers, asks for it to be active. */
export function givenRoles(
  analysis: Pick<Analysis, "options">,
  source: Source,
  options: Record<string, unknown>,
): Map<string, Role> {
  const given = new Map<string, Role>();
  for (const text of [...(source.settings.bin ?? []), ...listIn(options.passive)]) {
    const exact = source.names.find((name) => text.startsWith(`${name}=`));
    if (exact !== undefined) given.set(exact, "active");
  }
  for (const [option, { type }] of Object.entries(analysis.options)) {
    if (type !== "column" && type !== "columns") continue;
    // A pattern that selects nothing is for the analysis to refuse, or names labels and not columns.
    const names = listIn(options[option]).flatMap((pattern) => selectedBy(source.names, pattern));
    for (const name of names)
      if (given.get(name) !== "ignored")
        given.set(name, option === "drop" ? "ignored" : option === "vars" ? "active" : "supplementary");
  }
  return given;
}

function selectedBy(names: readonly string[], pattern: string): string[] {
  try {
    return selectNames(names, [pattern], "");
  } catch {
    return [];
  }
}
