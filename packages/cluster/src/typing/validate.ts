import type { Random } from "@chimap/numeric";
import { finiteOrNull, range, sum, type Progress } from "@chimap/table";
import { tally } from "@chimap/table/internal";
import { growRules, type Examples, type Rule } from "./select.js";

export const FOLDS = 5;

interface Validated {
  /** Fitted to every case. */
  rule: Rule;
  /** The weighted share of held-out cases that get their own segment: of all, and of each segment's. */
  accuracy: number;
  bySegment: (number | null)[];
}

/** A rule of each length. Each fold chooses its own questions too, or the accuracy would flatter the choice. */
export function validateLengths(examples: Examples, longest: number, random: Random, progress: Progress): Validated[] {
  const { answers, segments, k } = examples;
  const scale = answers.size / sum(answers.weights);
  const weights = answers.weights.map((weight) => weight * scale);
  const foldOf = dealFolds(segments, random);
  const folds = range(FOLDS).map((fold) =>
    growRules(
      examples,
      weights.map((weight, i) => (foldOf[i] === fold ? 0 : weight)),
    ),
  );
  const sizes = tally(segments, k, weights);

  const validated: Validated[] = [];
  for (const { rule } of growRules(examples, weights)) {
    progress("Choosing questions", validated.length / longest);
    const guesses = folds.map((fold): Uint8Array => fold.next().value.guesses);
    const hits = tally(
      segments,
      k,
      weights.map((weight, i) => (guesses[foldOf[i]][i] === segments[i] ? weight : 0)),
    );
    const bySegment = range(k).map((c) => finiteOrNull(hits[c] / sizes[c]));
    if (validated.push({ rule, accuracy: sum(hits) / sum(sizes), bySegment }) === longest) break;
  }
  return validated;
}

/** Each segment's cases are shuffled, and dealt in turn. */
function dealFolds(segments: Uint8Array, random: Random): Uint8Array {
  const keys = Array.from(segments, (segment) => segment + random());
  const foldOf = new Uint8Array(segments.length);
  range(segments.length)
    .sort((a, b) => keys[a] - keys[b])
    .forEach((i, place) => (foldOf[i] = place % FOLDS));
  return foldOf;
}
