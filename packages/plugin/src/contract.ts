import type { Awaitable, Recipe, Source, Steps } from "@chimap/source";
import type { Model, Note, Plan, Progress, Result, ResultTable, Table, Text } from "@chimap/table";
import type { WordList } from "@chimap/understand";
import type { ApplyOptions, Engine, Scoring } from "./engine.js";
import type { InputFile } from "./input-file.js";
import type { Needs } from "./needs.js";
import type { OptionDeclarations, OptionValues } from "./options.js";
import type { Block, Chapter, Layout } from "./report.js";
import type { Sheet } from "./sheet.js";

export const API_VERSION = 1;

/** Built-ins and outsiders alike: a name, and lists of what it adds. */
export interface Plugin {
  name: string;
  apiVersion: typeof API_VERSION;
  readers?: readonly Reader[];
  sources?: readonly Engine[];
  preparers?: readonly Preparer[];
  analyses?: readonly Analysis[];
  /** Analyses that are made from all the others, as the report is. */
  composites?: readonly ((analyses: readonly Analysis[]) => Analysis)[];
  charts?: readonly Chart[];
  writers?: readonly Writer[];
  /** Survey words in more languages, or more words in the built-in ones. */
  words?: readonly WordList[];
}

export interface Reader<Declarations extends OptionDeclarations = OptionDeclarations> {
  name: string;
  /** In lower case, with the dot. */
  extensions: readonly string[];
  /** Whether a file's first bytes prove that it has this format. That counts for more than its extension. */
  recognises?(opening: Uint8Array): boolean;
  /** Takes the files that no reader claims, such as standard input. */
  fallback?: boolean;
  options?: Declarations;
  /** `readInner` reads what a wrapper such as gzip holds, with the reader that fits it. */
  read(
    file: InputFile,
    options: OptionValues<Declarations>,
    readInner: (file: InputFile) => Promise<Table>,
  ): Promise<Table>;
}

/**
 * `summary` tables are cheap and always made, so `describe` can rely on them. `detail` tables are made unless the caller
 * names other tables or shows only the summary. `on-request` tables are made only when named.
 */
export type TableKind = "summary" | "detail" | "on-request";

/** What an analysis says of one of its tables. */
export interface TableShape {
  kind: TableKind;
  /** Whether a row is about one respondent. Such a table reaches a page only when the user names it. */
  respondents: boolean;
}

export interface RunContext {
  seed: number;
  /** Whether the caller wants this table. Skip the work for one that it does not. */
  wants(table: string): boolean;
  /** The options that came from a config, which serves many calls. One of these that has no effect is no fault. */
  fromConfig?: readonly string[];
  /** Call it often during long work. It throws once the caller has aborted. */
  progress: Progress;
  /** Takes the steps that the caller has yet to take. Call it while another thread does your work. */
  meanwhile?(): Steps<void>;
}

export interface Analysis<
  Declarations extends OptionDeclarations = OptionDeclarations,
  Outcome extends Result = Result,
> {
  /** The subcommand. */
  name: string;
  /** A heading, such as "Correspondence analysis". */
  title: string;
  /** One line for the help. */
  description: string;
  /** Arguments that follow the name on a command line, and what they do. */
  examples?: readonly (readonly [args: string, meaning: string])[];
  options: Declarations;
  /** Options that a command line gives by position, before the input. */
  arguments?: readonly string[];
  /** What the plan must prepare for it. */
  needs?(options: Record<string, unknown>): Needs;
  tables: Readonly<Record<string, TableShape | TableKind>>;
  /** What a format that holds a single table gets by default. */
  mainTables: readonly string[];
  /** With no output named, the command line writes a file whose name is the input's with this ending. */
  defaultOutput?: string;
  /** Its charts, the main one first. By default, every chart that fits the result. */
  charts?: readonly string[];
  /** Variables that its source must make from the start, because `where` names their labels. */
  recipes?(options: OptionValues<Declarations>): readonly Recipe[] | undefined;
  run(source: Source, options: OptionValues<Declarations>, context: RunContext): Steps<Outcome> | Awaitable<Outcome>;
  /** The result in words: a chapter, which serves the terminal and documents alike, or just a summary that fits one screen. */
  describe(result: Outcome): Chapter | Block[];
  /** Its section in a report. Without this, it has none. */
  report?: ReportSection<Outcome>;
  /** Worksheets laid out for people, which a workbook holds before the plain tables. */
  sheets?(result: Outcome): Sheet[];
  /** The options that one of its JSON results stands for, when it is passed back as a config file. */
  asOptions?(saved: Record<string, unknown>): Record<string, unknown>;
  /** Applies a saved model that `scoring` cannot describe. It must check the model too. */
  apply?(model: Model, source: Source, options: ApplyOptions): Steps<Result> | Awaitable<Result>;
  /** A saved model as plain data, which is enough to apply it in memory and in SQL. It must check the model, which comes from a file. */
  scoring?(model: Model): Scoring;
}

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

