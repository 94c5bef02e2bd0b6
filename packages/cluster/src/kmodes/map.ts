import {
  mcaOptions,
  mcaScores,
  ownCategories,
  placeRows,
  runMca,
  coordinateFields,
  type Field,
} from "@chimap/core/extend";
import { resolveOptions, type RunContext, type Source, type Steps, type Variable } from "@chimap/plugin";
import type { Codes, Note } from "@chimap/table";
import type { Patterns } from "../data/patterns.js";
import { axesOf, placePatterns } from "../data/points.js";
import { clusterEllipses } from "../explain/rows.js";
import * as messages from "../messages/notes.js";
import type { ClusterTables } from "../result.js";

/** Past this, the map would take far longer than the clusters. */
const MOST_CATEGORIES = 1000;

/** The first two axes of an MCA of the same variables, to show the clusters on. They play no part in making them. */
export function* mapClusters(
  source: Source,
  active: readonly Variable[],
  { patterns, clusters, k }: { patterns: Patterns; clusters: Codes; k: number },
  context: RunContext,
): Steps<{ tables?: Pick<ClusterTables, "dimensions" | "ellipses">; fields?: Field[]; notes?: Note[] }> {
  if (active.length < 2) return {};
  if (patterns.offsets[patterns.width] > MOST_CATEGORIES)
    return { notes: [messages.noMap({ mostCategories: MOST_CATEGORIES })] };
  if (!["individuals", "dimensions", "ellipses"].some((table) => context.wants(table))) return {};

  const options = resolveOptions(mcaOptions, { vars: active.map(({ name }) => name), dims: 2 });
  const { model, tables } = (yield* runMca(source, options, { ...context, wants: () => false })).result;
  const points = placePatterns(patterns, mcaScores(model, ownCategories(model)).axes);
  const ellipses = clusterEllipses(axesOf(points), clusters, k, options.level, points.weights);
  return {
    tables: { dimensions: tables.dimensions, ellipses },
    fields: context.wants("individuals") ? coordinateFields((yield* placeRows(source, model)).coordinates) : [],
  };
}
