import { formatCount, formatShare, labelText, type Label, type Note } from "@chimap/table";
import { shortenName } from "@chimap/table/internal";
import type { Adjustment } from "./inference/adjust.js";
import type { TestName } from "./inference/test-table.js";

export const TEST_TITLES: Record<TestName, string> = {
  pearson: "Pearson's chi-square test",
  yates: "Yates's corrected chi-square test",
  g: "G test",
  fisher: "Fisher's exact test",
  "fisher-simulated": "Fisher's test by simulation",
  "rao-scott": "Rao-Scott F test",
};

const ADJUSTMENT_TITLES = { bh: "Benjamini-Hochberg", holm: "Holm", bonferroni: "Bonferroni" };

/** "at the 5% level, after Holm adjustment". */
export function levelText(alpha: number, adjust?: Adjustment): string {
  const level = `at the ${Number((100 * alpha).toPrecision(6))}% level`;
  if (adjust === undefined) return level;
  return `${level}, ${adjust === "none" ? "with no adjustment for the number of tests" : `after ${ADJUSTMENT_TITLES[adjust]} adjustment`}`;
}

function formatP(p: number): string {
  if (p < 1e-300) return "< 1e-300";
  return p < 0.001 ? p.toExponential(1) : p.toFixed(p < 0.01 ? 4 : 3);
}

/** "p = 0.023". */
export function pText(p: number): string {
  return `p ${p < 1e-300 ? "" : "= "}${formatP(p)}`;
}

export function signed(value: number, digits: number): string {
  return `${value > 0 ? "+" : ""}${value.toFixed(digits)}`;
}

/** "housing = own", short enough for a sentence. */
export function answerText(variable: string, label: Label): string {
  return `${shortenName(variable)} = ${shortenName(labelText(label))}`;
}

/** "61% against 40%", with a decimal where whole numbers would hide the difference. */
export function sharesText(share: number, baseline: number): string {
  const digits = Math.abs(share - baseline) < 0.03 ? 1 : 0;
  return `${formatShare(share, digits)} against ${formatShare(baseline, digits)}`;
}

/** "1,000 cases", with the effective size where weights make it differ. */
export function casesText(n: number, effectiveSize: number | null): string {
  const weighted =
    effectiveSize === null ? "" : ` (weighted; effective size ${formatCount(Math.round(effectiveSize))})`;
  return `${formatCount(n)} cases${weighted}`;
}

export function noteIf(condition: unknown, code: string, message: string): Note[] {
  return condition ? [{ code, message }] : [];
}

export const STRENGTH_METHOD =
  "Strength is Cramér's V, corrected for chance: under 0.2 is called weak, and from 0.4 strong.";

export function strengthText(correctedV: number | null): string {
  const v = correctedV ?? 0;
  return `${v < 0.2 ? "weak" : v < 0.4 ? "moderate" : "strong"} (V = ${v.toFixed(2)})`;
}
