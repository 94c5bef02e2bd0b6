import type { Analysis, CompositeResult, TableShape } from "@chimap/plugin";
import { kindOfTable } from "@chimap/plugin/internal";
import type { FlatRecord, Note, Result } from "@chimap/table";
import type { Section } from "./section.js";

/** The sections' tables, under names such as `mca.categories`. Those about single respondents are given only when named. */
export function sectionTables(analyses: readonly Analysis[]): Record<string, TableShape> {
  const shapes = analyses.flatMap((analysis) =>
    Object.entries(analysis.tables).map(([table, shape]) => {
      const respondents = typeof shape === "object" && shape.respondents;
      const onRequest = respondents || kindOfTable(analysis, table) === "on-request";
      return [`${analysis.name}.${table}`, { kind: onRequest ? "on-request" : "detail", respondents }];
    }),
  );
  return Object.fromEntries(shapes);
}

export function compose(
  sections: Section[],
  summary: FlatRecord,
  findings: FlatRecord[],
  notes: readonly Note[],
): CompositeResult {
  const prefixed = <Value>(pick: (result: Result) => Partial<Record<string, Value>>): Record<string, Value> =>
    Object.fromEntries(
      sections.flatMap(({ analysis, result }) =>
        Object.entries(pick(result)).flatMap(([name, value]) =>
          value === undefined ? [] : [[`${analysis.name}.${name}`, value]],
        ),
      ),
    );
  const all = [...notes, ...sections.flatMap(({ result }) => result.notes)];
  return {
    formatVersion: 1,
    analysis: "report",
    summary: { ...summary, ...prefixed((result) => result.summary) },
    tables: { findings, ...prefixed((result) => result.tables) },
    // Most decisions about the file come back from every section.
    notes: [...new Map(all.map((one) => [one.message, one])).values()],
    sections,
  };
}
