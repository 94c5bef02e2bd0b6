import { createRandom, randomNormal } from "@chimap/numeric";
import { range, toRecords } from "@chimap/table";
import { readExample } from "../../../tooling/config/examples.js";

export const credit = readExample("credit.csv");

/** Rows that give their hidden group's favourite answer with this chance, and otherwise any. */
export function planted({ rows, groups, width = 12, loyalty = 0.8, seed = 1 }) {
  const random = createRandom(seed);
  const below = (size) => Math.floor(random() * size);
  const favourites = range(groups).map(() => range(width).map(() => below(4)));
  const truth = range(rows).map(() => below(groups));
  const data = truth.map((group) =>
    Object.fromEntries(favourites[group].map((own, q) => [`q${q}`, "abcd"[random() < loyalty ? own : below(4)]])),
  );
  return { data, truth };
}

/** Independent columns of unequal sizes and margins. */
export function noise(rows, width, seed) {
  const random = createRandom(seed);
  const answer = (q) => `a${Math.floor((2 + (q % 5)) * random() ** (1 + (q % 3)))}`;
  return range(rows).map(() => Object.fromEntries(range(width).map((q) => [`q${q}`, answer(q)])));
}

export const clustersOf = ({ tables }) => toRecords(tables.individuals).map(({ cluster }) => cluster);

/** A partition with its clusters numbered by first appearance. */
export function canonical(clusters) {
  const seen = [...new Set(clusters)];
  return clusters.map((cluster) => seen.indexOf(cluster));
}

/** The share of rows that are in their cluster's commonest hidden group. */
export function purity(clusters, truth) {
  const most = (c) =>
    Math.max(...[...new Set(truth)].map((g) => truth.filter((t, i) => t === g && clusters[i] === c).length));
  return [...new Set(clusters)].reduce((total, c) => total + most(c), 0) / truth.length;
}

export const codesOf = ({ notes }) => notes.map(({ code }) => code);

/** Numbers rounded, for results that must agree but for the order of their sums. */
export const rounded = (value) =>
  JSON.parse(JSON.stringify(value, (_, item) => (typeof item === "number" ? Number(item.toFixed(7)) : item)));

/** Ratings of one normal trait, with these labels from the lowest up. */
export function oneTrait(rows, width, labels = "ny") {
  const random = createRandom(1);
  return range(rows).map(() => {
    const trait = randomNormal(random);
    const rate = () => {
      const feeling = 0.8 * trait + 0.6 * randomNormal(random);
      return labels[Math.max(0, Math.min(labels.length - 1, Math.floor(feeling * 1.3 + labels.length / 2)))];
    };
    return Object.fromEntries(range(width).map((q) => [`q${q}`, rate()]));
  });
}
