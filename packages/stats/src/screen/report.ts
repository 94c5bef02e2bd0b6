import type { Chapter, ChapterPart, ReportSection } from "@chimap/plugin";
import { formatCount, labelText, quote, type Label } from "@chimap/table";
import { shortenName } from "@chimap/table/internal";
import { levelText, sharesText, STRENGTH_METHOD, strengthText } from "../wording.js";
import { verdict } from "./describe.js";
import type { PairRecord } from "./pair.js";
import type { ScreenResult } from "./result.js";

export const screenReport: ReportSection<ScreenResult> = { layouts: ["records"], order: 30, write };

const MOST_PAIRS = 10;
/** The full table of a long survey would be the larger part of the page. */
const MOST_IN_TABLE = 400;

function example({ overA, overB, overShare, overBaseline }: PairRecord): string {
  if (overShare === null || overBaseline === null) return "";
  const answer = (label: Label): string => quote(shortenName(labelText(label)));
  return `Of those with ${answer(overA)} on the first, ${sharesText(overShare, overBaseline).replace(" against", ` have ${answer(overB)} on the second, against`)} overall.`;
}

/** The strongest pair, then the strongest that is about something else: neither of its questions is close to the first two. */
function leadingPairs(pairs: readonly PairRecord[]): PairRecord[] {
  const [first, ...others] = pairs.filter(({ headline }) => headline);
  if (!first) return [];
  const close = new Set(
    pairs
      .filter(
        ({ a, b, correctedV }) =>
          (correctedV ?? 0) >= 0.3 && [a, b].some((name) => name === first.a || name === first.b),
      )
      .flatMap(({ a, b }) => [a, b]),
  );
  return [
    first,
    ...others
      .filter(({ a, b }) => ![a, b].some((name) => close.has(name) || name === first.a || name === first.b))
      .slice(0, 1),
  ];
}

function write({ summary, tables }: ScreenResult): Chapter {
  const top = tables.pairs.slice(0, Math.min(MOST_PAIRS, summary.headline));
  const aside = summary.significant - summary.headline;
  const opening = `${verdict(summary)}${aside ? ` The list leaves out ${formatCount(aside)} that ${aside === 1 ? "is" : "are"} no news or too thin: items of one question, two demographics, near-duplicates and small bases.` : ""}`;
  const list: ChapterPart = {
    type: "table",
    head: ["Questions", "For example", "Strength", "Base"],
    textColumns: 3,
    rows: top.map((pair) => [
      `${pair.a} × ${pair.b}`,
      example(pair),
      strengthText(pair.correctedV).replace(" = ", "\u00a0=\u00a0"),
      formatCount(pair.n),
    ]),
  };
  return {
    title: "Which answers go together",
    findings: top.length
      ? leadingPairs(tables.pairs).map((pair, i) =>
          `${i ? "There is also a" : "The closest"} link between ${i ? "" : `two different questions${summary.tested < 0.9 * summary.pairs ? ", among the pairs that could be tested," : ""} is that of `}${[pair.a, pair.b].map((name) => `"${shortenName(name, 80)}"`).join(" and ")}, which is ${strengthText(pair.correctedV)}. ${example(pair)}`.trim(),
        )
      : [
          summary.significant
            ? "No two different questions are clearly related, apart from demographics and near-duplicates."
            : summary.tested < summary.pairs / 2
              ? `Only ${formatCount(summary.tested)} of the ${formatCount(summary.pairs)} pairs of questions have enough cases to be tested, so little can be said of which are related.`
              : `No two questions are clearly related once the number of tests (${formatCount(summary.tested)}) is allowed for.`,
        ],
    parts: [
      { type: "text", text: opening },
      ...(top.length ? [list] : []),
      { type: "chart", name: "associations" },
      ...(summary.pairs <= MOST_IN_TABLE ? [{ type: "data", name: "pairs" } as const] : []),
    ],
    covers: ["missing-left-out"],
    methods: [
      `Each pair of questions was tested among those who answered both, ${summary.weighted ? "with the Rao-Scott test for sampling weights" : "with Pearson's chi-square test, or Fisher's exact test where counts are small"}, ${levelText(summary.alpha, summary.adjust)}. ` +
        `${STRENGTH_METHOD} An association does not show a cause.`,
    ],
  };
}
