import { cleanLabels, findSplits, kindOf, nonAnswerOf, recogniseScale } from "@chimap/understand";

/** What is judged from a column's labels. A source is handed these, so that a program which needs few carries few. */
export interface Guesses {
  cleanLabels: typeof cleanLabels;
  kindOf: typeof kindOf;
  findSplits: typeof findSplits;
  recogniseScale: typeof recogniseScale;
  nonAnswerOf: typeof nonAnswerOf;
}

export const allGuesses: Guesses = { cleanLabels, kindOf, findSplits, recogniseScale, nonAnswerOf };
