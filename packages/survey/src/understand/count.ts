// A frequency table has one row for each combination of answers. Read as one case a row, it shows no association at all.
import { wait, type Source, type Steps, type Variable } from "@chimap/plugin";
import { parseNumber, range, sum, type Decision } from "@chimap/table";
import { looksNumeric } from "@chimap/table/internal";
import { namesCount } from "@chimap/understand";
import { role } from "../messages/columns.js";
import * as messages from "../messages/rows.js";
import { answersOf } from "../plan/column.js";
import { findTotalRows } from "./total-rows.js";
import { sampleOf, type Sample } from "./sample.js";

const WHOLE = /^(?:\d+|\d{1,3}(?:[,. ]\d{3})+)(?:\.0+)?$/;
/** Nobody tabulates more variables than this at once. */
const MOST_COLUMNS = 25;

interface Candidate {
  variable: Variable;
  isSure: boolean;
  /** Columns that only restate it, as shares. */
  shares: Variable[];
  /** The columns whose combinations it counts. */
  factors: Variable[];
}

/** `isOpen` says whether the user left a column's role to us. */
export function* findCount(
  source: Source,
  all: readonly Variable[],
  isOpen: (name: string) => boolean,
): Steps<Decision[]> {
  const { count, weight, id } = source.settings;
  if (all.length > MOST_COLUMNS) return [];
  // R and pandas add row numbers.
  const variables = all.filter(
    ({ name, kind }, j) => name !== weight && name !== id && !(kind === "identifier" && j === 0 && all.length > 3),
  );
  if (count !== undefined) {
    const { rows } = yield* wait(source.totals());
    const factors = variables.filter((one) => one.name !== count && one.labels.length > 1 && !isFigure(one, rows));
    return yield* findTotalRows(source, factors);
  }
  const candidates: Candidate[] = [];
  for (const variable of variables)
    if (isOpen(variable.name) && variable.labels.length > 1 && answersOf(variable).every((label) => WHOLE.test(label)))
      candidates.push(...(yield* examine(source, variable, variables)));

  const sure = candidates.filter(({ isSure }) => isSure);
  if (sure.length !== 1)
    return candidates.length ? [messages.whichCount({ columns: candidates.map(({ variable }) => variable.name) })] : [];
  const column = sure[0].variable.name;
  const restating = sure[0].shares.map(({ name }) =>
    role({ column: name, role: "ignored", rule: "repeat", of: column }),
  );
  const counted = yield* wait(source.refine({ count: column, silent: true }));
  return [messages.countFound({ column }), ...restating, ...(yield* findTotalRows(counted, sure[0].factors))];
}

function* examine(source: Source, variable: Variable, variables: readonly Variable[]): Steps<Candidate[]> {
  const rows = sum(variable.counts);
  const others = variables.filter((other) => other !== variable && other.kind !== "empty");
  const figures = others.filter((other) => isFigure(other, rows));
  const factors = others.filter((other) => !figures.includes(other));
  const varying = factors.filter(({ labels }) => labels.length > 1);
  const combinations = varying.reduce((product, { labels }) => product * labels.length, 1);
  if (varying.length < 2 || combinations < rows || varying.some(({ labels }) => labels.length === rows)) return [];

  const isNamed = namesCount(variable.name, source.settings.words);
  const isVaried = variable.labels.length >= Math.min(0.5 * rows, 8);
  // The chance that this many cases, drawn at random, would all differ.
  const alike = varying.reduce(
    (product, { counts }) => (product * sum(counts.map((cases) => cases ** 2))) / rows ** 2,
    1,
  );
  const isBeyondChance = rows === combinations || Math.exp((-alike * rows * (rows - 1)) / 2) < (isNamed ? 0.05 : 0.001);
  const isMostlyOne = variable.labels[0] === "1" && variable.counts[0] > rows / 2;
  // Software lists only the combinations that occur, and a short list with gaps could be chance. It is worth a question.
  const fillsGrid = rows * (isNamed ? 4 : 2) >= combinations;
  const mayCount = isBeyondChance ? isNamed || isVaried : (isNamed && isMostlyOne) || (isVaried && fillsGrid);
  if (!mayCount) return [];

  const sample = yield* sampleOf(source, [variable, ...figures, ...varying]);
  if (!varying.every(({ name }) => sample.has(name)) || !allDiffer(sample, varying)) return [];
  const shares = figures.filter((figure) => sample.has(figure.name) && isProportional(sample, figure, variable));
  // Doses and ratings repeat a few values. Counts vary, or are mostly 1.
  const isSure = isBeyondChance && (shares.length > 0 || (isNamed && (isVaried || isMostlyOne)));
  return [{ variable, isSure, shares, factors: varying }];
}

/** Shares, running totals and the like, which describe a combination and are no part of it. */
function isFigure(variable: Variable, rows: number): boolean {
  const answers = answersOf(variable);
  return answers.length > rows / 2 && answers.every(looksNumeric);
}

function allDiffer(sample: Sample, factors: readonly Variable[]): boolean {
  const columns = factors.map(({ name }) => sample.column(name).codes);
  const patterns = new Set<string>();
  for (let row = 0; row < sample.rowCount; row++) {
    patterns.add(columns.map((codes) => codes[row]).join());
    if (patterns.size <= row) return false;
  }
  return true;
}

/** Whether a column is the counts as fractions or percentages of their total, to within rounding. */
function isProportional(sample: Sample, figure: Variable, count: Variable): boolean {
  const [shares, counts] = [figure, count].map(({ name }) => {
    const { labels, codes } = sample.column(name);
    const decimal = name === figure.name && labels.some((label) => label?.includes(",")) ? "," : ".";
    return range(sample.rowCount).map((row) => parseNumber(labels[codes[row]], decimal));
  });
  const total = sum(counts);
  return [1, 100].some((whole) => shares.every((share, row) => Math.abs(share / whole - counts[row] / total) < 0.0051));
}
