import type { Result } from "@chimap/table";
import { groupBy } from "@chimap/table/internal";
import { gatherEvidence } from "../findings/evidence.js";
import { marked, wordingOf } from "../findings/readable.js";

/** A report's results, with each item under the short name that its question's own chart gives it. */
export function withClientNames(results: readonly Result[]): Result[] {
  const { columns } = gatherEvidence(results, { groups: [] });
  const names = [...columns.values()].map(({ question, item }) => ({
    variable: item.variable,
    name: marked(question.items.length > 1 ? item.name : wordingOf(question), question),
  }));
  // A name that two columns share gives way to the label that tells them apart.
  const unique = [...groupBy(names, ({ name }) => name).values()].filter(({ length }) => length === 1).flat();
  const labels = Object.fromEntries(unique.map(({ variable, name }) => [variable, name]));
  return results.map((result) => ({ ...result, labels: { ...result.labels, ...labels } }));
}
