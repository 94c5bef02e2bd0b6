import { coordinateFields, DEFAULT_DIMS, identityFields, placeRows } from "@chimap/core/extend";
import { createRandom, type Random } from "@chimap/numeric";
import { wait, type RunContext, type Source, type Steps } from "@chimap/plugin";
import { columnTable, range, type Counts, type Score } from "@chimap/table";
import { takeRows } from "@chimap/table/internal";
import type { Candidate } from "../choose/compare.js";
import { firstLargeEnough } from "../choose/floor.js";
import { parseK } from "../choose/k.js";
import { markChosen } from "../choose/prefer.js";
import { weighKs } from "../choose/weigh.js";
import type { Answers } from "../data/answers.js";
import { takeCases } from "../data/patterns.js";
import { axesOf, centresOf, placePatterns, pointOf, squaredDistance, type Points } from "../data/points.js";
import type { Fit } from "../data/aside.js";
import { recallFor, searchKey } from "../data/recall.js";
import { drawSample } from "../data/sample.js";
import { answersOf, isPlain } from "../design/basis.js";
import { conclude } from "../explain/conclude.js";
import { clusterEllipses } from "../explain/rows.js";
import { assignRows, clusterFields } from "../membership.js";
import * as messages from "../messages/notes.js";
import { scorecardOf } from "../models/scorecard.js";
import type { HcpcResult } from "../result.js";
import { twinMaker } from "../types/twin.js";
import { compareCuts, measureCuts, type Trials } from "./compare.js";
import { cutAt, plantTree, strayNotes, type Cut } from "./cut.js";
import { designOnMap } from "./design.js";
import { countCut, finishCentres, type Centre } from "./finish.js";
import { nearestCentres } from "./kmeans.js";
import { centreScore, hcpcModelOf } from "./model.js";
import type { HcpcSettings } from "./options.js";
import { topBranches } from "./tree.js";
import { weightedAxes } from "./weighted-axes.js";

/** Groups records on the axes of their map, or where ratings are ordered or votes unequal, on axes that allow for that. */
export function* clusterRecords(input: Source, options: HcpcSettings, context: RunContext): Steps<HcpcResult> {
  const request = parseK(options.k);
  const { design, map, mapAxes, mapSource } = yield* designOnMap(input, options, context);
  const { source, active, basis } = design;
  const sample = yield* drawSample(source, active, context.seed, request.least);
  const answers = answersOf(sample.patterns, basis);
  const onMap = map.analysis !== "mca" || isPlain(basis);
  const axes = onMap ? mapAxes : weightedAxes(answers, basis.measures, options.dims ?? DEFAULT_DIMS);
  const points = placePatterns(answers, axes);

  const { tree, ks: possible, notes: treeNotes } = plantTree(points, request, context.progress);
  const recall = recallFor(design, answers, context.seed);
  const compare = (ks: number[]): Fit<Candidate[]> => ({
    recall,
    key: ["cuts", searchKey(options), ks],
    run: () =>
      compareCuts(
        points,
        tree,
        ks,
        options.consolidate,
        createRandom(context.seed),
        context.progress,
        trialsOf(answers, axes),
      ),
  });
  const choosing = { ...options, request, possible, compare, prepare: () => wait(undefined) };
  const { test, candidates, order } = yield* weighKs(design, answers, choosing, context);

  const asCut = !options.consolidate && sample.whole;
  function* fitAt(k: number): Steps<{ cut: Cut; prototypes: readonly Centre[]; counts: Counts }> {
    context.progress("Cutting the tree");
    const cut = cutAt(points, tree, k, { refine: options.consolidate, floor: request.automatic });
    const means = centresOf(points, cut.clusters, k);
    const start = range(k).map((c) => ({ at: pointOf(means, c), start: c }));
    if (asCut)
      return { cut, prototypes: start, counts: yield* countCut(design, takeRows(cut.clusters, sample.patternOf), k) };
    return { cut, ...(yield* finishCentres(design, axes, points, start, cut.consolidated, context.progress)) };
  }
  const { cut, prototypes, counts } = yield* firstLargeEnough(order, request, fitAt);
  const k = prototypes.length;
  const centres = prototypes.map(({ at }) => at);
  const scores = centres.map((at) => centreScore(axes, at));
  const nearest = nearestCentres(points, Float64Array.from(centres.flatMap((centre) => [...centre])));
  const clusters = asCut ? cut.clusters : nearest;

  const distances = points.weights.map((_, i) =>
    Math.sqrt(squaredDistance(points.at, i, centres[clusters[i]], 0, points.dims)),
  );
  const modelFor = (names: string[]): HcpcResult["model"] =>
    onMap && !map.model.numbers
      ? hcpcModelOf({ ...map.model, rules: design.rules }, centres, names, options.consolidate)
      : scorecardOf("hcpc", design, scores, names);
  const missingCounts = onMap && (options.missing ?? "category") === "category";
  const found = {
    sample,
    test,
    clusters,
    distances,
    counts,
    scores: asCut ? undefined : scores,
    missingCounts,
    modelFor,
  };
  const { names, verdict, tables, notes, model } = yield* conclude(design, found, options);

  function* individuals(): Steps<HcpcResult["tables"]["individuals"]> {
    const rows = yield* placeRows(mapSource, map.model);
    const groups = asCut ? takeRows(clusters, sample.patternOf) : (yield* assignRows(source, active, scores)).groups;
    return columnTable([
      ...identityFields(rows),
      ...clusterFields(groups, names),
      ...coordinateFields(rows.coordinates),
    ]);
  }
  const onAxes = axesOf(onMap ? points : placePatterns(answers, mapAxes));
  const numberOf = (c: number): number => 1 + prototypes.findIndex(({ start }) => start === c);
  return {
    formatVersion: 1,
    analysis: "hcpc",
    summary: {
      n: design.totals.cases,
      k,
      ...measureCuts(points, [clusters], [k])[0],
      ...verdict,
      dims: points.dims,
      axes: onMap ? "map" : "weighted",
      consolidated: cut.consolidated,
      layout: "records",
    },
    tables: {
      ...tables,
      candidates: markChosen(candidates, k),
      tree: topBranches(tree, cut.branches.map(numberOf)),
      individuals: context.wants("individuals") ? yield* individuals() : undefined,
      dimensions: map.tables.dimensions,
      categories: map.tables.categories,
      variables: map.tables.variables,
      ellipses: [
        ...clusterEllipses(onAxes, clusters, k, options.level, points.weights),
        ...(map.tables.ellipses ?? []),
      ],
    },
    notes: [
      ...notes,
      ...treeNotes,
      ...(options.consolidate || asCut ? [] : [messages.nearestCentre()]),
      ...strayNotes(sample.patternOf.filter((i) => clusters[i] !== nearest[i]).length),
    ],
    model,
  };
}

/** Data with no types is a twin of the answers, on the same axes. */
function trialsOf(answers: Answers, axes: readonly Score[]): Trials {
  return {
    imitator(picks) {
      const cases = takeCases(answers, picks);
      const makeTwin = twinMaker(cases);
      return (random: Random): Points => placePatterns(makeTwin(cases, random), axes);
    },
  };
}
