import type { Result, Text } from "@chimap/table";

/** One row a case, or a table of counts. */
export type Layout = "records" | "crosstab";

/** Part of a summary for people. It is plain text: the terminal and the page each lay it out and escape it. */
export type Block =
  | { type: "heading"; text: string }
  | { type: "text"; text: string }
  /** The first `textColumns` columns (by default one) hold words; the others hold numbers, and align right. */
  | { type: "table"; head: string[]; rows: string[][]; textColumns?: number };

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

interface Worded {
  describe(result: Result): Chapter | Block[];
  report?: { write?(result: Result): Chapter };
}

/** An analysis's section in a report, where it words one. */
export function chapterOf(analysis: Worded, result: Result): Chapter | undefined {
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
