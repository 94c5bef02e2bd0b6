const NEUTRAL =
  /^(?:neither\b|neutral\b|undecided$|indifferent$|in between$|no change$|(?:about )?the same$|about right$|might or might not)/;

const INTENSIFIERS: [RegExp, number][] = [
  [/\b(?:extremely|completely|totally|entirely|definitely|absolutely)\b/, 5],
  [/\b(?:very much|a great deal|very|strongly|highly|much|a lot)\b/, 4],
  [/\b(?:mostly|quite|fairly|probably|pretty)\b/, 2.5],
  [/\b(?:moderately|a moderate amount)\b/, 2.2],
  [/\b(?:somewhat|tend to|rather|partly)\b/, 2],
  [/\b(?:(?:only )?a little|slightly|a bit|mildly)\b/, 1],
];
const PLAIN = 3;

/** Pairs that no prefix tells apart, the negative word first. */
const OPPOSITES = new Set([
  ...["oppose/support", "oppose/favor", "oppose/favour", "difficult/easy", "hard/easy", "negative/positive"],
  ...["worse/better", "bad/good", "false/true", "less/more", "lower/higher"],
]);

/**
 * Scores labels that are degrees of one word or of its opposite: "strongly disagree", "not very likely", "No, not at
 * all safe", "probably would not". The sign is the side of the middle. Nothing when they are not all about the same word.
 */
export function degreeScores(labels: readonly string[]): number[] | undefined {
  const parsed = labels.map(parseDegree);
  const words = new Set(parsed.map(({ word }) => word).filter((word) => word !== ""));
  const [positive] = [...words].filter((word) =>
    [...words].every((other) => other === word || isOpposite(other, word)),
  );
  if (words.size && positive === undefined) return undefined;
  // On a scale with no opposite word, "slightly" is on the low side of the middle.
  const middle = words.size < 2 && parsed.some(({ score }) => score === 1) ? 1.5 : 0;
  return parsed.map(({ word, score }) =>
    score === 0 ? 0 : (word === "" || word === positive ? score : -score) - middle,
  );
}

function isOpposite(word: string, positive: string): boolean {
  return (
    OPPOSITES.has(`${word}/${positive}`) || ["un", "dis", "in", "im", "ir"].some((prefix) => word === prefix + positive)
  );
}

function parseDegree(label: string): { word: string; score: number } {
  if (NEUTRAL.test(label)) return { word: "", score: 0 };
  const text = label
    .replace(/^(?:yes|no)(?:,| -) |^i (?:am )?/, "")
    .replace("won't", "will not")
    .replace("n't", " not");
  const negated = /\b(?:not|no)\b/.test(text);
  const [intensifier, strength] = INTENSIFIERS.find(([pattern]) => pattern.test(text)) ?? [/^$/, PLAIN];
  const word = text
    .replace(intensifier, "")
    .replace(/\b(?:not|no|yes|at all|too|so|that|really|would|will|do)\b/g, "")
    .trim()
    .replace(/ +/g, " ");
  if (!negated) return { word, score: strength };
  // "Not very" is a mild no, but "definitely not" is a strong one.
  return {
    word,
    score: /\bat all\b/.test(text) ? -6 : /\bnot (?:very|too|so|that|really|much)\b/.test(text) ? -1.5 : -strength,
  };
}
