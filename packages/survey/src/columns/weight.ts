import { wait, type Source, type Steps, type Variable } from "@chimap/plugin";
import { formatCount, isInputError, parseNumber, quote, quoteAll, sum, type Note } from "@chimap/table";
import { decimalMarkOf } from "@chimap/table/internal";
import { missingShare, wordsOf } from "./column.js";

/** Names that mean a sampling weight and nothing else. */
const SURE =
  /^(?:(?:sampl(?:e|ing)|survey|final|design|post ?strat\w*|rak(?:e|ed|ing)|rim|person|hh|household|ps|pw|p|d|an) ?(?:weight|wgt|wght|wt)s?|(?:weight|wgt|wt) ?(?:final|raked|factor)|weighting|wgt|wght)(?: \d+)?$/;
/** Names that could also be the weight of a body or a parcel. */
const LIKELY = /(?:^| )(?:\w*weights?|wt|wgt|wght|w)(?: |$)/;
const PHYSICAL = /\b(?:kg|kilos?|g|grams?|lbs?|pounds?|oz|tonnes?|tons?|body|birth)\b/;

interface Spread {
  mean: number;
  /** The standard deviation over the mean. */
  variation: number;
  /** The share of the distinct values that have four decimals or more. */
  precise: number;
  whole: boolean;
}

/** Nothing unless the column is numbers from 0 up, nearly all given. */
function spreadOf(variable: Variable): Spread | undefined {
  const { labels, counts } = variable;
  if (labels.length < 2 || missingShare(variable) > 0.5) return undefined;
  let decimal: "." | ",";
  try {
    decimal = decimalMarkOf(labels, { delimiter: "," }, "");
  } catch (error) {
    if (isInputError(error)) return undefined;
    throw error;
  }
  const given = [...labels.keys()].filter((i) => parseNumber(labels[i], decimal) >= 0);
  const values = given.map((i) => parseNumber(labels[i], decimal));
  // A weight with a few bad cells is still the weight, and is refused at the first of them.
  if (sum(given.map((i) => counts[i])) < 0.95 * sum(counts.filter((_, i) => labels[i] !== null))) return undefined;
  const average = (of: (value: number) => number): number =>
    sum(values.map((value, k) => counts[given[k]] * of(value))) / sum(given.map((i) => counts[i]));
  const mean = average((value) => value);
  return {
    mean,
    variation: Math.sqrt(average((value) => (value - mean) ** 2)) / mean,
    precise: given.filter((i) => /[.,]\d{4}/.test(labels[i] as string)).length / given.length,
    whole: values.every(Number.isInteger),
  };
}

/** Survey weights are scaled to a mean of 1, or are expansion factors: computed to many decimals, and very unequal. */
function weightVerdict(variable: Variable): "plain" | "possible" | undefined {
  const name = wordsOf(variable.name).join(" ");
  const text = `${name} ${variable.title?.toLowerCase() ?? ""}`;
  const named = (SURE.test(name) || (LIKELY.test(name) && name.length < 30)) && !PHYSICAL.test(text);
  const spread = named || variable.kind === "number" ? spreadOf(variable) : undefined;
  if (!spread || !(spread.variation > 0)) return undefined;
  const factors = spread.precise > 0.8 && spread.variation > 0.3 && spread.mean > 20;
  if (!named) return factors || (spread.precise > 0.8 && Math.abs(spread.mean - 1) < 1e-3) ? "possible" : undefined;
  const likeBodies = spread.mean > 2 && spread.mean < 500 && spread.variation < 0.35;
  if (
    (SURE.test(name) && !likeBodies) ||
    factors ||
    (!spread.whole && Math.abs(spread.mean - 1) < (spread.precise > 0.5 ? 0.5 : 0.15))
  )
    return "plain";
  return spread.whole && variable.kind !== "number" ? undefined : "possible";
}

function isUndecided({ settings }: Source): boolean {
  return settings.weight === undefined && !settings.unweighted;
}

/** Applies a column that is plainly the sampling weight, and names one that only might be. */
export function* applyWeight(source: Source, variables: readonly Variable[]): Steps<{ source: Source; notes: Note[] }> {
  if (!isUndecided(source)) return { source, notes: [] };
  const verdicts = variables.map(weightVerdict);
  const [plain, possible] = ["plain", "possible"].map((verdict) =>
    variables.filter((_, i) => verdicts[i] === verdict).map(({ name }) => name),
  );
  if (plain.length !== 1) return { source, notes: unusedWeightNotes(plain.length ? plain : possible) };

  const weighted = yield* wait(source.refine({ weight: plain[0] }));
  const { cases, effectiveSize } = yield* wait(weighted.totals());
  const message = `${quote(plain[0])} is used as the sampling weight. The ${formatCount(cases)} rows have an effective size of ${formatCount(Math.round(effectiveSize))}. Use --unweighted to ignore it.`;
  return { source: weighted, notes: [{ code: "weight-found", message }] };
}

/** Columns that the user names are used as they are, but a weight that goes unused is worth a word. */
export function* overlookedWeightNotes(source: Source): Steps<Note[]> {
  const names = isUndecided(source)
    ? source.names.filter(
        (name) => name.length < 30 && [SURE, LIKELY].some((pattern) => pattern.test(wordsOf(name).join(" "))),
      )
    : [];
  const variables = names.length ? yield* wait(source.variables(names)) : [];
  return unusedWeightNotes(variables.filter((variable) => weightVerdict(variable) === "plain").map(({ name }) => name));
}

function unusedWeightNotes(names: readonly string[]): Note[] {
  if (!names.length) return [];
  const message = `The result is unweighted, but ${quoteAll(names)} may be ${names.length > 1 ? "sampling weights" : "a sampling weight"}. To apply one, use --weight ${quote(names[0])}.`;
  return [{ code: "weight-unused", message }];
}
