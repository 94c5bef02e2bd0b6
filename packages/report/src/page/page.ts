import type { Block, Figure } from "@chimap/plugin";
import type { ResultTable } from "@chimap/table";

/** A page as plain data. All of its text is plain text, which the page escapes. */
export interface Page {
  title: string;
  subtitle?: string;
  sections: Section[];
}

export interface Section {
  title: string;
  parts: Part[];
}

export type Part = Block | ListPart | FigurePart | DataPart;

export interface ListPart {
  type: "list";
  items: string[];
}

/** The width that charts are drawn at for phones. */
export const PHONE_WIDTH = 360;

export interface FigurePart {
  type: "figure";
  figure: Figure;
  /** The same chart, drawn for a phone. Without it, a phone scrolls the wide one sideways. */
  narrow?: Figure;
}

/** A result's table, folded away until it is opened. It can be sorted and downloaded. */
export interface DataPart {
  type: "data";
  name: string;
  table: ResultTable;
}
