import { phrases } from "@chimap/table/language";

export const numberWords = phrases("numberFindings", {
  together: (p: { first: string; second: string; count: number; share: string }) =>
    `The strongest pattern among the numbers ties ${p.count} of them together, led by ${p.first} and ${p.second}; it accounts for ${p.share} of all the variation.`,
});
