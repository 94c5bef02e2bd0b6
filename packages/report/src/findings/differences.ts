import { adjustPValues } from "@chimap/stats";
import { isCount } from "./cite.js";
import { comparisonChart } from "./comparison-chart.js";
import type { Evidence } from "./evidence.js";
import type { ShareRecord } from "./shares.js";
import type { Finding } from "./finding.js";
import { comparison } from "./groups.js";
import { isSelfEvident, noveltyOfPair, topicWords } from "./novelty.js";
import { asRun } from "./runs.js";
import { isBackground, isSignpost, weightOf } from "./subjects.js";
import { clearest, isTelling, leadingContrast, outcomesOf, tablesOf, worthOf } from "./outcomes.js";

/** The false discovery rate over all of a report's tables. With the links' level, it keeps claims on pure noise under 5%. */
export const DIFFERENCE_LEVEL = 0.01;
/** A smaller gap is not worth a sentence, however certain. */
const LEAST_GAP = 0.05;

/** Saved segments differ on the questions that made them, whatever the data. */
function madeTheGroups({ toplines }: Evidence, { variable, by }: ShareRecord): boolean {
  const saved = toplines?.notes.find(({ code, params }) => code === "segment-column" && params?.column === by);
  return (saved?.params?.madeFrom as string[] | undefined)?.includes(variable) ?? false;
}

/** The clearest difference in each table of a question by a demographic or the opening question, where the table has a significant one. */
export function differenceFindings(evidence: Evidence): Finding[] {
  const { groups, columns, toplines } = evidence;
  const tables = tablesOf(groups).flatMap((table) => {
    const column = columns.get(table[0].variable);
    if (!column || column.question.demographic || madeTheGroups(evidence, table[0])) return [];
    const outcomes = outcomesOf(column, table);
    const pValues = outcomes.flatMap((outcome) => outcome.groups.flatMap(({ pAdjusted }) => pAdjusted ?? []));
    // The least of a table's adjusted p-values tests the whole table (Simes 1986).
    return pValues.length ? [{ column, outcomes, pValue: Math.min(...pValues) }] : [];
  });
  const usual = topicWords(evidence.questions);
  const adjusted = adjustPValues(tables.map(({ pValue }) => pValue));

  return tables.flatMap(({ column, outcomes }, i) => {
    if (Number(adjusted[i]) >= DIFFERENCE_LEVEL) return [];
    const by = columns.get(String(outcomes[0].groups[0].by));
    const contrast = clearest(
      outcomes.flatMap((outcome) =>
        outcome.groups
          .filter(({ group, pAdjusted }) => (pAdjusted ?? 1) < DIFFERENCE_LEVEL && isTelling(String(group)))
          .map(({ group }) => asRun(by, leadingContrast(outcome, String(group)))),
      ),
    );
    if (!contrast || Math.abs(contrast.gap) < LEAST_GAP) return [];
    const { question } = column;
    const { own, other } = contrast;
    // A question that is no demographic may ask much the same as this one, and one count grows with another.
    const isLikeALink = by && (!by.question.demographic || (isCount(by.question) && isCount(question)));
    const novelty = isLikeALink ? noveltyOfPair(by, column, Math.abs(contrast.gap), usual) : 1;
    const isNews = !isBackground(question) && !isSignpost(question) && !isSelfEvident(column, by, contrast);
    return {
      kind: "difference",
      code: "group-differs",
      analysis: String(toplines?.analysis),
      own,
      other,
      ...comparison(evidence, column, contrast),
      questions: by ? [question, by.question] : [question],
      score: isNews ? 2 * novelty * weightOf(question) * worthOf(contrast) : 0,
      chart: () => comparisonChart(column, by, contrast),
    };
  });
}
