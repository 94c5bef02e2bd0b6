import type { Result } from "@chimap/table";
import { recordsOf, type Share } from "@chimap/viz/internal";

/** A net, such as the top two steps of a scale, lists the answers that it adds up. */
export type ShareRecord = Share & { answers?: string; effectiveBase?: number };

/** The answers and the nets of a toplines result. */
export function sharesOf(toplines: Result): ShareRecord[] {
  return recordsOf<ShareRecord>(toplines, "answers").concat(recordsOf<ShareRecord>(toplines, "nets"));
}
