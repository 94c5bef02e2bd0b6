import type { GroupedSums } from "@chimap/source";
import { finiteOrNull, sum, type Label } from "@chimap/table";
import { groupBy } from "@chimap/table/internal";
import type { Banner } from "./banner.js";
import { estimateLine, intervalOf, kishSize, spreadsOf, type Estimate, type Placed, type Spread } from "./estimate.js";
import type { Block, Line } from "./lines.js";
import { changesOf, testFamily, UNTESTED, type Measured, type Tested, type Testing } from "./marks.js";
import type { Change, Figure, FigureTable, Mean, Share } from "./result.js";

export interface Setting extends Testing {
  /** Cases over the sum of weights. */
  weightScale: number;
  /** The banner whose groups are waves. */
  waves?: Banner;
}

export interface Figures {
  lines: { table: FigureTable; records: (Share | Mean)[] }[];
  changes: Change[];
}

/** What the lines of one table have in common. */
interface Frame {
  variable: string;
  by: string | null;
  groups: readonly Label[];
  placed: Placed;
  designSizes: readonly number[];
  weightScale: number;
}

/** A block's figures in each group of a banner, or with none, in total. The sums are by its keys, and then the banner's. */
export function figuresOf(block: Block, sums: GroupedSums, banner: Banner | undefined, setting: Setting): Figures {
  const groups = banner?.groups ?? [null];
  // The last column of a banner holds everyone who is in it.
  const columnsOf = banner
    ? rowsOf(sums, block.keys.length).map((codes) => banner.groupsOf(codes)?.concat(groups.length) ?? [])
    : Array<number[]>(sums.weights.length).fill([0]);
  const placed = { design: setting.design, sums, columnsOf, columnCount: groups.length + (banner ? 1 : 0) };
  const keys = rowsOf(sums, 0, block.keys.length);
  const measured = block.lines.map((line) => measure(line, keys, placed));
  const designSizes = designSizesOf(measured, placed);
  const { variable } = block;
  const frame = { variable, by: banner?.name ?? null, groups, placed, designSizes, weightScale: setting.weightScale };

  const figures: Figures = { lines: [], changes: [] };
  for (const [table, family] of groupBy(measured, ({ line }) => line.table)) {
    const tests = banner && testFamily(family, banner, setting);
    figures.lines.push(...family.map((one, k) => ({ table, records: recordsOf(frame, one, tests?.[k]) })));
    if (banner && banner === setting.waves) figures.changes.push(...changesOf(block, family, groups, setting));
  }
  return figures;
}

/** Some of the keys of each row of the sums. */
function rowsOf({ keys, weights }: GroupedSums, start: number, end = keys.length): number[][] {
  const rows: number[][] = [];
  for (let row = 0; row < weights.length; row++) {
    const own: number[] = [];
    for (let k = start; k < end; k++) own.push(keys[k][row]);
    rows.push(own);
  }
  return rows;
}

function measure(line: Line, keys: readonly number[][], placed: Placed): Measured {
  const values = new Float64Array(keys.length);
  for (let row = 0; row < keys.length; row++) values[row] = line.valueOf(keys[row]);
  const { columns, covariance } = estimateLine(placed, values, line.isShare);
  return { line, values, columns, covariance };
}

/** A line's record in each group. */
function recordsOf(frame: Frame, { line, values, columns }: Measured, tests?: readonly Tested[]): (Share | Mean)[] {
  const { variable, by, groups, placed, designSizes, weightScale } = frame;
  const spreads = line.table === "means" || line.table === "ranks" ? spreadsOf(placed, values, columns) : undefined;
  return groups.map((group, column) => {
    const estimate = columns[column];
    const effectiveBase = Math.min(kishSize(estimate.base), designSizes[column]);
    const [low, high] = intervalOf(estimate, line.isShare, effectiveBase);
    const { pAdjusted, mark, above } = tests?.[column] ?? UNTESTED;
    // A report makes tens of thousands, and fields that are set one by one cost far less than spread ones.
    const record = withValue({ variable, label: line.label, by, group }, estimate, spreads?.[column]);
    record.standardError = finiteOrNull(Math.sqrt(estimate.variance));
    record.low = finiteOrNull(low);
    record.high = finiteOrNull(high);
    record.base = estimate.base.cases;
    record.weightedBase = estimate.base.weights * weightScale;
    record.effectiveBase = effectiveBase;
    record.pAdjusted = pAdjusted;
    record.mark = mark;
    record.above = above;
    if (line.answers !== undefined) record.answers = line.answers;
    return record;
  });
}

type Cell = Pick<Figure, "variable" | "label" | "by" | "group">;

/** The first fields of a share, or with a `spread`, of a mean. */
function withValue(
  { variable, label, by, group }: Cell,
  { mean, ones }: Estimate,
  spread?: Spread,
): (Share | Mean) & { answers?: string } {
  if (!spread) return { variable, label, by, group, share: finiteOrNull(mean), count: ones.cases } as Share;
  const [median, standardDeviation] = [spread.median, spread.standardDeviation].map(finiteOrNull);
  return { variable, label, by, group, mean: finiteOrNull(mean), median, standardDeviation } as Mean;
}

/** For each column, the size of a simple random sample that would measure the block's answers as well. */
function designSizesOf(measured: readonly Measured[], placed: Placed): number[] {
  const [{ line, values, columns }] = measured;
  if (!placed.design.complex) return columns.map(() => Infinity);
  const shares = measured.filter((one) => one.line.isShare && one.line.table !== "nets");
  const spreads = shares.length || line.isShare ? undefined : spreadsOf(placed, values, columns);
  return columns.map((first, column) => {
    const own = shares.map((one) => one.columns[column]);
    const size = spreads
      ? spreads[column].standardDeviation ** 2 / first.variance
      : sum(own.map(({ mean }) => mean * (1 - mean))) / sum(own.map(({ variance }) => variance));
    return size > 0 ? size : Infinity;
  });
}
