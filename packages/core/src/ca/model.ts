import { wait, type ApplyOptions, type Source, type Steps } from "@chimap/plugin";
import { readSparseTwoWay } from "@chimap/plugin/internal";
import {
  InputError,
  labelKey,
  labelText,
  quoteAll,
  range,
  sum,
  type FlatRecord,
  type Label,
  type Model,
  type Result,
} from "@chimap/table";
import { columnSums, crossSparsely, pick, type SparseTable } from "@chimap/table/internal";
import * as v from "valibot";
import { positionFields } from "../axes/fields.js";
import type { Axes } from "../axes/orient.js";
import { appliedResult, matchLabels, reopen, UNSEEN, unseenNotes } from "../model/new-data.js";
import {
  finite,
  headerSchema,
  isOne,
  labelSchema,
  parseModel,
  positive,
  recipeSchema,
  rowRulesSchema,
} from "../model/schema.js";
import { projectProfiles, squaredDistances, type Frame } from "./fit.js";

const schema = v.pipe(
  v.strictObject({
    ...headerSchema("ca"),
    eigenvalues: v.array(positive),
    /** The columns are the frame. Rows can be people or documents, so none is kept. */
    columns: v.array(v.strictObject({ label: labelSchema, mass: positive, standard: v.array(finite) })),
    /** Columns of the input that did not shape the map, such as totals and supplementary ones. */
    otherColumns: v.array(labelSchema),
    /** How the table was crossed, when it came from records. */
    records: v.optional(
      v.strictObject({
        rows: recipeSchema,
        columns: recipeSchema,
        count: v.optional(v.string()),
        weight: v.optional(v.string()),
        rules: rowRulesSchema,
      }),
    ),
  }),
  v.check(
    ({ eigenvalues, columns }) =>
      columns.every(({ standard }) => standard.length === eigenvalues.length) &&
      isOne(sum(columns.map(({ mass }) => mass))) &&
      eigenvalues.every((_, k) => isOne(sum(columns.map(({ mass, standard }) => mass * standard[k] ** 2)))),
    "its masses and coordinates do not agree",
  ),
);

export type CaModel = v.InferOutput<typeof schema>;

export function parseCaModel(value: unknown): CaModel {
  return parseModel(schema, "ca", value);
}

function frameOf({ eigenvalues, columns }: CaModel): Frame {
  return {
    masses: Float64Array.from(columns, ({ mass }) => mass),
    standard: eigenvalues.map((_, k) => Float64Array.from(columns, ({ standard }) => standard[k])),
  };
}

export function columnKey(label: Label): string {
  return labelKey(label ?? "", "case");
}

export function caModelAxes(model: CaModel): Axes {
  return { keys: model.columns.map(({ label }) => columnKey(label)), ...frameOf(model) };
}

/** Places each row of a new table on a saved map, as a supplementary row. */
export function* applyCa(saved: Model, input: Source, options: ApplyOptions): Steps<Result> {
  const model = parseCaModel(saved);
  const { records } = model;
  const amount = (role: "count" | "weight"): string | undefined => input.settings[role] ?? records?.[role];
  const { source, notes } = records
    ? yield* reopen(
        yield* wait(
          input.refine({ count: amount("count"), weight: input.settings.unweighted ? undefined : amount("weight") }),
        ),
        records.rules,
        [records.rows, records.columns],
      )
    : { source: input, notes: [] };
  // A total row is harmless here: it is placed like any other.
  const twoWay = yield* readSparseTwoWay(
    source,
    { rows: records?.rows.name, columns: records?.columns.name, totals: "keep" },
    { rows: ["*"], columns: source.names.slice(1).filter((name) => model.otherColumns.includes(name)) },
  );
  const { rowLabels, columnLabels, cells } = twoWay.crosstab;

  const known = [...model.columns.map(({ label }) => label), ...model.otherColumns];
  const map = matchLabels(known, columnLabels, records?.columns.match ?? "case");
  const absent = model.columns.filter((_, j) => !map.includes(j)).map(({ label }) => labelText(label));
  if (absent.length && !records)
    throw new InputError(
      "unknown-column",
      `The model needs columns that the table lacks: ${quoteAll(absent)}. If nothing was counted in them, add them with zeros.`,
    );

  const width = model.columns.length;
  const unseenCases = sum(columnSums(cells).filter((_, j) => map[j] === UNSEEN));
  notes.push(
    ...twoWay.notes,
    ...unseenNotes(
      "The table",
      columnLabels.filter((_, j) => map[j] === UNSEEN),
      unseenCases,
      options,
    ),
  );

  const table = inModelColumns(cells, map, width);
  const frame = frameOf(model);
  const axes = projectProfiles(table, frame);
  const distances = squaredDistances(table, frame.masses);
  const oneEach = !records && (yield* wait(source.totals())).rows === rowLabels.length;
  const individuals = range(rowLabels.length).map((i): FlatRecord => ({
    ...(oneEach ? { row: i + 1 } : {}),
    id: rowLabels[i],
    label: rowLabels[i],
    ...positionFields(
      axes.map((axis) => axis[i]),
      distances[i],
    ),
  }));
  return appliedResult("ca", individuals, notes);
}

/** The table with its columns moved to the model's places, and without those that have none. */
function inModelColumns(
  { height, starts, columns, values }: SparseTable,
  map: readonly number[],
  width: number,
): SparseTable {
  const rows = new Uint32Array(columns.length);
  for (let i = 0; i < height; i++) rows.fill(i, starts[i], starts[i + 1]);
  const moved = columns.map((j) => (map[j] === UNSEEN ? width : Math.min(map[j], width)));
  return pick(
    crossSparsely({ codes: rows, size: height }, { codes: moved, size: width + 1 }, [values])[0],
    range(height),
    range(width),
  );
}
