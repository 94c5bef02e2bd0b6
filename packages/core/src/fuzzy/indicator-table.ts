import { addScaled, dot } from "@chimap/numeric";
import { wait, type Source, type Steps, type Variable } from "@chimap/plugin";
import { sourceWithoutNumbers } from "@chimap/plugin/scoring";
import type { RowFacts } from "@chimap/source";
import { parseNumber, sum, type Label } from "@chimap/table";
import { groupBy } from "@chimap/table/internal";
import { splitNames } from "../mca/category-names.js";
import * as messages from "../messages/fuzzy.js";

/** The columns of memberships of one variable. */
interface Block {
  variable: Variable;
  /** Their names in the input. */
  columns: string[];
  memberships: Float64Array[];
}

export interface IndicatorTable {
  /** The input, with each block as one variable. It can describe those, but not count them. */
  source: Source;
  facts: RowFacts;
  blocks: Block[];
}

interface Column {
  name: string;
  label: Label;
  values: Float64Array;
}

/** Memberships that were rounded to two digits still sum to 1 within this. */
const ROUNDING = 0.03;

/** Imputing can give a membership somewhat outside 0 to 1. */
export function holdsMemberships({ labels }: Variable): boolean {
  return labels.every((label) => Math.abs(parseNumber(label?.replace(",", ".") ?? null, ".") - 0.5) <= 1.5);
}

/** Reads these columns as an indicator table, and refuses them unless each variable's sum to 1 in every row. */
export function* readIndicatorTable(input: Source, names: readonly string[]): Steps<IndicatorTable> {
  if (!names.length) throw messages.noMemberships();
  const { numbers, rowNumbers, ids, counts, weights } = yield* wait(input.rows({ variables: [], numbers: names }));
  if (!numbers) throw sourceWithoutNumbers();
  const facts = { rowNumbers, ids, counts, weights };
  const split = splitNames(names);
  const columns = names.map((name, j) => ({ name, label: split ? split[j].label : name, values: numbers[j] }));
  const groups = split ? [...groupBy(columns, (_, j) => split[j].variable)] : runsThatSumToOne(columns);
  const blocks = groups.map(([name, own]) => blockOf(name, own, facts));

  const own = new Map(blocks.map(({ variable }) => [variable.name, variable]));
  const others = input.names.filter((name) => !names.includes(name) && !own.has(name));
  const described = new Map((yield* wait(input.variables(others))).map((variable) => [variable.name, variable]));
  const variables = (wanted: readonly string[]): Variable[] =>
    wanted.map((name) => (own.get(name) ?? described.get(name)) as Variable);
  return { source: { ...input, names: [...own.keys(), ...others], variables }, facts, blocks };
}

function rowSums(columns: readonly Column[]): Float64Array {
  const sums = new Float64Array(columns[0].values.length);
  for (const { values } of columns) addScaled(sums, values, 1);
  return sums;
}

/** Where the names do not say which variable a column is of, a variable ends once one more column would not bring its sums nearer to 1. */
function runsThatSumToOne(columns: readonly Column[]): [name: string, columns: Column[]][] {
  const miss = (run: Column[]): number => rowSums(run).reduce((most, total) => Math.max(most, Math.abs(total - 1)), 0);
  const runs: Column[][] = [];
  for (const column of columns) {
    const run = runs.at(-1);
    const isWhole = !run || miss(run) < Math.min(ROUNDING, miss([...run, column]));
    if (isWhole) runs.push([column]);
    else run.push(column);
  }
  const stems = runs.map(stemOf);
  return runs.map((run, q) => {
    const stem = stems[q];
    if (!stem || stems.filter((other) => other === stem).length > 1) return [`variable ${q + 1}`, run];
    return [stem, run.map((column) => ({ ...column, label: column.name.slice(stem.length + 1) }))];
  });
}

/** The longest start that all the names share before a dot or an underscore, as R and pandas write them: smoker_yes. */
function stemOf(run: readonly Column[]): string | undefined {
  const [{ name }] = run;
  const starts = Array.from(name.matchAll(/[._]/g), ({ index }) => name.slice(0, index + 1));
  return starts.findLast((start) => run.every((column) => column.name.startsWith(start)))?.slice(0, -1);
}

function blockOf(name: string, columns: readonly Column[], { counts, weights, rowNumbers }: RowFacts): Block {
  const sums = rowSums(columns);
  const names = columns.map((column) => column.name);
  const stray = sums.findIndex((total) => !(Math.abs(total - 1) <= ROUNDING));
  if (stray >= 0) throw messages.membershipsDoNotSum({ columns: names, row: rowNumbers[stray] });
  const totalOf = (values: Float64Array, by?: Float64Array): number => (by ? dot(values, by) : sum(values));
  const used = columns.filter(({ values }) => totalOf(values, weights) > 0);
  const memberships = used.map(({ values }) => values.map((value, row) => value / sums[row]));
  const variable: Variable = {
    name,
    labels: used.map(({ label }) => label),
    counts: Float64Array.from(memberships, (values) => totalOf(values, counts)),
    weights: Float64Array.from(memberships, (values) => totalOf(values, weights)),
    kind: "categorical",
    recipe: { name, column: name, match: "case", missing: ["NA"] },
  };
  return { variable, columns: names, memberships };
}
