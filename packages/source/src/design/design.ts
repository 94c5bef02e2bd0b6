import type { Label } from "@chimap/table";
import * as messages from "../messages/design.js";

/** The settings of a source that say how its rows were sampled. */
interface Sampling {
  weight?: string;
  raking?: object;
  strata?: string;
  psu?: string;
}

/**
 * How the sample was drawn and weighted: all that a variance depends on, besides the data. A unit is a cluster, or where
 * cases were drawn one by one, a whole stratum.
 */
export interface Design {
  /** Whether sums of weights differ from counts of independent cases, because of weights, strata or clusters. */
  weighted: boolean;
  /** Whether it has strata or clusters. Then a variance needs sums by unit, and cannot come from a table's cells alone. */
  complex: boolean;
  clustered: boolean;
  /** Each unit's stratum. The units of a stratum stand together. */
  stratumOf: Uint32Array;
  /** How many clusters, or else cases, were drawn in each stratum, whether or not their rows are in use. */
  draws: Float64Array;
  /** Degrees of freedom: the clusters or cases in use, less their strata. */
  df: number;
}

/** The rows that share a stratum and a cluster. A label is null where it is blank, or where the design has no such column. */
export interface DesignCell {
  stratum: Label;
  cluster: Label;
  cases: number;
  casesInUse: number;
}

/**
 * Whether a source's sums are of weights, or of cases that are not independent. Plain tests of counts do not hold then.
 * @example
 * ```js
 * import { isWeighted } from "@chimap/source";
 * console.log(isWeighted({ psu: "village" })); // true
 * ```
 */
export function isWeighted(settings: Sampling): boolean {
  return hasWeights(settings) || isComplex(settings);
}

/**
 * Whether the cases have sampling weights, from a column or from raking.
 * @example
 * ```js
 * import { hasWeights } from "@chimap/source";
 * console.log(hasWeights({ psu: "village" })); // false
 * ```
 */
export function hasWeights({ weight, raking }: Sampling): boolean {
  return weight !== undefined || raking !== undefined;
}

/**
 * Whether the sample has strata or clusters.
 * @example
 * ```js
 * import { isComplex } from "@chimap/source";
 * console.log(isComplex({ psu: "village" })); // true
 * ```
 */
export function isComplex({ strata, psu }: Sampling): boolean {
  return (strata ?? psu) !== undefined;
}

/** Cases that were drawn one by one, from one stratum. */
export function simpleDesign(cases: number, weighted: boolean): Design {
  const draws = Float64Array.of(cases);
  return { weighted, complex: false, clustered: false, stratumOf: new Uint32Array(1), draws, df: cases - 1 };
}

/**
 * Numbers the units in the order of their labels, so that the order of the rows never shows. Cluster codes are nested in
 * strata. `unitOf` gives each cell's unit.
 */
export function complexDesign(
  cells: readonly DesignCell[],
  { strata, psu }: Sampling,
): { design: Design; unitOf: Uint32Array; note: ReturnType<typeof messages.designUsed> } {
  for (const [column, field] of [
    [strata, "stratum"],
    [psu, "cluster"],
  ] as const) {
    const blank = cells.find((cell) => cell[field] === null && cell.casesInUse > 0);
    if (column !== undefined && blank) throw messages.blankInDesign({ column, role: field });
  }
  const isWhole = ({ stratum, cluster }: DesignCell): boolean =>
    (strata === undefined || stratum !== null) && (psu === undefined || cluster !== null);
  const order = [...cells.keys()]
    .filter((i) => isWhole(cells[i]))
    .sort((a, b) => compare(cells[a].stratum, cells[b].stratum) || compare(cells[a].cluster, cells[b].cluster));

  const unitOf = new Uint32Array(cells.length);
  const units: { stratum: number; cases: number; casesInUse: number }[] = [];
  let previous: DesignCell | undefined;
  let stratum = -1;
  for (const i of order) {
    const cell = cells[i];
    const newStratum = cell.stratum !== previous?.stratum;
    if (newStratum) stratum++;
    if (newStratum || cell.cluster !== previous?.cluster) units.push({ stratum, cases: 0, casesInUse: 0 });
    units[units.length - 1].cases += cell.cases;
    units[units.length - 1].casesInUse += cell.casesInUse;
    unitOf[i] = units.length - 1;
    previous = cell;
  }

  const clustered = psu !== undefined;
  const draws = new Float64Array(stratum + 1);
  const strataInUse = new Set<number>();
  let drawsInUse = 0;
  for (const unit of units) {
    draws[unit.stratum] += clustered ? 1 : unit.cases;
    if (!unit.casesInUse) continue;
    drawsInUse += clustered ? 1 : unit.casesInUse;
    strataInUse.add(unit.stratum);
  }
  const df = drawsInUse - strataInUse.size;
  if (df < 1) throw messages.noVariance({ strata, psu });
  const lonely = [...strataInUse].filter((h) => draws[h] <= 1).length;
  return {
    design: {
      weighted: true,
      complex: true,
      clustered,
      stratumOf: Uint32Array.from(units, (unit) => unit.stratum),
      draws,
      df,
    },
    unitOf,
    note: messages.designUsed({ strata, psu, strataCount: strataInUse.size, draws: drawsInUse, df, lonely }),
  };
}

function compare(a: Label, b: Label): number {
  if (a === b) return 0;
  return String(a) < String(b) ? -1 : 1;
}

/** A stratum's or a cluster's code as the design reads it. */
export function designLabel(cell: Label): Label {
  const label = cell?.trim();
  return !label || label === "NA" ? null : label;
}
