import type { Block } from "@chimap/plugin";
import { formatCount, plural, sum, type Label } from "@chimap/table";
import { shortenName } from "@chimap/table/internal";
import { answerText, levelText, pText, sharesText, signed } from "../wording.js";
import { NEAR_DUPLICATE, type Caveat, type PairRecord } from "./pair.js";
import type { ScreenResult, ScreenSummary } from "./result.js";

const MOST_PAIRS = 8;

/** The room for the pairs, in lines of this many characters. */
const [MOST_LINES, LINE_LENGTH] = [16, 95];

const CAVEATS: Record<Caveat, string> = {
  "near-duplicate": `of near-duplicates (corrected V of ${NEAR_DUPLICATE} or more)`,
  "small-base": "resting on very few cases",
  "same-family": "within one family of questions",
};

export function describeScreen({ summary, tables: { pairs } }: ScreenResult): Block[] {
  let lines = 0;
  const shown = pairs
    .slice(0, Math.min(MOST_PAIRS, summary.headline))
    .map(pairLines)
    .filter((texts) => (lines += sum(texts.map(({ length }) => Math.ceil(length / LINE_LENGTH)))) <= MOST_LINES);
  const blocks: Block[] = [verdict(summary), ...setAside(pairs)].map((text) => ({ type: "text", text }));
  if (!shown.length) return blocks;
  const some = shown.length < summary.headline ? `The ${shown.length} strongest` : "Strongest first";
  return [
    ...blocks,
    { type: "heading", text: `${some}, by corrected Cramér's V (0 is none, 1 is complete)` },
    ...shown.flat().map((text): Block => ({ type: "text", text })),
  ];
}

export function verdict({ pairs, tested, nominal, significant, adjust, alpha, weighted }: ScreenSummary): string {
  if (!tested) return `No pair could be tested, out of ${formatCount(pairs)}.`;
  const all = `${plural(tested, "pair")} tested${weighted ? " with sampling weights" : ""}`;
  const level = levelText(alpha, adjust);
  const byChance = `Chance alone would put about ${formatCount(Number((alpha * tested).toPrecision(2)))} under that level`;
  if (significant) {
    const found = `${formatCount(significant)} of ${all} ${significant === 1 ? "is" : "are"} related ${level}.`;
    return adjust === "none" && tested > 1 ? `${found} ${byChance}.` : found;
  }
  return nominal
    ? `Nothing survives adjustment: of ${all}, none is significant ${level}. ${byChance} before adjustment, and ${formatCount(nominal)} got there. Do not report ${nominal === 1 ? "it as a finding" : "them as findings"}.`
    : `Nothing survives: of ${all}, none is significant ${levelText(alpha)}, even before adjustment.`;
}

function setAside(pairs: readonly PairRecord[]): string[] {
  const parts = Object.entries(CAVEATS).flatMap(([caveat, words]) => {
    const found = pairs.filter((pair) => pair.significant && pair.caveat === caveat);
    if (!found.length) return [];
    return [`${plural(found.length, "pair")} ${words}${found.length > 1 ? ", such as" : ":"} ${pairName(found[0])}`];
  });
  return parts.length ? [`Significant, but left out of the ranking: ${parts.join("; ")}.`] : [];
}

function pairName({ a, b }: PairRecord): string {
  return `${shortenName(a)} with ${shortenName(b)}`;
}

function pairLines(pair: PairRecord, rank: number): string[] {
  const sentence = (a: Label, b: Label, share: number | null, baseline: number | null): string[] =>
    share === null || baseline === null
      ? []
      : [
          `- Where ${answerText(pair.a, a)}, ${answerText(pair.b, b)} is ${share > baseline ? "more" : "less"} common: ${sharesText(share, baseline)} overall.`,
        ];
  const over = sentence(pair.overA, pair.overB, pair.overShare, pair.overBaseline);
  const under = sentence(pair.underA, pair.underB, pair.underShare, pair.underBaseline);
  const title = `${rank + 1}. ${pairName(pair)}: corrected V ${(pair.correctedV ?? 0).toFixed(2)}, ${pair.pAdjusted === pair.pValue ? "" : "adjusted "}${pText(pair.pAdjusted as number)}, n ${formatCount(pair.n)}`;
  // Where either question has two answers, the two cells can be one fact.
  const mirrored = Math.abs((pair.overResidual ?? 0) + (pair.underResidual ?? 0)) < 1e-6;
  if (pair.phi === null) return [title, ...over, ...(mirrored ? [] : under)];
  // In a 2 x 2 table, one cell says it all.
  const phi = `- Phi is ${signed(pair.phi, 2)} for ${answerText(pair.a, pair.aLabel)} with ${answerText(pair.b, pair.bLabel)}.`;
  return [title, ...(pair.phi > 0 ? [...over, ...under] : [...under, ...over]).slice(0, 1), phi];
}
