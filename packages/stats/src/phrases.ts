import { phrases } from "@chimap/table/language";

/** The methods, as a client reads them. `level` is a percentage. */
export const methodWords = phrases("association", {
  oneTable: (p: { level: string }) =>
    `The test is made at the ${p.level} level, and takes each cell to count separate cases. If the cells are scores or amounts, or one case can fall in several, the p-value has no meaning, but the profiles and the map still describe the table.`,
  pairs: (p: { weighted: boolean; level: string }) =>
    p.weighted
      ? `Each pair of questions was tested among those who answered both, at the ${p.level} level, with the Rao-Scott test for weighted samples.`
      : `Each pair of questions was tested among those who answered both, at the ${p.level} level, with Pearson's chi-square test, or Fisher's exact test where counts are small.`,
  groups: (p: { level: string }) =>
    `Each answer's share in each group was tested against the other groups, at the ${p.level} level.`,
  adjusted: (p: { method: string }) => `The p-values allow for the number of tests, by the method of ${p.method}.`,
  unadjusted: "The p-values do not allow for the number of tests.",
  strength: "Strength is Cramér's V, corrected for chance: under 0.2 is called weak, and from 0.4 strong.",
  noCause: "An association does not show a cause.",
  severalTicks:
    "One person can tick several boxes, so the test adds up the boxes' chi-squares and corrects the sum by the method of Rao and Scott.",
  control: (p: { control: string }) =>
    `The Mantel-Haenszel test compares cases within each group of ${p.control}, and adds up what the groups show.`,
  paired: "The same people answered each question, so the test rests on those who gave different answers.",
  raking: "The weights come from raking, which scales the sample to each variable's targets in turn until all are met.",
});
