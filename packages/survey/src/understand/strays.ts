// Places a step that the words could not, by how the people who chose it answered the rest of its grid.
import { sum } from "@chimap/table";
import { tally } from "@chimap/table/internal";
import { isWayOut, type Scale, type Words } from "@chimap/understand";
import type { Sample, SampledColumn } from "./sample.js";

const FEWEST_CASES = 10;
/** Items that go together less than this say nothing of each other. */
const LEAST_CORRELATION = 0.2;
const MOST_ROWS = 2000;
const MOST_ITEMS = 12;

/** How the people who gave one answer answered the other items. */
interface Others {
  cases: number;
  total: number;
  squares: number;
}

const meanOf = ({ total, cases }: Others): number => total / cases;

/** The scale with each answer put in whose place the other items show. `known` has the steps that the words placed. */
export function withStraysPlaced(
  known: Scale,
  answers: readonly string[],
  names: readonly string[],
  sample: Sample,
  words?: Words,
): Scale | undefined {
  const strays = answers.filter((label) => !known.steps.includes(label) && !isWayOut(label, words));
  const columns = names.filter((name) => sample.has(name)).map((name) => sample.column(name));
  if (!strays.length || columns.length < 3) return undefined;
  const others = othersByAnswer(columns.slice(0, MOST_ITEMS), known.steps, Math.min(sample.rowCount, MOST_ROWS));
  const seen = known.steps.filter((step) => (others.get(step)?.cases ?? 0) >= FEWEST_CASES);
  const means = seen.map((step) => meanOf(others.get(step) as Others));
  if (seen.length < 3 || means.some((mean, i) => mean <= means[i - 1])) return undefined;

  const steps = [...known.steps];
  for (const stray of strays) {
    const own = others.get(stray);
    if (!own || own.cases < FEWEST_CASES) continue;
    const mean = meanOf(own);
    const margin = 2 * Math.sqrt((own.squares / own.cases - mean ** 2) / own.cases);
    if (means.filter((other) => Math.abs(other - mean) < margin).length > 1) continue;
    const above = seen.find((_, i) => means[i] > mean);
    steps.splice(above === undefined ? steps.length : steps.indexOf(above), 0, stray);
  }
  return steps.length > known.steps.length ? { kind: known.kind, steps, guessed: true } : undefined;
}

/** For each answer, the standard scores of the other items in the same row, each turned the way of its own item. */
function othersByAnswer(
  columns: readonly SampledColumn[],
  steps: readonly string[],
  rows: number,
): Map<string, Others> {
  const scores = columns.map((column) => standardScores(column, steps, rows));
  const byAnswer = new Map<string, Others>();
  for (const [j, { labels, codes }] of columns.entries()) {
    const signs = scores.map((other, k) => (k === j ? 0 : directionOf(scores[j], other)));
    for (let row = 0; row < rows; row++) {
      const label = labels[codes[row]];
      const mean = signedMean(scores, signs, row);
      if (label === null || Number.isNaN(mean)) continue;
      const others = byAnswer.get(label) ?? { cases: 0, total: 0, squares: 0 };
      others.cases++;
      others.total += mean;
      others.squares += mean ** 2;
      byAnswer.set(label, others);
    }
  }
  return byAnswer;
}

/** NaN where the row has no score on any item that has a sign. */
function signedMean(scores: readonly Float64Array[], signs: readonly number[], row: number): number {
  let total = 0;
  let items = 0;
  for (let k = 0; k < signs.length; k++)
    if (signs[k] && !Number.isNaN(scores[k][row])) {
      total += signs[k] * scores[k][row];
      items++;
    }
  return total / items;
}

/** NaN for an answer that is off the scale. */
function standardScores({ labels, codes }: SampledColumn, steps: readonly string[], rows: number): Float64Array {
  const places = labels.map((label) => (label !== null && steps.includes(label) ? steps.indexOf(label) : NaN));
  const counts = tally(codes.subarray(0, rows), labels.length);
  const placed = [...places.keys()].filter((code) => !Number.isNaN(places[code]));
  const average = (valueOf: (place: number) => number): number =>
    sum(placed.map((code) => counts[code] * valueOf(places[code]))) / sum(placed.map((code) => counts[code]));
  const mean = average((place) => place);
  const deviation = Math.sqrt(average((place) => (place - mean) ** 2));
  const scores = new Float64Array(rows);
  for (let row = 0; row < rows; row++) scores[row] = (places[codes[row]] - mean) / deviation;
  return scores;
}

function directionOf(a: Float64Array, b: Float64Array): number {
  let total = 0;
  let cases = 0;
  for (let row = 0; row < a.length; row++)
    if (!Number.isNaN(a[row] * b[row])) {
      total += a[row] * b[row];
      cases++;
    }
  const correlation = total / cases;
  return Math.abs(correlation) >= LEAST_CORRELATION ? Math.sign(correlation) : 0;
}
