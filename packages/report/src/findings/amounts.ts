// What a number that people typed, such as their pay, has to tell.
import { groupBy } from "@chimap/table/internal";
import { recordsOf, SMALL_BASE } from "@chimap/viz/internal";
import { numberWords } from "../phrases/numbers.js";
import { isAge } from "./bands.js";
import { isSentence } from "./cite.js";
import { isInCodes } from "./codes.js";
import { DIFFERENCE_LEVEL } from "./differences.js";
import type { Evidence } from "./evidence.js";
import { inWords, type Finding } from "./finding.js";
import { groupText } from "./groups.js";
import { amountText, mediansOf, type Average, type Median } from "./medians.js";
import { isTelling } from "./outcomes.js";
import { BACKGROUND, FOLLOW_UP, PAY, PRICE } from "./subjects.js";
import { themeOf } from "./theme.js";

const OF_MONEY = 0.8;
const ON_THEME = 0.25;
/** A median that is less than this many times another is much the same. */
const LEAST_RATIO = 1.1;

/** Pay only says who answered, unless the form comes back to it. */
export function isAboutPay({ toplines, questions }: Evidence): boolean {
  const numbers = toplines ? recordsOf(toplines, "numbers").map(({ question }) => String(question)) : [];
  return [...questions.map(({ title }) => title), ...numbers].filter((title) => PAY.test(title)).length > 1;
}

/** The median of the number that matters most, and the groups that it sets furthest apart. */
export function amountFindings(evidence: Evidence): Finding[] {
  const { toplines, questions } = evidence;
  if (!toplines || isInCodes(evidence) || !questions.some(({ ofPeople, title }) => ofPeople || isSentence(title)))
    return [];
  const [asked, described] = [false, true].map((demographic) => mediansOf(toplines, demographic));
  const pay = isAboutPay(evidence) ? described.filter(({ name }) => PAY.test(name)) : [];
  const theme = themeOf(questions);
  const everyone = Number(toplines.summary.n);
  const scoreOf = ({ name, base }: Median): number => {
    if (base < Math.max(SMALL_BASE, everyone / 2) || FOLLOW_UP.test(name)) return 0;
    const isOnTheme = isSentence(name) && !isAge(name) && !BACKGROUND.test(name) && theme?.isIn(name);
    const isOfMoney = PAY.test(name) || (PRICE.test(name) && (isOnTheme || !theme));
    const worth = isOfMoney ? OF_MONEY : isOnTheme ? ON_THEME : 0;
    return (worth * base) / everyone;
  };
  const [amount] = [...pay, ...asked].sort((a, b) => scoreOf(b) - scoreOf(a));
  if (!amount || !scoreOf(amount)) return [];
  const { variable, heading, median, base } = amount;
  const about = { analysis: toplines.analysis, questions: [], score: scoreOf(amount) };
  const said: Finding = {
    ...about,
    kind: "said",
    code: "median",
    values: { variable, median, base },
    ...inWords(numberWords.median({ median: amountText(median) }), [{ base }], heading),
  };
  const [high, low] = furthestApart(amount, evidence) ?? [];
  if (!high || !low) return [said];
  const by = String(high.by);
  const statement = numberWords.medians({
    group: groupText(evidence, by, [String(high.group)]),
    median: amountText(Number(high.median)),
    others: groupText(evidence, by, [String(low.group)]),
    otherMedian: amountText(Number(low.median)),
  });
  const own = { variable, by, groups: high.group, median: high.median, base: high.base };
  const other = { otherVariable: variable, otherGroups: low.group, otherMedian: low.median, otherBase: low.base };
  const words = inWords(statement, [{ base: high.base, by }, { base: low.base }], heading);
  return [said, { ...about, kind: "difference", code: "medians-differ", values: { ...own, ...other }, ...words }];
}

/** The groups with the highest and the lowest median, in the table where they differ most. One of them must be beyond doubt. */
function furthestApart({ variable }: Median, { means, groups, columns, toplines }: Evidence): Average[] | undefined {
  const isOfPay = (by: string): boolean => PAY.test(columns.get(by)?.question.title ?? toplines?.labels?.[by] ?? by);
  const split = means.filter((row) => row.variable === variable && row.by !== null && !isOfPay(row.by));
  const tables = [...groupBy(split, ({ by }) => by).values()];
  // One mistyped amount spoils a test of means. Where the number makes groups too, its bands give a test that stands it.
  const inBands = groups.filter(({ by }) => by === variable);
  const isCertain = (row: Average): boolean =>
    [row, ...inBands.filter((band) => band.variable === row.by && band.label === row.group)].some(
      ({ pAdjusted }) => 2 * tables.length * (pAdjusted ?? 1) < DIFFERENCE_LEVEL,
    );
  const ratioOf = ([high, low]: Average[]): number => Number(high.median) / Number(low.median);
  return tables
    .map((table) =>
      table
        .filter(({ base, group, median }) => base >= SMALL_BASE && median !== null && isTelling(String(group)))
        .sort((a, b) => Number(b.median) - Number(a.median)),
    )
    .flatMap((rows) => (rows.length > 1 ? [[rows[0], rows[rows.length - 1]]] : []))
    .filter((ends) => ends.some(isCertain))
    .filter((ends) => Number(ends[1].median) > 0 && ratioOf(ends) >= LEAST_RATIO)
    .sort((a, b) => ratioOf(b) - ratioOf(a))[0];
}
