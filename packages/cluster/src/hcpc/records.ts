import { coordinateFields, identityFields, mcaScores, ownCategories, placeRows, runMca } from "@chimap/core/extend";
import type { RunContext, Source, Steps } from "@chimap/plugin";
import { columnTable, range } from "@chimap/table";
import { takeRows } from "@chimap/table/internal";
import { parseK } from "../choose/k.js";
import { axesOf, centresOf, placePatterns, pointOf, squaredDistance } from "../data/points.js";
import { drawSample, sampleNotes } from "../data/sample.js";
import { descriptiveNotes, explainClusters, judgeSkipping } from "../explain/explain.js";
import { clusterEllipses, typicalRows } from "../explain/rows.js";
import { assignRows, clusterFields } from "../membership.js";
import * as messages from "../messages/notes.js";
import type { HcpcResult } from "../result.js";
import { unlessTiny } from "../tiny.js";
import { beatsIndependence } from "./association.js";
import { measureCuts } from "./compare.js";
import { cutCloud, strayNotes } from "./cut.js";
import { countCut, finishCentres } from "./finish.js";
import { nearestCentres } from "./kmeans.js";
import { centreScore, hcpcModelOf } from "./model.js";
import { refuseCrosstab, type HcpcSettings } from "./options.js";
import { topBranches } from "./tree.js";

/** Clusters records on the axes of their MCA. */
export function* clusterRecords(input: Source, options: HcpcSettings, context: RunContext): Steps<HcpcResult> {
  const request = parseK(options.k);
  const consolidated = options.consolidate;
  yield* refuseCrosstab(input, options);
  const { result: map, design } = yield* runMca(
    input,
    { ...options, layout: "records" },
    { ...context, wants: () => false },
  );
  const { source, active } = design;
  const { axes } = mcaScores(map.model, ownCategories(map.model));
  const sample = yield* drawSample(source, active, context.seed, request.least);
  const { patterns, patternOf } = sample;
  const points = placePatterns(patterns, axes);
  const cut = cutCloud(
    points,
    request,
    { consolidated, ...context },
    { isReal: (random) => beatsIndependence(patterns, design.passive, random) },
  );
  const { k } = cut.choice;

  const asCut = !consolidated && sample.whole;
  const means = centresOf(points, cut.clusters, k);
  const start = range(k).map((c) => pointOf(means, c));
  const { prototypes, counts } = asCut
    ? {
        prototypes: start.map((at, c) => ({ at, start: c })),
        counts: yield* countCut(design, takeRows(cut.clusters, patternOf), k),
      }
    : yield* finishCentres(design, axes, points, start, consolidated, context.progress);
  const centres = prototypes.map(({ at }) => at);
  const nearest = nearestCentres(points, Float64Array.from(centres.flatMap((centre) => [...centre])));
  const clusters = asCut ? cut.clusters : nearest;
  const numbers = range(k).map((c) => 1 + prototypes.findIndex(({ start }) => cut.origins[start] === c));

  const explanation = explainClusters({
    ...design,
    counts,
    weighted: source.settings.weight !== undefined,
    labels: source.settings.labels,
  });
  const judged = judgeSkipping(cut.choice.verdict, explanation);
  const names = explanation.clusters.map(({ name }) => name);
  const saved = unlessTiny(
    hcpcModelOf(map.model, centres, names, consolidated),
    explanation.clusters,
    options.allowTiny,
  );
  const distances = points.weights.map((_, i) =>
    Math.sqrt(squaredDistance(points.at, i, centres[clusters[i]], 0, points.dims)),
  );
  const inHand = takeRows(clusters, patternOf);

  function* individuals(): Steps<HcpcResult["tables"]["individuals"]> {
    const rows = yield* placeRows(source, map.model);
    const groups = asCut
      ? inHand
      : (yield* assignRows(
          source,
          active,
          centres.map((at) => centreScore(axes, at)),
        )).groups;
    return columnTable([
      ...identityFields(rows),
      ...clusterFields(groups, names),
      ...coordinateFields(rows.coordinates),
    ]);
  }

  return {
    formatVersion: 1,
    analysis: "hcpc",
    summary: {
      n: design.totals.cases,
      k,
      ...measureCuts(points, [clusters], [k])[0],
      ...judged.verdict,
      dims: points.dims,
      consolidated,
      layout: "records",
    },
    tables: {
      ...explanation,
      candidates: cut.choice.candidates,
      tree: topBranches(cut.tree, numbers),
      typical: typicalRows(sample.rows, inHand, k, takeRows(distances, patternOf)),
      individuals: context.wants("individuals") ? yield* individuals() : undefined,
      dimensions: map.tables.dimensions,
      categories: map.tables.categories,
      variables: map.tables.variables,
      ellipses: [
        ...clusterEllipses(axesOf(points), clusters, k, options.level, points.weights),
        ...(map.tables.ellipses ?? []),
      ],
    },
    notes: [
      ...judged.notes,
      ...cut.notes,
      ...map.notes,
      ...sampleNotes(sample),
      ...(consolidated || asCut ? [] : [messages.nearestCentre()]),
      ...strayNotes(patternOf.filter((i) => clusters[i] !== nearest[i]).length),
      ...saved.notes,
      ...descriptiveNotes(cut.choice.verdict),
    ],
    model: saved.model,
  };
}
