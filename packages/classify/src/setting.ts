import type { McaResult } from "@chimap/core";
import { mcaOptions, placeRows, runMca, type PlacedRows } from "@chimap/core/extend";
import { resolveOptions, wait, type RunContext, type Source, type Steps, type Variable } from "@chimap/plugin";
import { selectCategories } from "@chimap/source";
import {
  formatCount,
  InputError,
  plural,
  quote,
  quoteAll,
  range,
  selectName,
  type Coded,
  type Codes,
  type Note,
} from "@chimap/table";
import { planeOf, type Plane } from "./on-map.js";
import type { ClassifySettings } from "./options.js";

/** The map and the target, which every classifier starts from. */
export interface Setting {
  source: Source;
  map: McaResult;
  plane: Plane;
  rows: PlacedRows;
  columns: Coded[];
  target: Variable;
  /** Each row's category of the target. */
  classes: Codes;
  /** The categories to tell from the rest, the one to draw first. */
  positives: number[];
  notes: Note[];
}

const MAX_CLASSES = 20;

export function* settingOf(input: Source, options: ClassifySettings, context: RunContext): Steps<Setting> {
  const name = selectName(input.names, options.target, "--target");
  const mapOptions = { ...resolveOptions(mcaOptions, options), sup: [name, ...(options.sup ?? [])] };
  const { result: map, design } = yield* runMca(input, mapOptions, { ...context, wants: () => false });
  const { source, active } = design;
  const [target] = yield* wait(source.variables([name]));
  const positives = positivesOf(target, options.positive);
  const { codes } = yield* wait(source.rows({ variables: [name, ...active.map((variable) => variable.name)] }));

  const notes = [...map.notes];
  const unknown = target.counts[target.labels.indexOf(null)];
  if (unknown)
    notes.push({
      code: "target-missing",
      message: `${quote(name)} is missing in ${plural(unknown, "row")}. Those are on the map and get a prediction, but are not in the fit.`,
    });
  if (positives.length > 1)
    notes.push({
      code: "one-against-rest",
      message: `Each class of ${quote(name)} is fitted against the rest. The probabilities and the chart are those of ${quote(String(target.labels[positives[0]]))}: choose another with --positive.`,
    });
  return {
    source,
    map,
    plane: planeOf(map.model),
    rows: yield* placeRows(source, map.model),
    columns: active.map(({ labels }, q) => ({ codes: codes[q + 1], size: labels.length })),
    target,
    classes: codes[0],
    positives,
    notes,
  };
}

function positivesOf(target: Variable, positive?: string): number[] {
  const { name, labels, weights } = target;
  const classes = range(labels.length).filter((i) => labels[i] !== null);
  if (classes.length < 2)
    throw new InputError(
      "bad-target",
      `The target ${quote(name)} has ${plural(classes.length, "class", "classes")}, and needs at least two. Name another with --target.`,
    );
  if (positive !== undefined) {
    const chosen = selectCategories(target, positive, "--positive").filter((i) => labels[i] !== null);
    if (chosen.length === 1) return chosen;
    throw new InputError(
      "bad-option",
      `--positive must name one class of ${quote(name)}: ${quoteAll(classes.map((i) => String(labels[i])))}. To join classes, recode them in --config.`,
    );
  }
  if (classes.length > MAX_CLASSES || target.kind === "number")
    throw new InputError(
      "bad-target",
      `The target ${quote(name)} has ${formatCount(classes.length)} different values. Name one class with --positive, or group them with --bin or --lump.`,
    );
  return classes.length === 2 ? [classes[1]] : classes.sort((a, b) => weights[b] - weights[a]);
}
