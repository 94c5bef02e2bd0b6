import { BEYOND_CHANCE, chanceOfMatch, chanceOfSum, toleranceOfSum, UNLIKELY, weigh } from "./chance.js";
import { covers, edgesOf, type Finding, type Line } from "./lines.js";
import { marginOf } from "./margins.js";
import { namesPart, namesSum, namesTotal } from "./names.js";

/** How far the search goes: any set of lines in a small table, any run in a larger one, and else runs of neighbours. */
const MOST_FOR_ANY_SET = 12;
const MOST_FOR_ANY_RUN = 60;
const MOST_FOR_NEIGHBOURS = 3000;

interface Sum {
  line: Line;
  parts: Line[];
  chance: number;
}

/** Subtotals and nets, at any depth, and the grand total over them. */
export function findSums(lines: readonly Line[]): Finding[] {
  // Under a total of all the other lines, none is counted twice.
  if (lines.length > MOST_FOR_NEIGHBOURS || (marginOf(lines)?.chance ?? 1) < BEYOND_CHANCE) return [];
  // A grand total over just the lines that remain bears out every subtotal, however small its counts.
  const hoped = nestedSums(lines, true);
  const isBorneOut =
    hoped.length > 1 && hoped.some((found) => isGrandTotal(found, lines, hoped) && edgesOf(lines).includes(found.line));
  const together = hoped.reduce((product, { chance }) => product * Math.min(1, chance), 1);
  const sums =
    isBorneOut && together < UNLIKELY
      ? hoped.map((found) => ({ ...found, chance: together }))
      : nestedSums(lines, false);
  return sums.flatMap((found) => {
    const sign = isGrandTotal(found, lines, sums) ? "total" : "subtotal";
    return weigh(found.line, sign, found.chance, namesSum(found.line.label));
  });
}

function isGrandTotal({ parts }: Sum, lines: readonly Line[], sums: readonly Sum[]): boolean {
  return parts.length === lines.length - sums.length;
}

/** With `isHopeful`, any sum of neighbours counts. Without it, any sum that chance would seldom give. */
function nestedSums(lines: readonly Line[], isHopeful: boolean): Sum[] {
  const sums = sumsAmong(lines, isHopeful);
  const twins = sums.length ? groupsOfOne(lines, sums, isHopeful) : [];
  const taken = new Set(twins.map(({ line }) => line));
  return twins.length
    ? [
        ...twins,
        ...sumsAmong(
          lines.filter((line) => !taken.has(line)),
          isHopeful,
        ),
      ]
    : sums;
}

/** Lines that are named as parts, such as "of which London", where the total is the sum of all but them. */
export function findParts(lines: readonly Line[]): Finding[] {
  const parts = lines.filter(
    (line, i) => i > 0 && namesPart(line.label) && lines.slice(0, i).some((above) => covers(above, line)),
  );
  const margin = parts.length ? marginOf(lines.filter((line) => !parts.includes(line))) : undefined;
  return margin && margin.chance < BEYOND_CHANCE ? parts.map((line) => ({ line, sign: "uncounted", sure: true })) : [];
}

/** The smallest first, so that each sum is made of lines that are no sums. */
function sumsAmong(lines: readonly Line[], isHopeful: boolean): Sum[] {
  const sums: Sum[] = [];
  let plain = [...lines];
  for (const line of lines.toSorted((a, b) => a.total - b.total)) {
    const place = plain.indexOf(line);
    const others = plain.toSpliced(place, 1);
    const beside = [...runsFrom(line, others, place - 1, -1), ...runsFrom(line, others, place, 1)];
    const found =
      firstSum(line, beside, lines.length) ?? (isHopeful ? undefined : sumApart(line, others, lines.length));
    if (!found || !(isHopeful || found.chance < (namesSum(line.label) ? 1 : UNLIKELY))) continue;
    sums.push(found);
    plain = others;
  }
  return sums;
}

/** A net need not stand beside its parts. */
function sumApart(line: Line, others: readonly Line[], count: number): Sum | undefined {
  if (count > MOST_FOR_ANY_RUN) return undefined;
  const runs = others.flatMap((_, start) => [...runsFrom(line, others, start, 1)]);
  const run = firstSum(line, runs, count * count);
  return run || count > MOST_FOR_ANY_SET ? run : firstSum(line, setsFrom(line, others, []), count * 2 ** others.length);
}

/** A wider search has more `tries` at being lucky, and is charged for them. */
function firstSum(line: Line, sets: Iterable<Line[]>, tries: number): Sum | undefined {
  for (const parts of sets) {
    const chance = chanceOfSum(line, parts) * tries;
    if (chance < Infinity) return { line, parts, chance };
  }
  return undefined;
}

/** How far the sum over all cells of some parts can be from the line's own. */
function slack(line: Line, parts: number): number {
  return line.cells.length * toleranceOfSum(parts, line.unit) + 1e-9 * line.total;
}

/** The runs of two or more lines, from `start` in one direction, that are about as large as the line. */
function* runsFrom(line: Line, others: readonly Line[], start: number, step: 1 | -1): Iterable<Line[]> {
  const run: Line[] = [];
  let total = 0;
  for (let i = start; others[i] && covers(line, others[i]); i += step) {
    run.push(others[i]);
    total += others[i].total;
    if (total > line.total + slack(line, run.length)) return;
    if (run.length > 1 && total >= line.total - slack(line, run.length)) yield [...run];
  }
}

function* setsFrom(line: Line, others: readonly Line[], chosen: Line[], total = 0): Iterable<Line[]> {
  if (chosen.length > 1 && total >= line.total - slack(line, chosen.length)) yield chosen;
  for (const [i, next] of others.entries())
    if (total + next.total <= line.total + slack(line, chosen.length + 1) && covers(line, next))
      yield* setsFrom(line, others.slice(i + 1), [...chosen, next], total + next.total);
}

/** Where other groups have subtotals, a group of one has its member's cells twice. */
function groupsOfOne(lines: readonly Line[], sums: readonly Sum[], isHopeful: boolean): Sum[] {
  const leads = sums[0].line.index < sums[0].parts[0].index;
  const taken = new Set(sums.map(({ line }) => line));
  return lines.slice(1).flatMap((second, i) => {
    const first = lines[i];
    const chance = chanceOfMatch(second, (j) => first.cells[j], 0) * lines.length;
    const isFirst = namesTotal(first.label) === namesTotal(second.label) ? leads : namesTotal(first.label);
    const [line, part] = isFirst ? [first, second] : [second, first];
    const isTwin = chance < (isHopeful ? Infinity : BEYOND_CHANCE) && !taken.has(first) && !taken.has(second);
    return isTwin ? [{ line, parts: [part], chance }] : [];
  });
}
