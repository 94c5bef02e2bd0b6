// A made-up image study: how many people said that each attribute fits each coffee brand.
import { createDraws, toCsv } from "./draw.js";

const RESPONDENTS = 600;
/** Each one's place from cheap to fine and from traditional to modern, and how well it is known or how often it is said. */
const BRANDS = {
  Altura: [1.1, -0.1, 0.7],
  Emberly: [0.6, 0.7, 0.8],
  Zipcup: [-0.4, 1, 1.3],
  Hearthside: [-0.2, -1, 1.1],
  Pennybrew: [-1.1, -0.2, 1.2],
  Marlowe: [0.7, -0.8, 0.8],
  Daybreak: [-0.2, 0.2, 1],
};
const ATTRIBUTES = {
  "Rich taste": [0.6, -0.2, 1.3],
  Premium: [1, -0.1, 0.8],
  Ethical: [0.7, 0.4, 0.6],
  Trendy: [0.2, 1, 0.8],
  Convenient: [-0.5, 0.6, 1.3],
  "Good value": [-0.9, -0.1, 1.2],
  "For every day": [-0.5, -0.3, 1.4],
  Traditional: [0.1, -1, 0.9],
  Trusted: [0.1, -0.4, 1.2],
};
/** A year later, two brands have moved. */
const MOVED = { Hearthside: [0.1, -0.4, 1.1], Daybreak: [0.4, 0.5, 1] };

/** @returns {string} */
export function brandsCsv(later = false) {
  const { chance } = createDraws(later ? 12 : 11);
  const rows = Object.entries(later ? { ...BRANDS, ...MOVED } : BRANDS).map(([brand, [x, y, known]]) => [
    brand,
    ...Object.values(ATTRIBUTES).map(([u, v, said]) => {
      const share = 0.15 * known * said * Math.exp(0.8 * (x * u + y * v));
      return Array.from({ length: RESPONDENTS }, () => chance(share)).filter(Boolean).length;
    }),
  ]);
  return toCsv([["brand", ...Object.keys(ATTRIBUTES)], ...rows]);
}
