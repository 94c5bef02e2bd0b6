import { formatCount, sum } from "@chimap/table";
import { shortQuestion, yesOrNo } from "@chimap/understand";
import { PALETTE } from "@chimap/viz";
import { FAINT, MUTED, sentences, SMALL_BASE, type Bars } from "@chimap/viz/internal";
import { citeWords, comparisonWords, groupWords } from "../phrases/findings.js";
import { answerText, anyOf, askedText, isGrid, isScored, labelWords, quoted, scoreRange } from "./cite.js";
import type { Column } from "./evidence.js";
import type { OwnChart } from "./finding.js";
import type { Contrast } from "./outcomes.js";
import { capitalised, inPlainWords } from "./readable.js";

/** In characters. A longer question is left to the sentence above the chart. */
const LONGEST_NAME = 60;
/** Of the rest. With fewer drawn, their bars would seem not to add up to the rest's own. */
const MOST_OF_THE_REST = 0.75;

/** A bar that said only "Yes" would be taken for an answer to the question in the heading. */
function groupName(by: Column | undefined, group: string): string {
  if (by?.question.type === "multi-select") return answerText(by, [group]);
  if (by && isScored(by.question)) return citeWords.outOf({ answers: group, to: scoreRange(by.question).to });
  const label = labelWords(group, by?.question);
  if (!by || yesOrNo(label) === undefined) return label;
  const name = isGrid(by.question) ? by.item.name : shortQuestion(askedText(by));
  if (name.length > LONGEST_NAME) return capitalised(groupWords.answering({ answers: quoted(label) }));
  return name.endsWith("?") ? `${name} ${label}` : citeWords.named({ name, label });
}

/** One answer's share in each group, with the groups that the finding names in colour. The others of a small base are left out. */
export function comparisonChart(column: Column, by: Column | undefined, { outcome, own, other }: Contrast): OwnChart {
  const isNamed = (group: unknown): boolean => own.groups.includes(String(group));
  const answered = outcome.groups.filter(({ base }) => base > 0);
  const large = answered.filter(({ base, group }) => base >= (isNamed(group) ? 10 : SMALL_BASE));
  const restDrawn = sum(large.map(({ base, group }) => (isNamed(group) ? 0 : base)));
  const isRestWhole = restDrawn < MOST_OF_THE_REST * other.base && large.length <= own.groups.length + 2;
  const shown = isRestWhole ? large.filter(({ group }) => isNamed(group)) : large;
  const order = by?.item.answers.map(({ label }) => label) ?? [];
  const nameOf = (group: string): string => groupName(by, group);
  // Some of the named groups alone would show another figure than the sentence has.
  const isPooled =
    (isRestWhole && own.groups.length > 1) ||
    own.groups.some((group) => !shown.some((row) => String(row.group) === group));
  const pooledName = (groups: readonly string[]): string =>
    by && isScored(by.question) ? nameOf(anyOf(by.question, groups)) : groups.map(nameOf).join(" + ");
  const drawn = isPooled ? shown.filter(({ group }) => !isNamed(group)) : shown;
  const rows: Bars["rows"] = drawn
    .toSorted((a, b) =>
      !by || by.item.steps
        ? order.indexOf(String(a.group)) - order.indexOf(String(b.group))
        : Number(b.share) - Number(a.share),
    )
    .map(({ group, share, base }) => ({
      label: `${nameOf(String(group))} (${formatCount(base)})`,
      shares: [share ?? 0],
      color: isNamed(group) ? undefined : FAINT,
    }));
  if (isPooled) {
    // On a scale, the named steps keep their place among the others.
    const below = by?.item.steps ? order.slice(0, order.findIndex(isNamed)) : [];
    const place = drawn.filter(({ group }) => below.includes(String(group))).length;
    rows.splice(place, 0, { label: `${pooledName(own.groups)} (${formatCount(own.base)})`, shares: [own.share] });
  }
  // The sentence's second figure is of all the others together.
  if (other.groups.length > 1)
    rows.push({ label: `${comparisonWords.rest()} (${formatCount(other.base)})`, shares: [other.share], color: MUTED });
  const answers = answerText(column, outcome.answers);
  const splitter = quoted(by ? askedText(by) : inPlainWords(String(own.by)));
  return {
    caption: sentences(
      comparisonWords.caption({ answers, by: splitter }),
      !isRestWhole &&
        answered.some((row) => !shown.includes(row) && !isNamed(row.group)) &&
        comparisonWords.smallLeftOut(),
    ),
    bars: { series: [{ name: answers, color: PALETTE[0] }], rows },
  };
}
