import { wait, type Source, type Steps, type Variable } from "@chimap/source";
import { option, selectNames, type Label, type Note } from "@chimap/table";
import { nonAnswerOf } from "@chimap/understand";
import type { Crossing } from "./crossing.js";
import { tickOf, withoutCommonEnds } from "./sides.js";
import * as messages from "./two-way-messages.js";

/** What may stand between the two parts of a column's name, the clearest first. */
const SEPARATORS = [
  /\]\s*\[/g,
  /\s*\[/g,
  /\s+[-–|]\s+/g,
  /[:?]\s+/g,
  /\s*[/(]\s*/g,
  /_+/g,
  /[.-]/g,
  /(?<=\d)(?=[a-z]\d)/gi,
  /\s+/g,
];
/** A grid may lack some cells, as when an attribute does not apply to a brand. */
const LEAST_FILLED = 0.75;
const LEAST_STEPS = 4;

/**
 * A respondent-level grid as one table. Columns that each stand for a pair, such as a brand and an attribute, count their
 * ticks, or the top two answers of a rating. Any other columns are each a row, and their shared answers the columns.
 */
export function* readGrid(source: Source, patterns: readonly string[]): Steps<{ crossing: Crossing; notes: Note[] }> {
  const { names, settings } = source;
  const named = patterns.flatMap((text) => settings.questions?.find(({ name }) => name === text)?.columns ?? text);
  const variables = yield* wait(source.variables(selectNames(names, named, option("grid"))));
  if (variables.length < 2) throw messages.notAGrid({ columns: variables.length });
  const ticks = variables.map((variable) => tickOf(source, variable));
  const isTicked = !ticks.includes(undefined);
  const steps = longestScale(variables);
  const counted = isTicked ? ticks.map((tick) => [tick]) : variables.map(() => steps.slice(-2));
  const pairs = isTicked || steps.length >= LEAST_STEPS ? pairsOf(source, variables) : undefined;
  if (!pairs && isTicked) throw messages.notAGrid({ columns: variables.length });
  if (!pairs) return { crossing: stacked(source, variables), notes: [] };

  const [rowLabels, columnLabels] = [0, 1].map((side) => [...new Set(pairs.map((pair) => pair[side]))]);
  const pieces = variables.map(({ name, labels }, v): Crossing["pieces"][number] => {
    const cell = [rowLabels.indexOf(pairs[v][0]), columnLabels.indexOf(pairs[v][1])] as const;
    return { variables: [name], cellOf: ([code]) => (counted[v].includes(labels[code] as string) ? cell : [-1, -1]) };
  });
  return {
    crossing: { rowLabels: withoutCommonEnds(rowLabels), columnLabels: withoutCommonEnds(columnLabels), pieces },
    notes: isTicked ? [] : [messages.topTwoCounted({ answers: steps.slice(-2) })],
  };
}

function longestScale(variables: readonly Variable[]): string[] {
  return variables.reduce<string[]>((most, { steps = [] }) => (steps.length > most.length ? steps : most), []);
}

/** Each column's two parts: its question and its item, or else those of its title or its name. */
function pairsOf({ settings }: Source, variables: readonly Variable[]): string[][] | undefined {
  const planned = variables.map(({ name }) => {
    const question = settings.questions?.find(({ columns }) => columns.includes(name));
    return question && [question.name, question.items[question.columns.indexOf(name)]];
  });
  const texts = [variables.map(({ title, name }) => title ?? name), variables.map(({ name }) => name)];
  const splits = texts.flatMap((own) =>
    SEPARATORS.flatMap((separator) =>
      [-1, 0].map((end) => withoutCommonEnds(own).map((text) => splitAt(text, separator, end))),
    ),
  );
  return [planned, ...splits].find(isGrid);
}

function splitAt(text: string, separator: RegExp, which: number): string[] | undefined {
  const found = [...text.matchAll(separator)].at(which);
  return found && [text.slice(0, found.index), text.slice(found.index + found[0].length)];
}

/** No pair comes twice, and they nearly fill a table of at least two by two. */
function isGrid(pairs: (string[] | undefined)[]): pairs is string[][] {
  if (pairs.includes(undefined) || new Set(pairs.map((pair) => JSON.stringify(pair))).size < pairs.length) return false;
  const [height, width] = [0, 1].map((side) => new Set(pairs.map((pair) => pair?.[side])).size);
  return height > 1 && width > 1 && pairs.length >= LEAST_FILLED * height * width;
}

function stacked({ settings }: Source, variables: readonly Variable[]): Crossing {
  const isAnswer = (label: Label): boolean => label !== null && !nonAnswerOf(label);
  const fullest = variables.toSorted((a, b) => b.labels.length - a.labels.length);
  const columnLabels = [...new Set(fullest.flatMap(({ labels }) => labels.filter(isAnswer)))];
  const places = new Map(columnLabels.map((label, j) => [label, j]));
  const question = settings.questions?.find(({ columns }) => variables.every(({ name }) => columns.includes(name)));
  return {
    rowLabels: question
      ? variables.map(({ name }) => question.items[question.columns.indexOf(name)])
      : withoutCommonEnds(variables.map(({ title, name }) => title ?? name)),
    columnLabels,
    pieces: variables.map(({ name, labels }, row) => ({
      variables: [name],
      cellOf: ([code]) => [row, places.get(labels[code]) ?? -1],
    })),
  };
}
