import type { GroupedSums } from "@chimap/source";
import { finiteOrNull, sum } from "@chimap/table";
import { groupBy } from "@chimap/table/internal";
import type { Banner } from "./banner.js";
import { estimateLine, intervalOf, kishSize, spreadsOf, type Estimate, type Placed, type Spread } from "./estimate.js";
import type { Block } from "./lines.js";
import { changesOf, testFamily, UNTESTED, type Measured, type Testing } from "./marks.js";
import type { Change, Figure, FigureTable, Mean, Share } from "./result.js";

export interface Setting extends Testing {
  /** Cases over the sum of weights. */
  weightScale: number;
  /** The banner whose groups are waves. */
  waves?: Banner;
}

export interface Figures {
  records: { table: FigureTable; record: Share | Mean }[];
  changes: Change[];
}

/** A block's figures in each group of a banner, or with none, in total. The sums are by its keys, and then the banner's. */
export function figuresOf(block: Block, sums: GroupedSums, banner: Banner | undefined, setting: Setting): Figures {
  const keysOf = (keys: GroupedSums["keys"]): number[][] =>
    Array.from(sums.weights, (_, row) => keys.map((key) => key[row]));
  const groups = banner?.groups ?? [null];
  // The last column of a banner holds everyone who is in it.
  const columnsOf = banner
    ? keysOf(sums.keys.slice(block.keys.length)).map((codes) => banner.groupsOf(codes)?.concat(groups.length) ?? [])
    : Array<number[]>(sums.weights.length).fill([0]);
  const placed = { design: setting.design, sums, columnsOf, columnCount: groups.length + (banner ? 1 : 0) };
  const keys = keysOf(sums.keys.slice(0, block.keys.length));
  const measured = block.lines.map((line): Measured => {
    const values = new Float64Array(keys.map((own) => line.valueOf(own)));
    const { columns, covariance } = estimateLine(placed, values, line.isShare);
    return { line, values, columns, covariance };
  });

  const figures: Figures = { records: [], changes: [] };
  const designSizes = designSizesOf(measured, placed);
  for (const [table, family] of groupBy(measured, ({ line }) => line.table)) {
    const tests = banner && testFamily(family, banner, setting);
    for (const [k, { line, values, columns }] of family.entries()) {
      const spreads = table === "means" || table === "ranks" ? spreadsOf(placed, values, columns) : undefined;
      for (const [column, group] of groups.entries()) {
        const cell = { variable: block.variable, label: line.label, by: banner?.name ?? null, group };
        const estimate = columns[column];
        const effectiveBase = Math.min(kishSize(estimate.base), designSizes[column]);
        const [low, high] = intervalOf(estimate, line.isShare, effectiveBase);
        const { pAdjusted, mark, above } = tests?.[k][column] ?? UNTESTED;
        // A report makes tens of thousands, and fields that are set one by one cost a tenth of what spread ones do.
        const record = withValue(cell, estimate, spreads?.[column]);
        record.standardError = finiteOrNull(Math.sqrt(estimate.variance));
        record.low = finiteOrNull(low);
        record.high = finiteOrNull(high);
        record.base = estimate.base.cases;
        record.weightedBase = estimate.base.weights * setting.weightScale;
        record.effectiveBase = effectiveBase;
        record.pAdjusted = pAdjusted;
        record.mark = mark;
        record.above = above;
        if (line.answers !== undefined) record.answers = line.answers;
        figures.records.push({ table, record });
      }
    }
    if (banner && banner === setting.waves) figures.changes.push(...changesOf(block, family, groups, setting));
  }
  return figures;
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