/** The result of an analysis that runs others. Its own tables are theirs, under names such as `mca.categories`. */
export interface CompositeResult extends Result {
  /** No part of the JSON result. Each has all of its own notes. */
  sections: { analysis: Analysis; result: Result; chapter?: Chapter }[];
}

/** What an analysis is about to run on. The options are checked, and have their defaults. */
export interface Call {
  source: Source;
  options: Record<string, unknown>;
  notes: Note[];
  /** How the data was understood, for a model to keep. */
  plan?: Plan;
}

/** Makes the choices that the user left open, before an analysis runs. */
export interface Preparer<Declarations extends OptionDeclarations = OptionDeclarations> {
  name: string;
  options?: Declarations;
  appliesTo(analysis: Analysis): boolean;
  prepare(analysis: Analysis, call: Call, options: OptionValues<Declarations>): Steps<Call> | Awaitable<Call>;
}

export interface Figure {
  /** The chart's name. */
  name: string;
  title: string;
  /** How to read it. */
  caption: string;
  /** A Vega-Lite spec that holds its own data. */
  spec: object;
  /** For a map: the plain data from which a page draws other views of it (`MapScene` in `@chimap/viz`). */
  scene?: object;
}

/** A chart matches the shape of a result's tables, never an analysis's name. */
export interface Chart<Declarations extends OptionDeclarations = OptionDeclarations> {
  name: string;
  description: string;
  options?: Declarations;
  fits(result: Result): boolean;
  draw(result: Result, options: OptionValues<Declarations>): Awaitable<Omit<Figure, "name">>;
}

export interface Accounting {
  read: number;
  analysed: number;
  /** "Read 1,058 rows, analysed 958" */
  text: string;
  /** The notes that say why rows were left out. */
  reasons: Note[];
}

/** A finished analysis, as writers see it. */
export interface Output {
  title: string;
  /** The input's name, without its folder. */
  inputName: string;
  /** It has only the tables that the caller wants. */
  result: Result;
  /** The tables for a format that holds a single one: those that the caller named, or the analysis's main ones. */
  mainTables: Record<string, ResultTable>;
  /** The tables that the caller asked for by name. Only these may put respondents' rows on a page. */
  namedTables: string[];
  /** The tables in which a row may be one respondent. A page or a document holds one only if it is in `namedTables`. */
  respondentTables: string[];
  /** What became of the input's rows, for the heading. */
  accounting?: Accounting;
  summary: Block[];
  /** All that the analysis has to say, where its summary is the short form of a chapter. */
  chapter?: Chapter;
  /** What to try next. */
  advice?: Text[];
  sheets?(): Sheet[];
  /** For a composite result: the output of each analysis that it ran. */
  sections?: { output: Output; chapter?: Chapter }[];
  /** How to make it again, where the caller knows. */
  origin?: { command: string; versions: string[] };
  /** The names of the charts that fit the result. The one that the caller chose, or else the main one, is first. */
  chartNames: string[];
  /** `overrides` take the place of the caller's chart options. */
  figure(name: string, overrides?: object): Promise<Figure>;
  /** The same output for a changed result, such as one without its small groups. */
  revised(change: (result: Result) => Result): Output;
}

export interface Writer<Declarations extends OptionDeclarations = OptionDeclarations> {
  name: string;
  /** In lower case, with the dot. The longest that matches a file's name wins. */
  extensions: readonly string[];
  options?: Declarations;
  write(
    output: Output,
    options: OptionValues<Declarations>,
  ): AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array>;
}
