import { scale } from "@chimap/numeric";
import { wait, type RunContext, type Steps } from "@chimap/plugin";
import { identityFields, type Field } from "@chimap/plugin/scoring";
import { columnTable, type ColumnTable, type Note, type Progress } from "@chimap/table";
import { DEFAULT_DIMS, fewerAxesNotes } from "../axes/options.js";
import { axisSigns } from "../axes/orient.js";
import * as messages from "../messages/mca.js";
import { concentrationEllipses, type Ellipse } from "../uncertainty/ellipse.js";
import { axisRecords, categoryRecords, variableRecords } from "./categories.js";
import { columnsOf, withAxes, type Cloud, type McaMap } from "./cloud.js";
import { adviseMca, mcaDimensions } from "./dimensions.js";
import { mcaEllipses } from "./ellipses.js";
import { columnWeights, fitMca } from "./fit.js";
import { contributionFields, coordinateFields, placeRows, qualityFields } from "./individuals.js";
import { mcaModelOf } from "./make-model.js";
import { columnKey, mcaModelAxes, type McaModel } from "./model.js";
import type { McaSettings } from "./options.js";
import type { McaResult } from "./result.js";
import { axisWarnings } from "./warnings.js";

/** The axes of a joint analysis are not nested, and settle slowly beyond two. */
const DEFAULT_JOINT_DIMS = 2;

/** From a cloud to its axes, tables, notes and model. */
export function* mapCloud(
  cloud: Cloud,
  options: McaSettings,
  context: RunContext,
): Steps<{ result: McaResult; map: McaMap }> {
  const { totals, group } = cloud.design;
  const { map, notes: signNotes } = fitCloud(cloud, options, context.progress);
  const dims = map.variances.length;
  const model = mcaModelOf(map, options.missing === "passive");
  const dimensions = mcaDimensions(map);
  const advice = adviseMca(map, dimensions);
  const categories = categoryRecords(map);
  const needsRows = group !== undefined || (context.wants("individuals") && options.layout !== "burt");
  const rows = needsRows ? yield* individualsOf(map, model, options.level) : undefined;
  const bootstrap = options.ellipses ? yield* mcaEllipses(map, categories, { ...options, ...context }) : undefined;

  const independent = dims === 0 || (map.plain && options.method !== "joint" && dimensions[0].benzecriShare === null);
  const readable = advice.suggestedDims && Math.max(2, advice.suggestedDims);
  const result: McaResult = {
    formatVersion: 1,
    analysis: cloud.analysis,
    summary: {
      n: totals.cases,
      effectiveSize: totals.effectiveSize,
      totalInertia: map.fit.totalInertia,
      method: options.method,
      dims,
      group: group?.name ?? null,
      ...advice,
    },
    tables: {
      dimensions,
      categories,
      variables: variableRecords(map),
      axes: axisRecords(map, categories),
      individuals: rows?.individuals,
      ellipses: bootstrap || group ? [...(bootstrap?.ellipses ?? []), ...(rows?.ellipses ?? [])] : undefined,
    },
    notes: [
      ...cloud.design.notes,
      ...cloud.notes,
      ...(independent ? [messages.noAssociation({ dims })] : axisWarnings(map, categories, readable)),
      ...fewerAxesNotes(dims, options.dims),
      ...signNotes,
      ...(bootstrap?.notes ?? []),
    ],
    model,
  };
  return { result, map };
}

/** Finds the axes, and gives each its direction. */
export function fitCloud(
  cloud: Cloud,
  { method, dims, flip, align }: Pick<McaSettings, "method" | "dims" | "flip" | "align">,
  progress: Progress,
): { map: McaMap; notes: Note[] } {
  const { design, moments } = cloud;
  const earlier = align && mcaModelAxes(align);
  const weights = columnWeights(moments, cloud.weights, design.passive);
  const fit = fitMca(
    moments,
    weights,
    method,
    dims ?? (method === "joint" ? DEFAULT_JOINT_DIMS : DEFAULT_DIMS),
    progress,
  );

  const keys = columnsOf(design)
    .slice(0, weights.length)
    .map(({ variable, code }) => columnKey(variable.name, code === undefined ? undefined : variable.labels[code]));
  const masses = columnWeights(moments, cloud.weights).map((weight, j) => weight * moments.shares[j]);
  const { signs, notes } = axisSigns({ keys, masses, standard: fit.standard }, flip, earlier);
  fit.standard.forEach((axis, k) => scale(axis, signs[k]));
  return { map: withAxes(cloud, method, fit), notes };
}

function* individualsOf(
  map: McaMap,
  model: McaModel,
  level: number,
): Steps<{ individuals: ColumnTable; ellipses: Ellipse[] }> {
  const { source, totals, group } = map.design;
  const { rows, fields } = map.place?.(model) ?? { rows: yield* placeRows(source, model), fields: [] };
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
  return { individuals: columnTable([...identityFields(rows), ...about, ...numbers, ...fields]), ellipses };
}
