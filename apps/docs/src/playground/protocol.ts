// What the page and its worker say to each other. All of it is plain data.
import type { Mark } from "@chimap/cluster";
import type { Accounting, Block, ChapterPart, Layout, OptionDeclarations } from "@chimap/plugin";
import type { AnswerRecord, ColumnRecord } from "@chimap/survey";
import type { Decision, Note, Question } from "@chimap/table";

/** Every choice that a visitor has made. It is a config, as `chimap report` takes one. */
export type Project = Readonly<Record<string, unknown>>;

/** A file is copied on its way to the worker, so `id` says whether it is the one that was read last. */
export interface Work {
  id: number;
  file: File;
  project: Project;
  /** The maps that the visitor has looked at. */
  maps?: readonly string[];
}

/** An analysis, without its functions. */
export interface Offer {
  name: string;
  title: string;
  description: string;
  /** Its own, without those of the survey rules. */
  options: OptionDeclarations;
  /** The layouts that it takes as they are. */
  layouts: readonly Layout[];
  /** Whether it puts respondents in groups. */
  groups: boolean;
  /** Whether it has something to add to each row of the data. */
  scoresRows: boolean;
  /** The package to load for it, if it is not built in. */
  plugin?: string;
}

export interface Menu {
  offers: Offer[];
  /** The options that hold for the whole project. */
  shared: Record<"reading" | "preparing" | "rules" | "charts" | "report", OptionDeclarations>;
}

export interface Outline {
  rows: number;
  columns: { name: string; title?: string }[];
  firstRows: TableBlock;
  layout: Layout;
  decisions: Decision[];
  questions: Question[];
}

export interface Tally {
  label: string;
  count: number;
  meaning: AnswerRecord["meaning"];
  /** The file's own answers that were renamed to it, or merged into it. */
  holds?: string[];
  /** Whether the label is the visitor's own, and none of the file's. */
  isGiven?: boolean;
}

/** How many rows lie in each of the ranges that some round numbers make. */
export interface Spread {
  cuts: number[];
  ranges: Tally[];
}

export interface Questionnaire {
  /** Each with its answers in order, if they are few enough to list. A column of numbers has their spread instead. */
  columns: (ColumnRecord & { answers: Tally[]; spread?: Spread; holdsSegments?: boolean })[];
  /** What is doubtful about the sample, such as a block of identical rows. */
  cautions: Note[];
}

export type TableBlock = Extract<Block, { type: "table" }>;

/** One analysis's result, for the screen. */
export interface View {
  title: string;
  accounting?: Accounting;
  findings: string[];
  /** A table of the result comes laid out, and cut short if it is long. */
  parts: (Exclude<ChapterPart, { type: "data" }> | { type: "data"; name: string; rows: number; table: TableBlock })[];
  /** For a view with a chart for each question: their texts. The first is question 1. */
  questions: string[];
  methods: string[];
  notes: Note[];
  clusters: Cluster[];
  /** What puts any row in its segment. */
  segmentModel?: object;
  /** Whether its segments are not those that the project has saved. */
  isNewSearch: boolean;
}

export interface Cluster {
  cluster: number;
  /** It says what the segment is. */
  name: string;
  ownName?: string;
  marks: Mark[];
  share: number;
}

/** A saved project, on the open file. */
export interface Fit {
  /** Less what this file has no place for. */
  project: Project;
  /** A sentence for each such thing. */
  mismatches: string[];
  /** The columns that it names, and that the file lacks. */
  lost: string[];
}

export interface ChartRequest {
  view: string;
  chart: string;
  options?: object;
  width: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A point of a map. Positions are in pixels from the plot's top left corner. */
export interface Spot {
  label: string;
  variable?: string;
  /** A column's own name, "rows" or "columns". */
  owner: string;
  x: number;
  y: number;
  /** Where its name stands, if it has one. */
  box?: Box;
}

export interface Picture {
  title: string;
  /** The key of its title among the project's `chartTitles`. */
  titleKey: string;
  svg: string;
  /** For a map of answers, or of rows and columns. */
  spots?: Spot[];
  /** For a map of people: the size of its plot, and where the axes cross. */
  cloud?: { width: number; height: number; origin: number[] };
}

/** The numbers behind a point, or behind a selection of people. */
export interface Behind {
  title: string;
  about: string;
  table: TableBlock;
}

/** One number of groups, beside the others. */
export interface Alternative {
  verdict: string;
  clusters: Cluster[];
}

/** The report; one view; or the data, with what a view found added to each row. */
export interface Delivery {
  view?: string;
  append?: boolean;
  extension: string;
}

/** Everything that the worker can do. */
export interface Jobs {
  menu(): Promise<Menu>;
  /** The style sheet that holds the charts' font. */
  fonts(): Promise<string>;
  /** A drawing that carries that font. */
  standalone(svg: string): Promise<string>;
  outline(work: Work): Promise<Outline>;
  /** `renamed` gives the name that a column of the project has in this file. */
  fit(work: Work, renamed?: Record<string, string>): Promise<Fit>;
  questionnaire(work: Work): Promise<Questionnaire>;
  view(work: Work, name: string): Promise<View>;
  picture(work: Work, request: ChartRequest): Promise<Picture>;
  behindSpot(work: Work, view: string, spot: Spot): Promise<Behind>;
  behindPeople(work: Work, request: ChartRequest, area: Box): Promise<Behind>;
  alternative(work: Work, view: string): Promise<Alternative>;
  /** The names of the sections that the report holds. */
  sections(work: Work): Promise<string[]>;
  /** Those of them that cannot be made under the project's choices. */
  failing(work: Work): Promise<string[]>;
  /** Those that it leaves out, since their segments are not the saved ones. */
  newSearches(work: Work): Promise<string[]>;
  /** The project as the command takes it. */
  config(work: Work): Promise<Project>;
  deliver(work: Work, delivery: Delivery): Promise<File>;
}

export interface Progress {
  text: string;
  /** From 0 to 1, where it is known. */
  share?: number;
}

export type Fault = Pick<Note, "message" | "wording" | "remedy"> & { code?: string; questions?: Question[] };

export type Request = { [Name in keyof Jobs]: { name: Name; args: Parameters<Jobs[Name]> } }[keyof Jobs];

/** Says that nobody wants the job in hand any more. It still gets a reply. */
export type Abandon = "abandon";

export type Reply = { progress: Progress } | { value: unknown } | { fault: Fault };
