import type { Crosstab } from "@chimap/table";
import { areWholes } from "../percent.js";
import type { Finder, Line } from "./lines.js";
import { findMargins, findOtherBases } from "./margins.js";
import { findEveryone, findMeans } from "./means.js";
import { findRunningSums } from "./running.js";
import { settle, type Settled, type Settling } from "./settle.js";
import { findShares } from "./shares.js";
import { findParts, findSums } from "./sums.js";
import { findSuspects } from "./suspects.js";
import { findBases, findFractions, findOtherSigns } from "./units.js";

/** Finds the rows and columns that a published table works out from the others. */
export function findDerived(table: Crosstab, settling: Settling, values?: "counts" | "percent"): Settled {
  const arePercentages = (lines: readonly Line[]): boolean =>
    areWholes(
      lines.map(({ total }) => total),
      lines[0]?.cells.length,
      1,
    );
  /** Percentages and scores, which are averaged and not added up. */
  const areRates = (lines: readonly Line[], across: readonly Line[]): boolean =>
    values === "percent" ||
    2 * lines.filter(({ signed, unit }) => signed || unit < 1).length > lines.length ||
    [lines, across].some(arePercentages);
  // The most telling arithmetic comes first, so that a note gives the plainest reason.
  const finders: Finder[] = [
    findRunningSums,
    findShares,
    findOtherBases,
    findMargins,
    findBases,
    findOtherSigns,
    findParts,
    findSums,
    (lines, across) => (areRates(lines, across) ? findEveryone(lines) : []),
    (lines, across) => findMeans(lines, areRates(lines, across)),
    findFractions,
    findSuspects,
  ];
  return settle(table, finders, settling);
}
