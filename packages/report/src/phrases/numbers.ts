import { phrases } from "@chimap/table/language";

export const numberWords = phrases("numberFindings", {
  median: (p: { median: string }) => `the median is ${p.median}`,
  middleBand: (p: { band: string; share: string; otherShare: string }) =>
    `the median is ${p.band}: ${p.share} answer less, and ${p.otherShare} more`,
  medians: (p: { group: string; median: string; others: string; otherMedian: string }) =>
    `the median is ${p.median} for ${p.group}, against ${p.otherMedian} for ${p.others}`,
  method:
    "The medians that are compared are the highest and the lowest among groups of 30 or more. One of the two groups differs significantly from the others, in its mean or across the quartiles.",
  together: (p: { first: string; second: string; count: number }) =>
    `The strongest pattern is that ${p.count} of the numbers move together, above all ${p.first} and ${p.second}.`,
});
