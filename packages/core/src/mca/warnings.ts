import { range, sum, type Note } from "@chimap/table";
import * as messages from "../messages/mca.js";
import type { McaMap } from "./cloud.js";
import type { McaCategory } from "./result.js";

/** The usual bound below which a category is rare enough to make an axis by itself. */
const RARE = 0.05;
const FEW = 5;

/** Notes on axes that are about how the questionnaire was filled in, not about the answers. Only the first `readable` stand out from noise. */
export function axisWarnings(map: McaMap, categories: readonly McaCategory[], readable: number): Note[] {
  const { design } = map;
  const own = categories.slice(0, design.passive.length);
  const positions = (test: (category: McaCategory) => boolean): number[] =>
    range(own.length).filter((j) => test(own[j]));
  const boxes = new Set(
    design.active
      .filter(({ labels }) => labels.every((label) => label === null || label === "yes" || label === "no"))
      .map(({ name }) => name),
  );
  const tallies = [
    { members: positions(({ label }) => label === null), warn: messages.axisTracksSkipping },
    {
      members: positions(({ variable, label }) => label === "yes" && boxes.has(variable)),
      warn: messages.axisTracksTicking,
    },
  ].filter(({ members }) => members.length >= 3);

  return range(map.variances.length).flatMap((k) => [
    ...rareAxisNotes(own, k + 1),
    ...tallies.flatMap(({ members, warn }) => {
      const correlation = Math.abs(correlateTally(map, members, k));
      return k < readable && correlation ** 2 > 0.5 ? [warn({ dim: k + 1, correlation })] : [];
    }),
  ]);
}

/** The correlation of an axis with the number of these categories that a row has. */
function correlateTally({ moments, fit, links, variances }: McaMap, members: readonly number[], k: number): number {
  const variance = sum(members.map((j) => sum(members.map((l) => moments.covariances[j * fit.weights.length + l]))));
  return variance > 1e-12 ? sum(members.map((j) => links[k][j])) / Math.sqrt(variance * variances[k]) : 0;
}

function rareAxisNotes(categories: readonly McaCategory[], dim: number): Note[] {
  const contribution = (category: McaCategory): number => category[`contribDim${dim}`] ?? 0;
  const large = categories
    .filter((category) => contribution(category) > 1 / categories.length)
    .sort((a, b) => contribution(b) - contribution(a));
  const missing = large.filter(({ label }) => label === null);
  const rare = large.filter(({ label, share }) => label !== null && share < RARE).slice(0, FEW);
  const culprits = large.filter((category) => missing.includes(category) || rare.includes(category));
  const share = sum(culprits.map(contribution));
  if (share <= 0.5) return [];
  const named = culprits.map(({ variable, label }) => ({ variable, label }));
  return [messages.axisOfRareCategories({ dim, share, categories: named, rare: RARE })];
}
