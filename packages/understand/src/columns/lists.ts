import { formatCount, InputError, labelKey, quote, sum, type Label, type LabelMatch } from "@chimap/table";
import { compareLabels, groupBy, partsOf, type Split } from "@chimap/table/internal";
import { isWriteIn, WRITE_INS } from "./kind.js";

/** In order of preference: options often hold commas, and seldom the others. */
const SEPARATORS = ["|", ";", "\n", ","];
const MAX_OPTIONS = 1000;

/** Each option, with the positions of the labels that list it. */
function optionsOf(
  labels: readonly Label[],
  match: LabelMatch,
): { separator: string; lists: string[][]; options: { option: string; cells: number[] }[] } {
  const separator =
    SEPARATORS.find((mark) => labels.filter((cell) => cell?.includes(mark)).length > labels.length / 10) ??
    SEPARATORS.find((mark) => labels.some((cell) => cell?.includes(mark))) ??
    ",";
  const parts = labels.map((cell) => partsOf(cell ?? "", separator));
  const lists = separator === "," ? rejoin(parts) : parts;
  const mentions = groupBy(
    lists.flatMap((list, cell) => list.map((part) => ({ part, cell }))),
    ({ part }) => labelKey(part, match),
  );
  return {
    separator,
    lists,
    options: [...mentions.values()].map((own) => ({
      option: commonest(own.map(({ part }) => part)),
      cells: own.map(({ cell }) => cell),
    })),
  };
}

/** The variables that a multi-select column becomes. What single people typed under "Other" makes one variable together. */
export function findSplits(
  name: string,
  labels: readonly Label[],
  counts: ArrayLike<number>,
  match: LabelMatch,
): Split[] {
  const { separator, options } = optionsOf(labels, match);
  const total = sum(counts);
  const kept = options
    .filter(({ option, cells }) => !isWriteIn(option, sum(cells.map((cell) => counts[cell])), total))
    .map(({ option }) => option);
  if (kept.length > MAX_OPTIONS)
    throw new InputError(
      "too-many-options",
      `--split: column ${quote(name)} lists ${formatCount(kept.length)} different options, and the limit is ${formatCount(MAX_OPTIONS)}. It may be free text.`,
    );
  const splits: Split[] = kept.sort(compareLabels).map((option) => ({ option, separator }));
  return kept.length < options.length ? [...splits, { option: WRITE_INS, separator, besides: kept }] : splits;
}

/** Whether cells are combinations of a few options, and not answers that happen to hold a comma. */
export function isListColumn(labels: readonly Label[], counts: ArrayLike<number>): boolean {
  if (labels.length < 6 || labels.length > 20_000 || labels.filter((label) => /[|;,\n]/.test(label ?? "")).length < 3)
    return false;
  const { lists, options } = optionsOf(labels, "case");
  const casesOf = (some: typeof options): number => sum(some.flatMap(({ cells }) => cells.map((cell) => counts[cell])));
  const combined = options.filter(({ cells }) => cells.length > 1);
  const alone = combined.filter(({ cells }) => cells.some((cell) => lists[cell].length === 1));
  return (
    combined.length >= 3 && combined.length <= 50 && alone.length >= 2 && casesOf(combined) >= 0.8 * casesOf(options)
  );
}

/** Mends options such as "Books, magazines": lower-case parts that never stand apart from the capitalised one before them. */
function rejoin(lists: string[][]): string[][] {
  const before = new Map<string, Set<string | undefined>>();
  const after = new Map<string, Set<string | undefined>>();
  for (const list of lists)
    for (const [i, part] of list.entries()) {
      before.set(part, (before.get(part) ?? new Set<string | undefined>()).add(list[i - 1]));
      after.set(part, (after.get(part) ?? new Set<string | undefined>()).add(list[i + 1]));
    }
  return lists.map((list) => {
    const options: string[] = [];
    for (const [i, part] of list.entries()) {
      const bound =
        i > 0 &&
        before.get(part)?.size === 1 &&
        [...(after.get(list[i - 1]) ?? [])].every(
          (next) => before.get(next ?? "")?.size === 1 && /^\p{Ll}/u.test(next ?? ""),
        );
      if (bound && /^\P{Ll}/u.test(options[options.length - 1])) options[options.length - 1] += `, ${part}`;
      else options.push(part);
    }
    return options;
  });
}

function commonest(spellings: string[]): string {
  const groups = [...groupBy(spellings, (spelling) => spelling)];
  return groups.sort(([a, m], [b, n]) => n.length - m.length || (a < b ? 1 : -1))[0][0];
}
