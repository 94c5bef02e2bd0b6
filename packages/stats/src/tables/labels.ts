import { labelText, type ColumnLabels, type Crosstab } from "@chimap/table";

export type CategorySummary = { n: number; variables: number; categories: number };

export type SideNames = { rowVariable: string | null; columnVariable: string | null };

/** Names for fields, which must differ: a repeat gets a number. Users' labels come first, so that they keep theirs. */
export function distinct(names: readonly string[]): string[] {
  const given = new Set(names);
  const used = new Set<string>();
  return names.map((name) => {
    let free = name;
    for (let k = 2; used.has(free) || (free !== name && given.has(free)); k++) free = `${name} (${k})`;
    used.add(free);
    return free;
  });
}

/** A name for the column of row labels that none of the other columns has. */
export function cornerName(wanted: string, fields: readonly string[]): string {
  return distinct([...fields, wanted])[fields.length];
}

/** `variable=label` for each category. */
export function categoryNames(variables: readonly ColumnLabels[]): string[] {
  return distinct(variables.flatMap(({ name, labels }) => labels.map((label) => `${name}=${labelText(label)}`)));
}

/** What the rows and the columns are. A crosstab's empty corner cell names nothing, though readers call it "column 1". */
export function sideNames({ rowName, columnName }: Crosstab): SideNames {
  const unnamed = columnName === undefined && rowName === "column 1";
  return { rowVariable: (!unnamed && rowName) || null, columnVariable: columnName || null };
}
