import { marksOfSegment, type SegmentsResult } from "@chimap/cluster";
import type { Chapter, ChapterPart, Output } from "@chimap/plugin";
import { chapterOf, forDisplay, tableBlock } from "@chimap/plugin/internal";
import { dataParts } from "@chimap/report";
import { rowCountOf, sum, toRecords, type Result } from "@chimap/table";
import type { Alternative, Cluster, View } from "../protocol.js";
import type { Bench } from "./bench.js";
import { analysisNamed } from "./session.js";
import { isNewSearch, outputOf, resultOf } from "./show.js";

const MOST_ROWS = 100;

export async function viewOf(bench: Bench, name: string): Promise<View> {
  const result = await resultOf(bench, name);
  const output = await outputOf(bench, name);
  const chapter = chapterFor(name, result, output);
  const tables = new Map(dataParts(output).map((part) => [part.name, part.table]));
  const parts = chapter.parts.flatMap((part): View["parts"] => {
    if (part.type === "chart") return output.chartNames.includes(part.name) ? [part] : [];
    if (part.type !== "data") return [part];
    const table = tables.get(part.name);
    return table ? [{ ...part, rows: rowCountOf(table), table: tableBlock(table, MOST_ROWS) }] : [];
  });
  // A document keeps to the main charts. On the screen there is room for the others that fit.
  const drawn = chapter.parts.flatMap((part) => (part.type === "chart" ? [part.name] : []));
  const others = output.chartNames.filter((chart) => !drawn.includes(chart));
  const firstData = parts.findIndex(({ type }) => type === "data");
  const more = others.map((chart) => ({ type: "chart" as const, name: chart }));
  return {
    title: output.title,
    accounting: output.accounting,
    findings: chapter.findings,
    parts: parts.toSpliced(firstData < 0 ? parts.length : firstData, 0, ...more),
    questions: [...new Set(toRecords(result.tables.questions ?? []).map(({ question }) => String(question)))],
    methods: chapter.methods,
    notes: output.result.notes.filter(({ code }) => !chapter.covers?.includes(code)),
    clusters: clustersOf(result),
    isNewSearch: isNewSearch(result),
    segmentModel: result.tables.clusters && result.model && { ...result.model, plan: undefined },
  };
}

function chapterFor(name: string, result: Result, output: Output): Chapter {
  const data = dataParts(output).map((part): ChapterPart => ({ type: "data", name: part.name }));
  const plain = { title: output.title, findings: [], parts: [...output.summary, ...data], methods: [] };
  return chapterOf(analysisNamed(name), forDisplay(result)) ?? plain;
}

export async function alternativeOf(bench: Bench, view: string): Promise<Alternative> {
  const result = await resultOf(bench, view);
  const output = await outputOf(bench, view);
  return { verdict: chapterFor(view, result, output).findings[0] ?? "", clusters: clustersOf(result) };
}

/** Shares are as in the view's own table: `lca` gives those that its classes are expected to have. */
function clustersOf({ analysis, tables }: Result): Cluster[] {
  const records = toRecords(tables.clusters ?? []);
  const total = sum(records.map(({ size }) => Number(size)));
  return records.map(({ cluster, name, ownName, automaticName, size, share, assignedShare }) => ({
    cluster: Number(cluster),
    name: String(automaticName ?? name ?? cluster),
    ownName: ownName ? String(name) : undefined,
    marks: marksOfSegment(tables as SegmentsResult["tables"], Number(cluster)),
    share: Number((analysis === "lca" ? share : assignedShare) ?? share ?? Number(size) / total),
  }));
}
