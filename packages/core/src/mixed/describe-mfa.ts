import type { Chapter, ChapterPart } from "@chimap/plugin";
import { formatShare, quote, range } from "@chimap/table";
import { shortenName } from "@chimap/table/internal";
import { describeMca } from "../mca/describe.js";
import type { MfaResult } from "./group-tables.js";

/** A summary has room for this many groups. */
const MOST_GROUPS = 8;

export function describeMfa(result: MfaResult): Chapter {
  const { summary, tables } = result;
  const axes = range(Math.min(summary.dims, 3)).map((k) => k + 1);
  const rows = tables.groups.map((group) => [
    shortenName(group.group),
    String(group.variables),
    ...axes.map((dim) => formatShare(group[`contribDim${dim}`] ?? 0, 0)),
  ]);
  const table = {
    type: "table" as const,
    head: ["Group", "Variables", ...axes.map((dim) => `Share of axis ${dim}`)],
    rows,
  };
  const [closest] = tables.rv.toSorted((first, second) => second.rv - first.rv);
  const lead = tables.rv.length > 1 ? "The groups that agree most are" : "The groups are";
  const parts: ChapterPart[] = [
    { type: "heading", text: "The groups" },
    { type: "chart", name: "groups" },
    { ...table, inShort: [{ ...table, rows: rows.slice(0, MOST_GROUPS) }] },
    {
      type: "text",
      text: `${lead} ${quote(closest.a)} and ${quote(closest.b)}, with an RV coefficient of ${closest.rv.toFixed(2)}: 0 is unrelated, and 1 is the same map.`,
    },
    { type: "chart", name: "partials" },
  ];
  const chapter = describeMca(result, parts);
  return {
    ...chapter,
    title: "The map of groups of questions",
    parts: [...chapter.parts, { type: "data", name: "groups" }, { type: "data", name: "rv" }],
  };
}
