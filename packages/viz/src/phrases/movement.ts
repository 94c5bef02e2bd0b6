import { phrases } from "@chimap/table/language";

export const movementWords = phrases("movement", {
  title: (p: { first: string; last: string }) => `Movement from ${p.first} to ${p.last}`,
  caption: "An arrow leads from each wave to the next. A short one can be sampling noise.",
  earlier: "Earlier waves",
});
