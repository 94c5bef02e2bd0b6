import {
  mcaOptions,
  mcaScores,
  ownCategories,
  placeRows,
  runMca,
  coordinateFields,
  type Field,
} from "@chimap/core/extend";
import { resolveOptions, type RunContext, type Steps } from "@chimap/plugin";
import { range, type Note } from "@chimap/table";
import { axesOf, placePatterns } from "../data/points.js";
import type { Design } from "../design/design.js";
import * as messages from "../messages/notes.js";
import type { ClusterTables } from "../result.js";
import type { Found } from "./conclude.js";
import { clusterEllipses } from "./rows.js";

/** Past this, the map would take far longer than the clusters. */
const MOST_CATEGORIES = 1000;

/** The first two axes of an MCA of the same variables, to show the segments on. They play no part in making them. */
export function* mapClusters(
  { source, active, steps }: Design,
  { sample, clusters, counts, missingCounts }: Found<unknown>,
  context: RunContext,
): Steps<{ tables?: Pick<ClusterTables, "dimensions" | "ellipses">; fields?: Field[]; notes?: Note[] }> {
  const { patterns } = sample;
  const vars = active.map(({ name }) => name).filter((name) => !steps.has(name));
  if (vars.length < 2) return {};
  if (patterns.offsets[vars.length] > MOST_CATEGORIES)
    return { notes: [messages.noMap({ mostCategories: MOST_CATEGORIES })] };
  if (!["individuals", "dimensions", "ellipses"].some((table) => context.wants(table))) return {};

  const options = resolveOptions(mcaOptions, { vars, dims: 2, missing: missingCounts ? "category" : "passive" });
  const { model, tables } = (yield* runMca(source, options, { ...context, wants: () => false })).result;
  // The numbers come last, and have no part in the map.
  const axes = mcaScores(model, ownCategories(model)).axes.map(({ constant, values }) => ({
    constant,
    values: range(patterns.offsets[patterns.width]).map((j) => values[j] ?? 0),
  }));
  const points = placePatterns(patterns, axes);
  const ellipses = clusterEllipses(axesOf(points), clusters, counts.rowOffsets[1], options.level, points.weights);
  return {
    tables: { dimensions: tables.dimensions, ellipses },
    fields: context.wants("individuals") ? coordinateFields((yield* placeRows(source, model)).coordinates) : [],
  };
}
