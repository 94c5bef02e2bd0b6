import type { Chapter, ChapterPart } from "@chimap/plugin";
import { formatCount, formatShare, labelText, plural } from "@chimap/table";
import { groupBy, shorten, shortenName } from "@chimap/table/internal";
import { methodWords } from "../phrases.js";
import { levelText, pText } from "../wording.js";
import type { PairedResult } from "./result.js";
import type { PairedTestName } from "./test.js";

const TITLES: Record<PairedTestName, string> = {
  mcnemar: "McNemar's test",
  "mcnemar-exact": "McNemar's exact test",
  "cochran-q": "Cochran's Q",
  "marginal-homogeneity": "Test of marginal homogeneity",
};
const MOST_ROWS = 15;
const MOST_ANSWERS = 7;

export function describePaired({ summary, tables }: PairedResult): Chapter {
  const { n, changed, test, weighted, adjust, alpha } = summary;
  const questions = [...groupBy(tables.shares, ({ variable }) => variable)];
  const differing = tables.pairs.filter(({ pAdjusted }) => pAdjusted !== null && pAdjusted < alpha).length;
  const lines = [
    `Of ${plural(n, "case")} that answered every question, ${formatCount(changed)} did not give the same answer to all.`,
  ];
  if (test) lines.push(`Test: ${TITLES[test]}${weighted ? ", with the Rao-Scott correction" : ""}.`);
  if (tables.pairs.length)
    lines.push(
      `Of ${plural(tables.pairs.length, "pair")} of questions, ${formatCount(differing)} differ ${levelText(alpha, adjust)}.`,
    );
  return {
    title: "Do the same people answer differently?",
    findings: [verdict(summary)],
    parts: [
      ...lines.map((text): ChapterPart => ({ type: "text", text })),
      {
        type: "table",
        head: ["Question", ...questions[0][1].slice(0, MOST_ANSWERS).map(({ label }) => shorten(labelText(label), 14))],
        rows: questions
          .slice(0, MOST_ROWS)
          .map(([name, own]) => [
            shortenName(name),
            ...own.slice(0, MOST_ANSWERS).map(({ share }) => formatShare(share)),
          ]),
      },
      { type: "data", name: "shares" },
      { type: "data", name: "pairs" },
    ],
    methods: [methodWords.paired()],
  };
}

function verdict({ pValue, alpha }: PairedResult["summary"]): string {
  if (pValue === null) return "Whether the shares differ could not be tested.";
  if (pValue < alpha) return `There is evidence that the shares differ between the questions (${pText(pValue)}).`;
  return `There is no evidence ${levelText(alpha)} that the shares differ between the questions (${pText(pValue)}).`;
}
