import { refuseIdentifier, wait, type Source, type Steps } from "@chimap/plugin";
import { tickOf } from "@chimap/plugin/internal";
import { designOf, sumsByUnit } from "@chimap/source";
import { labelKey, labelText, option, range, selectNames, type Label } from "@chimap/table";
import type { Sample } from "../inference/grouped-tests.js";
import * as messages from "../messages/paired.js";

/** The same people's answers to some questions, in groups. */
export interface PairedAnswers extends Sample {
  names: string[];
  labels: Label[];
  /** For each question, each group's position among the labels, or -1. */
  answers: Int32Array[];
}

const MOST_QUESTIONS = 50;
const MOST_CONTRASTS = 400;

const keyOf = (label: Label): string => labelKey(labelText(label), "case");

export function* readRecords(source: Source, vars: readonly string[]): Steps<PairedAnswers> {
  const names = selectNames(source.names, vars, option("vars"));
  if (names.length < 2) throw messages.tooFewQuestions();
  const variables = yield* wait(source.variables(names));
  variables.forEach(refuseIdentifier);
  // Boxes may each have a word of their own for a tick.
  const ticks = variables.map((variable) => tickOf(source, variable));
  const asBoxes = !ticks.includes(undefined) && new Set(ticks).size > 1;
  const own = variables.map(({ labels }, q) =>
    asBoxes ? labels.map((label) => label && (label === ticks[q] ? "yes" : "no")) : labels,
  );
  const fullestFirst = own
    .toSorted((a, b) => b.length - a.length)
    .flat()
    .filter((label) => label !== null);
  const keys = [...new Set(fullestFirst.map(keyOf))];
  const labels = keys.map((key) => fullestFirst.find((label) => keyOf(label) === key) as string);
  const first = new Set(own[0].filter((label) => label !== null).map(keyOf));
  const stranger = own.findIndex((its) => its.length > 1 && !its.some((label) => first.has(keyOf(label))));
  if (stranger >= 0) throw messages.differentAnswers({ columns: [names[0], names[stranger]] });
  requireSmall(names.length, labels.length);

  const sums = yield* sumsByUnit(source, names);
  const answers = own.map((its, q) => {
    const places = its.map((label) => (label === null ? -1 : keys.indexOf(keyOf(label))));
    return Int32Array.from(sums.keys[q], (code) => places[code]);
  });
  return { design: yield* designOf(source), sums, names, labels, answers };
}

/** A square table of the first answer by the second. Where the two sides have different labels, they go by position. */
export function* readSquareTable(source: Source): Steps<PairedAnswers> {
  const { rowLabels, columnLabels, values, percent } = yield* wait(source.crosstab({}));
  const size = rowLabels.length;
  if (percent || size !== columnLabels.length) throw messages.notSquare();
  requireSmall(2, size);
  const byLabel = columnLabels.map((label) => rowLabels.map(keyOf).indexOf(keyOf(label)));
  const places = byLabel.includes(-1) ? range(size) : byLabel;
  return {
    design: yield* designOf(source),
    sums: { keys: [], weights: values, cases: values, squares: values },
    names: ["rows", "columns"],
    labels: rowLabels,
    answers: [
      Int32Array.from(values, (_, cell) => Math.floor(cell / size)),
      Int32Array.from(values, (_, cell) => places[cell % size]),
    ],
  };
}

function requireSmall(questions: number, answers: number): void {
  if (questions > MOST_QUESTIONS || (questions - 1) * (answers - 1) > MOST_CONTRASTS)
    throw messages.tooLarge({ questions: MOST_QUESTIONS, df: MOST_CONTRASTS });
}
