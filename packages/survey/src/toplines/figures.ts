import type { GroupedSums } from "@chimap/source";
import { finiteOrNull, sum } from "@chimap/table";
import { groupBy } from "@chimap/table/internal";
import type { Banner } from "./banner.js";
import { estimateLine, intervalOf, kishSize, spreadsOf, type Placed } from "./estimate.js";
import type { Block } from "./lines.js";
import { changesOf, testFamily, UNTESTED, type Measured, type Testing } from "./marks.js";
import type { Change, FigureTable, Mean, Share } from "./result.js";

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
    return { line, values, ...estimateLine(placed, values, line.isShare) };
  });

  const figures: Figures = { records: [], changes: [] };
  const designSizes = designSizesOf(measured, placed);
  for (const [table, family] of groupBy(measured, ({ line }) => line.table)) {
    const tests = banner && testFamily(family, banner, setting);
    for (const [k, one] of family.entries()) {
      const spreads = table === "means" || table === "ranks" ? spreadsOf(placed, one.values, one.columns) : undefined;
      for (const [column, group] of groups.entries()) {
        const estimate = one.columns[column];
        const effectiveBase = Math.min(kishSize(estimate.base), designSizes[column]);
        const [low, high] = intervalOf(estimate, one.line.isShare, effectiveBase).map(finiteOrNull);
        const value = finiteOrNull(estimate.mean);
        const own = spreads
          ? {
              mean: value,
              median: finiteOrNull(spreads[column].median),
              standardDeviation: finiteOrNull(spreads[column].standardDeviation),
            }
          : { share: value, count: estimate.ones.cases };
        const record = {
          variable: block.variable,
          label: one.line.label,
          by: banner?.name ?? null,
          group,
          ...own,
          standardError: finiteOrNull(Math.sqrt(estimate.variance)),
          low,
          high,
          base: estimate.base.cases,
          weightedBase: estimate.base.weights * setting.weightScale,
          effectiveBase,
          ...(tests?.[k][column] ?? UNTESTED),
          ...(one.line.answers === undefined ? {} : { answers: one.line.answers }),
        };
        figures.records.push({ table, record });
      }
    }
    if (banner && banner === setting.waves) figures.changes.push(...changesOf(block, family, groups, setting));
  }
  return figures;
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
