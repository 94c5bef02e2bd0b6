import { scale } from "@chimap/numeric";
import { wait, type RunContext, type Source, type Steps } from "@chimap/plugin";
import { identityFields, type Field } from "@chimap/plugin/scoring";
import { columnTable, type ColumnTable, type Note } from "@chimap/table";
import { DEFAULT_DIMS, fewerAxesNotes } from "../axes/options.js";
import { axisSigns } from "../axes/orient.js";
import { axisPoints } from "../axes/sides.js";
import * as messages from "../messages/mca.js";
import { concentrationEllipses, type Ellipse } from "../uncertainty/ellipse.js";
import { burtSource } from "./burt-source.js";
import { categoryRecords, variableRecords, type McaMap } from "./categories.js";
import { designMca, type McaDesign } from "./design.js";
import { adviseMca, mcaDimensions } from "./dimensions.js";
import { mcaEllipses } from "./ellipses.js";
import { fitMca, memberMeans, rowVariances } from "./fit.js";
import { contributionFields, coordinateFields, placeRows, qualityFields } from "./individuals.js";
import { categoryKey, mcaModelAxes, mcaModelOf, type McaModel } from "./model.js";
import type { McaSettings } from "./options.js";
import type { McaResult } from "./result.js";
import { axisWarnings } from "./warnings.js";

/** The axes of a joint analysis are not nested, and settle slowly beyond two. */
const DEFAULT_JOINT_DIMS = 2;

/** A whole MCA. Analyses that build on the map also get its design, whose source has exactly the rows that were used. */
export function* runMca(
  input: Source,
  options: McaSettings,
  context: RunContext,
): Steps<{ result: McaResult; design: McaDesign }> {
  const design = yield* designMca(options.layout === "burt" ? yield* burtSource(input) : input, options);
  const { source, totals } = design;
  const { map, notes: signNotes } = yield* fitMap(design, options, context);
  const dims = map.variances.length;
  const model = mcaModelOf(design, map.fit, options);

  const by = design.active.map(({ name }) => name);
  const numbers = design.numeric.length
    ? yield* wait(source.sumNumbers({ numbers: design.numeric.map(({ name }) => name), by }))
    : [];
  const dimensions = mcaDimensions(map.burt, map.fit);
  const advice = adviseMca(map.burt, map.fit, dimensions, totals.effectiveSize);
  const categories = categoryRecords(design, map);
  const needsRows = design.group !== undefined || (context.wants("individuals") && options.layout === "records");
  const rows = needsRows ? yield* individualsOf(design, map, model, options.level) : undefined;
  const bootstrap = options.ellipses
    ? yield* mcaEllipses(design, map, categories, { ...options, ...context })
    : undefined;

  const notes: Note[] = [
    ...design.notes,
    ...numbers.flatMap(({ missingCases }, i) =>
      missingCases ? [messages.numberMissing({ column: design.numeric[i].name, cases: missingCases })] : [],
    ),
    ...(dims === 0 || (options.method !== "joint" && dimensions[0].benzecriShare === null)
      ? [messages.noAssociation({ dims })]
      : axisWarnings(design, map, categories, dims, advice.suggestedDims && Math.max(2, advice.suggestedDims))),
    ...fewerAxesNotes(dims, options.dims),
    ...signNotes,
    ...(bootstrap?.notes ?? []),
  ];
  const result: McaResult = {
    formatVersion: 1,
    analysis: "mca",
    summary: {
      n: totals.cases,
      effectiveSize: totals.effectiveSize,
      totalInertia: map.fit.totalInertia,
      method: options.method,
      dims,
      group: design.group?.name ?? null,
      ...advice,
    },
    tables: {
      dimensions,
      categories,
      variables: variableRecords(design, map, categories, numbers),
      axes: axisPoints(categories, dims, ({ variable }) => variable),
      individuals: rows?.individuals,
      ellipses: bootstrap || design.group ? [...(bootstrap?.ellipses ?? []), ...(rows?.ellipses ?? [])] : undefined,
    },
    notes,
    model,
  };
  return { result, design };
}

function* fitMap(
  { source, active, supplementary, passive }: McaDesign,
  options: McaSettings,
  { progress }: RunContext,
): Steps<{ map: McaMap; notes: Note[] }> {
  const { method, dims = method === "joint" ? DEFAULT_JOINT_DIMS : DEFAULT_DIMS } = options;
  const earlier = options.align && mcaModelAxes(options.align);
  const names = [...active, ...supplementary].map(({ name }) => name);
  progress("Counting");
  const counts = yield* wait(source.count({ rows: names, columns: names.slice(0, active.length), progress }));
  const burt = { weights: counts.weights, offsets: counts.columnOffsets, passive };
  const fit = fitMca(burt, method, dims, progress);

  const keys = active.flatMap(({ name, labels }) => labels.map((label) => categoryKey(name, label)));
  const { signs, notes } = axisSigns({ keys, masses: fit.shares, standard: fit.standard }, options.flip, earlier);
  fit.standard.forEach((axis, k) => scale(axis, signs[k]));
  const means = memberMeans(burt, fit);
  return { map: { method, burt, fit, means, variances: rowVariances(burt, fit, means) }, notes };
}

function* individualsOf(
  { source, totals, group }: McaDesign,
  map: McaMap,
  model: McaModel,
  level: number,
): Steps<{ individuals: ColumnTable; ellipses: Ellipse[] }> {
  const rows = yield* placeRows(source, model);
  const about: Field[] = rows.weights ? [["weight", rows.weights]] : [];
  let ellipses: Ellipse[] = [];
  if (group) {
    const [codes] = (yield* wait(source.rows({ variables: [group.name], listed: true }))).codes;
    const owners = group.labels.map((label) => ({ set: "categories" as const, variable: group.name, label }));
    about.push(["group", Array.from(codes, (code) => group.labels[code])]);
    ellipses = concentrationEllipses(rows.coordinates, { codes, owners }, level, rows.weights);
  }
  const numbers = [
    ...coordinateFields(rows.coordinates),
    ...qualityFields(rows),
    ...contributionFields(rows, map.variances, totals.weight),
  ];
  return { individuals: columnTable([...identityFields(rows), ...about, ...numbers]), ellipses };
}
