import type { Source, Steps } from "@chimap/plugin";
import { sum } from "@chimap/table";
import { designSegments } from "../design/design.js";
import { mapLayout } from "../hcpc/options.js";
import type { Ground, Method } from "../result.js";
import type { SegmentsSettings } from "./options.js";

/** Latent classes need about this many cases for each parameter of one class. */
const CASES_PER_PARAMETER = 5;

export function* pickMethod(source: Source, options: SegmentsSettings): Steps<{ method: Method; ground: Ground }> {
  if (options.using !== "auto") return { method: options.using, ground: "asked" };
  if (mapLayout(options) === "crosstab") return { method: "hcpc", ground: "crosstab" };
  if (options.numeric?.length) return { method: "kmodes", ground: "numbers" };
  if (!options.consolidate) return { method: "hcpc", ground: "asked" };

  const { active, basis, totals } = yield* designSegments(source, options, Infinity);
  const ratingVotes = sum(basis.measures.map(({ variable }) => basis.votes[variable]));
  const mostlyRatings = ratingVotes > sum(basis.votes) / 2 || (options.ratings !== undefined && ratingVotes > 0);
  if (mostlyRatings) return { method: "kmodes", ground: "ratings" };
  const parameters = basis.silent.filter((silent) => !silent).length - active.length;
  const enough = totals.effectiveSize >= CASES_PER_PARAMETER * parameters && parameters <= 1000;
  return enough ? { method: "lca", ground: "categories" } : { method: "hcpc", ground: "fewCases" };
}
