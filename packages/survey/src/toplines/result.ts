import type { Label, Result } from "@chimap/table";
import type { QuestionType } from "../plan/facts.js";

/** One answer's share in one column of the table. `by` and `group` are null for the total. */
export type Share = {
  variable: string;
  label: Label;
  by: string | null;
  group: Label;
  /** Weighted. Null when nobody in the group answered. */
  share: number | null;
  /** Cases that gave this answer, and that answered at all. */
  count: number;
  base: number;
  /** Kish's effective size of the base. */
  effectiveBase: number;
  /** The group against the other groups together, adjusted for the tests within this question and banner variable. */
  pAdjusted: number | null;
  mark: "higher" | "lower" | null;
};

export type QuestionRecord = {
  variable: string;
  /** The question's text, or else its name. The columns of a grid, ranking or multi-select share it. */
  question: string;
  type: QuestionType | "single";
  /** This column's part of such a question. */
  item: string | null;
  scale: "rating" | "range" | null;
  /** How many of the leading answers are steps of the scale, lowest first. */
  steps: number | null;
  /** For a multi-select: the answer that means a ticked box. */
  tick: string | null;
  demographic: boolean;
  /** Where only some were asked: the earlier question that routed them, and their answers to it, between bars. */
  askedOf: string | null;
  askedAnswers: string | null;
  /** How many steps of the scale lie below its middle, and above it, where the words tell. */
  lowSteps: number | null;
  highSteps: number | null;
};

export type ToplinesResult = Result<
  { n: number; effectiveSize: number; weight: string | null; questions: number; alpha: number },
  {
    answers: Share[];
    /** The top two and the bottom two answers of each rating scale, with the answers that each adds up. */
    nets: (Share & { answers: string })[];
    questions: QuestionRecord[];
    /** The columns of the banner. */
    groups: { by: string; group: Label; count: number; share: number }[];
  }
>;
