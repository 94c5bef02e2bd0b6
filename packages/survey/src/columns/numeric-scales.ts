import type { Scale } from "@chimap/understand";

const isWhole = (label: string): boolean => /^-?\d+$/.test(label);

/** Codes such as 99 or -99 beside the few small numbers of a scale. */
export function missingCodes(answers: readonly string[]): string[] {
  const codes = answers.filter((label) => /^-?9[789]$|^-?99[789]$/.test(label));
  const others = answers.filter((label) => !codes.includes(label) && isWhole(label)).map(Number);
  return others.length > 1 && others.every((value) => value >= 0 && value <= 11) ? codes : [];
}

/**
 * Numbered points with no words, or with words at the ends only: 0 to 10 anywhere, 1 to 5, 7 or 10 in a grid, and a
 * declared order whose middle is numbers. The top is the highest number.
 */
export function numericScale(answers: readonly string[], inGrid: boolean): Scale | undefined {
  const middle = answers.slice(1, -1);
  const counted =
    middle.length >= 3 && middle.every((label, i) => isWhole(label) && Number(label) === Number(middle[0]) + i);
  if (counted && !isWhole(answers[0]) && !isWhole(answers[answers.length - 1]))
    return { kind: "rating", steps: [...answers] };
  if (answers.length < 4 || !answers.every(isWhole)) return undefined;
  const [least, most] = [Math.min(...answers.map(Number)), Math.max(...answers.map(Number))];
  const known =
    (least === 0 && most === 10 && answers.length >= 8) ||
    (inGrid && least >= 0 && least <= 2 && [5, 7, 10].includes(most));
  const start = Math.min(least, 1);
  return known
    ? { kind: "rating", steps: Array.from({ length: most - start + 1 }, (_, i) => String(start + i)) }
    : undefined;
}
