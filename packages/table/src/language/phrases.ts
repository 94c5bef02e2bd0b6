import { phrases } from "./language.js";

export const basicWords = phrases("basic", {
  percent: (p: { number: string }) => `${p.number}%`,
  quoted: (p: { text: string }) => `“${p.text}”`,
  and: (p: { first: string; last: string }) => `${p.first} and ${p.last}`,
  or: (p: { first: string; last: string }) => `${p.first} or ${p.last}`,
  more: (p: { count: string }) => `${p.count} more`,
  missing: "(missing)",
});
