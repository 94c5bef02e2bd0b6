// The form behind a KoboToolbox, ODK or SurveyCTO survey: https://xlsform.org
import type { Column } from "@chimap/table";
import { groupBy } from "@chimap/table/internal";
import { holdersOf, type Description, type Rows } from "./description.js";

type Fields = ReadonlyMap<string, string>;

const SELECT = /^(select[_ ]one|select[_ ]multiple|rank)\s+(\S+)/i;

/** Nothing, if these sheets are no XLSForm. */
export function describedInForm(
  sheets: ReadonlyMap<string, Rows>,
  columns: readonly Column[],
): Description[] | undefined {
  const byName = new Map([...sheets].map(([name, rows]) => [name.trim().toLowerCase(), rows]));
  const survey = recordsOf(byName.get("survey"));
  const choices = recordsOf(byName.get("choices"));
  if (!survey.some((row) => row.has("type") && row.has("name"))) return undefined;

  const language = recordsOf(byName.get("settings"))[0]?.get("default_language")?.toLowerCase();
  const lists = groupBy(choices, (row) => row.get("list_name") ?? row.get("list name"));
  const holderOf = holdersOf(columns);
  return survey.flatMap((row) => {
    const type = row.get("type") ?? "";
    const holder = holderOf(row.get("name"));
    if (!holder || /^(?:begin|end)[_ ]/i.test(type)) return [];
    const [, kind, list] = SELECT.exec(type) ?? [];
    const labels = new Map<string, string>();
    for (const choice of (list && lists.get(list)) || []) {
      const code = choice.get("name") ?? choice.get("value");
      if (code !== undefined) labels.set(code, labelOf(choice, language) ?? code);
    }
    return [{ holder, title: labelOf(row, language), labels, isList: kind !== undefined && !/one$/i.test(kind) }];
  });
}

/** Each row's filled cells, by the header's names in lower case. */
function recordsOf([header = [], ...rows]: Rows = []): Fields[] {
  return rows.map(
    (row) =>
      new Map(
        header.flatMap((name, j) => (name && row[j]?.trim() ? [[name.trim().toLowerCase(), row[j].trim()]] : [])),
      ),
  );
}

/** In the form's default language, or else in its first. */
function labelOf(row: Fields, language: string | undefined): string | undefined {
  const first = [...row].find(([name]) => /^label(?::|$)/.test(name));
  return row.get(`label::${language}`) ?? first?.[1];
}
