import { famdInstead } from "@chimap/core/extend";
import type { Source, Steps } from "@chimap/plugin";
import { sum } from "@chimap/table";
import { designSegments } from "../design/design.js";
import { mapLayout } from "../hcpc/options.js";
import type { Ground, Method } from "../result.js";
import type { SegmentsSettings } from "./options.js";

/** Latent classes need about this many cases for each parameter of one class. */
const CASES_PER_PARAMETER = 5;

interface Picked {
  method: Method;
  ground: Ground;
  /** Numbers that make the segments without being named. */
  numeric?: string[];
}

export function* pickMethod(source: Source, options: SegmentsSettings): Steps<Picked> {
  if (options.using !== "auto") return { method: options.using, ground: "asked" };
  if (mapLayout(options) === "crosstab") return { method: "hcpc", ground: "crosstab" };
  const namesMap = options.group !== undefined || (options.map ?? "mca") !== "mca";
  if (namesMap || !options.consolidate) return { method: "hcpc", ground: "asked" };
  if (options.numeric?.length) return { method: "kmodes", ground: "numbers" };
  // Where numbers are much of the file, they shape a report's map, and so its segments too.
  const mixed = yield* famdInstead(source, options);
  if (mixed) return { method: "kmodes", ground: "numbers", numeric: mixed.options.numeric as string[] };

  const { active, basis, totals } = yield* designSegments(source, options, Infinity);
  const ratingVotes = sum(basis.measures.map(({ variable }) => basis.votes[variable]));
  const mostlyRatings = ratingVotes > sum(basis.votes) / 2 || (options.ratings !== undefined && ratingVotes > 0);
  if (mostlyRatings) return { method: "kmodes", ground: "ratings" };
  const parameters = basis.silent.filter((silent) => !silent).length - active.length;
  const enough = totals.effectiveSize >= CASES_PER_PARAMETER * parameters && parameters <= 1000;
  return enough ? { method: "lca", ground: "categories" } : { method: "hcpc", ground: "fewCases" };
}
