import { formatCount, formatShare, labelText, type Label } from "@chimap/table";
import { shortenName } from "@chimap/table/internal";
import { basicWords, withLocalMarks } from "@chimap/table/language";
import type { Adjustment } from "./inference/adjust.js";
import { methodWords } from "./phrases.js";
import type { TestName } from "./inference/test-table.js";

export const TEST_TITLES: Record<TestName | "mantel-haenszel", string> = {
  "mantel-haenszel": "Mantel-Haenszel test",
  pearson: "Pearson's chi-square test",
  yates: "Yates's corrected chi-square test",
  g: "G test",
  fisher: "Fisher's exact test",
  "fisher-simulated": "Fisher's test by simulation",
  "rao-scott": "Rao-Scott F test",
};

const ADJUSTMENT_TITLES = { bh: "Benjamini-Hochberg", holm: "Holm", bonferroni: "Bonferroni" };

/** "5%", or "0.1%". */
export function levelOf(alpha: number): string {
  return basicWords.percent({ number: withLocalMarks(String(Number((100 * alpha).toPrecision(6)))) });
}

export function adjustmentMethod(adjust: Adjustment): string {
  return adjust === "none" ? methodWords.unadjusted() : methodWords.adjusted({ method: ADJUSTMENT_TITLES[adjust] });
}

/** "at the 5% level, after Holm adjustment". */
export function levelText(alpha: number, adjust?: Adjustment): string {
  const level = `at the ${levelOf(alpha)} level`;
  if (adjust === undefined) return level;
  if (adjust === "none") return `${level}, with no adjustment for the number of tests`;
  return `${level}, after ${ADJUSTMENT_TITLES[adjust]} adjustment`;
}

export function formatP(p: number): string {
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

/** A decimal, where whole percentages would hide the difference. */
export function shareDigits(share: number, baseline: number): number {
  return Math.abs(share - baseline) < 0.03 ? 1 : 0;
}

/** "61% against 40%". */
export function sharesText(share: number, baseline: number): string {
  const digits = shareDigits(share, baseline);
  return `${formatShare(share, digits)} against ${formatShare(baseline, digits)}`;
}

/** "1,000 cases", with the effective size where weights make it differ. */
export function casesText(n: number, effectiveSize: number | null): string {
  const weighted =
    effectiveSize === null ? "" : ` (weighted; effective size ${formatCount(Math.round(effectiveSize))})`;
  return `${formatCount(n)} cases${weighted}`;
}

const STRENGTHS = [
  { from: 0.4, word: "strong" },
  { from: 0.2, word: "moderate" },
  { from: 0, word: "weak" },
];

export function strengthText(correctedV: number | null): string {
  const v = correctedV ?? 0;
  const word = STRENGTHS.find(({ from }) => v >= from)?.word;
  return `${word} (V = ${v.toFixed(2)})`;
}

export function oddsText(ratio: number | null): string {
  return ratio === null ? "infinite" : String(Number(ratio.toPrecision(3)));
}
