import type { Source, SparseTwoWay, Steps, Variable } from "@chimap/plugin";
import { option, selectName, sortLabels, sum } from "@chimap/table";
import { columnSums, rowSums, type SparseTable } from "@chimap/table/internal";
import type { CaSettings } from "../ca/options.js";
import type { GroupWord } from "../ca/result.js";
import * as messages from "../messages/text.js";
import { countWords, readTexts, type Texts } from "./count.js";
import { plain, stopWordsOf } from "./words.js";

/** A word that fewer people used could identify one of them. */
const LEAST_PEOPLE = 5;
/** A word needs this many users within a group to be called the group's. */
const LEAST_IN_GROUP = 3;
const MOST_A_GROUP = 15;

export interface Words {
  column: string;
  rows: Variable;
  /** How often each group used each word. */
  twoWay: SparseTwoWay;
  characteristic: GroupWord[];
}

/** The table of groups by words, where the options name a text. */
export function* readWords(source: Source, options: CaSettings): Steps<Words | undefined> {
  if (options.text === undefined) {
    const stray = (["stopWords", "minPeople"] as const).find((name) => options[name] !== undefined);
    if (stray) throw messages.needsText({ option: stray });
    return undefined;
  }
  if (options.rows === undefined || options.columns !== undefined) throw messages.textNeedsGroups();
  const column = selectName(source.names, options.text, option("text"));
  const texts = yield* readTexts(source, column, options.rows);
  const { crosstab, sampling, notes } = texts.twoWay;
  const amounts = crosstab.cells.values;
  const cases = sampling?.cases ?? amounts;

  const users = usersOf(texts, cases);
  const stop = stopWordsOf(users);
  const leftOut = new Set([...stop.words, ...(options.stopWords ?? []).map(plain)]);
  const least = options.minPeople ?? LEAST_PEOPLE;
  const candidates = [...users.keys()].filter((word) => !leftOut.has(word));
  const vocabulary = sortLabels(candidates.filter((word) => (users.get(word) ?? 0) >= least)) as string[];
  if (vocabulary.length < 2) throw messages.tooFewWords({ column, words: vocabulary.length, least });

  const each = (repeats: number): number => repeats;
  const once = (): number => 1;
  const [uses, usesInCases, squares, weightOfUsers, people] = countWords(texts, vocabulary, [
    { amounts, times: each },
    { amounts: cases, times: each },
    { amounts: sampling?.squares ?? amounts, times: each },
    { amounts, times: once },
    { amounts: cases, times: once },
  ]);
  const counted = messages.wordsCounted({
    column,
    words: vocabulary.length,
    rare: candidates.length - vocabulary.length,
    least,
    language: stop.language,
  });
  return {
    column,
    rows: texts.rows,
    twoWay: {
      crosstab: { ...crosstab, columnLabels: vocabulary, cells: uses },
      sampling: sampling && { cases: usesInCases.values, squares: squares.values },
      notes: [...notes, counted],
    },
    characteristic: characteristicWords(texts, vocabulary, weightOfUsers, people),
  };
}

/** How many people used each word. */
function usersOf({ twoWay, words }: Texts, cases: Float64Array): Map<string, number> {
  const writers = columnSums({ ...twoWay.crosstab.cells, values: cases });
  const users = new Map<string, number>();
  for (const [text, own] of words.entries())
    for (const word of writers[text] ? new Set(own) : []) users.set(word, (users.get(word) ?? 0) + writers[text]);
  return users;
}

/**
 * Each person counts once for a word, however often they repeat it. A word is listed when its test value passes
 * sqrt(2 log(words)), which is about the largest that chance gives among so many words.
 */
function characteristicWords(
  { twoWay }: Texts,
  vocabulary: readonly string[],
  users: SparseTable,
  people: SparseTable,
): GroupWord[] {
  const { cells, rowLabels } = twoWay.crosstab;
  const weights = rowSums(cells);
  const squares = rowSums({ ...cells, values: twoWay.sampling?.squares ?? cells.values });
  const total = sum(weights);
  const allSquares = sum(squares);
  const overall = columnSums(users).map((weight) => weight / total);
  const bar = Math.max(2, Math.sqrt(2 * Math.log(vocabulary.length)));
  return rowLabels.flatMap((group, i) => {
    // The variance of a group's share less the overall one, over that of a single case.
    const spread = squares[i] * (1 / weights[i] - 1 / total) ** 2 + (allSquares - squares[i]) / total ** 2;
    const found: GroupWord[] = [];
    for (let cell = users.starts[i]; cell < users.starts[i + 1]; cell++) {
      const j = users.columns[cell];
      const shareInGroup = users.values[cell] / weights[i];
      const vtest = (shareInGroup - overall[j]) / Math.sqrt(overall[j] * (1 - overall[j]) * spread);
      if (vtest > bar && Number.isFinite(vtest) && people.values[cell] >= LEAST_IN_GROUP)
        found.push({
          group,
          word: vocabulary[j],
          people: people.values[cell],
          shareInGroup,
          shareOverall: overall[j],
          vtest,
        });
    }
    return found.sort((a, b) => b.vtest - a.vtest).slice(0, MOST_A_GROUP);
  });
}
