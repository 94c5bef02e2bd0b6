import type { Label, Result } from "@chimap/table";
import type { Scorecard } from "../models/scorecard.js";

export type TypingSummary = {
  /** The cases that it was built on. */
  n: number;
  k: number;
  /** How many questions it asks, and how many of them must be answered. */
  length: number;
  minAnswered: number;
  /** By cross-validation. */
  accuracy: number;
  /** What guessing the largest segment every time would get. */
  baseline: number;
};

export type TypingTables = {
  /** `variable` is the question that each length adds. `leastAccuracy` is that of the segment which fares worst. */
  lengths: { length: number; variable: string; accuracy: number; leastAccuracy: number; chosen: boolean }[];
  /** `start` is the segment's points before any answer. */
  recall: { cluster: number; name: string; accuracy: number | null; start: number }[];
  points: { item: number; question: string; label: Label; cluster: number; points: number }[];
};

export type TypingResult = Result<TypingSummary, TypingTables> & { model: Scorecard };
