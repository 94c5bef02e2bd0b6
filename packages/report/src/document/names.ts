import type { Result } from "@chimap/table";
import { groupBy } from "@chimap/table/internal";
import { gatherEvidence } from "../findings/evidence.js";

/** A report's results, with each item under the short name that its question's own chart gives it. */
export function withClientNames(results: readonly Result[]): Result[] {
  const { columns } = gatherEvidence(results);
  const items = [...columns.values()].filter(({ question }) => question.items.length > 1).map(({ item }) => item);
  // An item that two questions share keeps the label that tells them apart.
  const unique = [...groupBy(items, ({ name }) => name).values()].filter(({ length }) => length === 1).flat();
  const labels = Object.fromEntries(unique.map(({ variable, name }) => [variable, name]));
  return results.map((result) => ({ ...result, labels: { ...result.labels, ...labels } }));
}
