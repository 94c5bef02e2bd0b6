import { type Source, type Steps } from "@chimap/source";
import type { Result, Text } from "@chimap/table";
import type { Analysis, Block } from "./contract.js";

/** One row a case, or a table of counts. */
export type Layout = "records" | "crosstab";

export interface ReportSection<Outcome extends Result = Result> {
  /** The inputs that it has something to say about. */
  layouts: readonly Layout[];
  /** Its place among the sections. The built-in ones run from 10 to 90, and the default is 100. */
  order?: number;
  /** The options to run with, from those that the report was given; nothing leaves the section out. By default, those given. */
  options?(given: Record<string, unknown>, layout: Layout): Record<string, unknown> | undefined;
  /** Another analysis to take its place, where that suits the data better. */
  instead?(
    source: Source,
    options: Record<string, unknown>,
  ): Steps<{ analysis: Analysis; options: Record<string, unknown> } | undefined>;
  /** By default: the chapter that `describe` gives, or else its summary, every chart that fits, and its tables. */
  write?(result: Outcome): Chapter;
}

/** A result in words, for the terminal and for documents. Every sentence must be computed from the result, and claim no more than it does. */
export interface Chapter {
  title: string;
  /** For the top of the report. */
  findings: string[];
  parts: ChapterPart[];
  /** The codes of notes that it already puts in its own words, wherever they arise. */
  covers?: string[];
  /** For its end. */
  methods: string[];
  /** What to try next, for whoever can change the options. Documents leave it out. */
  advice?: Text[];
}

/** A summary holds the findings, and then the headings, texts, tables and lists that are not marked as `detail`. */
export type ChapterPart = {
  detail?: boolean;
  /** What stands for it in a summary, where it is too wide for a screen. */
  inShort?: Block[];
} & (
  | Block
  | { type: "list"; items: string[] }
  /** Left out if the chart does not fit the result. */
  | { type: "chart"; name: string; options?: object }
  | { type: "data"; name: string }
);

/** An analysis's section in a report, where it words one. */
export function chapterOf(analysis: Pick<Analysis, "describe" | "report">, result: Result): Chapter | undefined {
  const described = analysis.report?.write?.(result) ?? analysis.describe(result);
  return Array.isArray(described) ? undefined : described;
}

/** What fits one screen. */
export function summaryOf(described: Chapter | Block[]): Block[] {
  if (Array.isArray(described)) return described;
  const parts = described.parts.flatMap((part): Block[] => {
    if (part.detail || part.type === "chart" || part.type === "data") return [];
    if (part.inShort) return part.inShort;
    return part.type === "list" ? part.items.map((text) => ({ type: "text", text })) : [part];
  });
  return [...described.findings.map((text): Block => ({ type: "text", text })), ...parts];
}

/** The result of an analysis that runs others. Its own tables are theirs, under names such as `mca.categories`. */
export interface CompositeResult extends Result {
  /** No part of the JSON result. Each has only the notes that no earlier one had. */
  sections: { analysis: Analysis; result: Result; chapter?: Chapter }[];
}
