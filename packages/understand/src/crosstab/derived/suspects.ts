import type { Sign } from "../../messages/derived.js";
import { covers, largestCell, liesAmong, sumOf, type Finding, type Line } from "./lines.js";
import * as names from "./names.js";

/** A word such as "all" or "mean" among the many terms of a text table is a term. */
const MOST_LINES = 200;

/** Lines that no arithmetic explains, but whose name, place and size all fit a derived line. They are only asked about. */
export function findSuspects(lines: readonly Line[]): Finding[] {
  if (lines.length > MOST_LINES) return [];
  const isPlain = ({ label }: Line): boolean => !names.namesSum(label) && !names.namesFigure(label);
  const plain = lines.filter(isPlain);
  if (plain.length < 2) return lines.length === 2 ? outOf(lines) : [];
  return lines.flatMap((line, i) => {
    const isLast = line.index > plain[plain.length - 1].index;
    const atEdge = isLast || line.index < plain[0].index;
    const sign =
      (atEdge && totalSign(line, plain)) ||
      subtotalSign(line, lines, i) ||
      (isLast && figureSign(line, lines, plain)) ||
      percentSign(line, lines) ||
      (names.namesPart(line.label) && lines.slice(0, i).some((above) => covers(above, line)) && "named-part");
    return sign ? [{ line, sign, sure: false }] : [];
  });
}

/** Trials report "Events" beside "Total", where a crosstab needs those with and those without. */
function outOf([part, whole]: readonly Line[]): Finding[] {
  const isYesAndNo = whole.label.trim() === "N" && /^[YJOS]/i.test(part.label);
  const isNamed = names.namesEveryone(whole.label) || (names.namesBase(whole.label) && !isYesAndNo);
  return isNamed && covers(whole, part) ? [{ line: whole, sign: "named-total", sure: false }] : [];
}

function totalSign(line: Line, plain: readonly Line[]): Sign | undefined {
  if (names.namesBase(line.label)) return plain.every((other) => covers(line, other)) ? "named-total" : undefined;
  if (!names.namesTotal(line.label)) return undefined;
  // Percentages and scores are often printed with no sign, and their total lies among them.
  const mayBeRates = line.unit < 1 || plain.every((other) => largestCell(other) <= 100);
  const isLargest = plain.every(({ total }) => total <= 1.05 * line.total);
  return isLargest || (mayBeRates && liesAmong(line, plain)) ? "named-total" : undefined;
}

/** A net of answers that overlap, or a subtotal over lines that were withheld, is no sum, but is never less than its parts. */
function subtotalSign(line: Line, lines: readonly Line[], i: number): Sign | undefined {
  const isCovered = (other?: Line): boolean => other !== undefined && other !== line && covers(line, other);
  if (names.namesNet(line.label)) return lines.filter(isCovered).length > 1 ? "named-net" : undefined;
  if (!names.namesTotal(line.label)) return undefined;
  function fits(step: number): boolean {
    const near = lines[i + step];
    const far = lines[i + 2 * step];
    if (!isCovered(near)) return false;
    return covers(near, line) || (isCovered(far) && line.total >= 0.9 * (near.total + far.total));
  }
  return fits(-1) || fits(1) ? "named-total" : undefined;
}

function figureSign(line: Line, lines: readonly Line[], plain: readonly Line[]): Sign | undefined {
  const sums = sumOf(plain);
  const isNearMean = line.cells.every(
    (value, j) => Math.abs(value - sums[j] / plain.length) <= 0.1 * value + line.unit,
  );
  const isStatistic = ({ label }: Line): boolean => names.namesStatistic(label) && !isOnScale(label);
  // "SD" is a standard deviation only after a mean, and "Average" alone is an answer unless it is near one.
  const fits = names.namesAverage(line.label)
    ? isNearMean || (line.label.includes(" ") && !isOnScale(line.label))
    : names.namesFigure(line.label) && lines.some(isStatistic);
  return fits ? "named-figure" : undefined;
}

/** As "Above average" and "Sous la moyenne" are. */
function isOnScale(label: string): boolean {
  return /(?:^|\s)(?:above|below|than|about|under|over|über|unter|sous|dess[ou]u?s|encima|debajo|sopra|sotto|abaixo|acima)\s|[<>≤≥]/i.test(
    label,
  );
}

function percentSign(line: Line, lines: readonly Line[]): Sign | undefined {
  if (line.signed || !names.namesPercent(line.label) || largestCell(line) > 100) return undefined;
  const counts = lines.filter(({ label }) => !names.namesPercent(label) && !names.namesSum(label));
  return counts.length > 1 ? "named-share" : undefined;
}
