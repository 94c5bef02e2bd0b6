import { adjustPValues } from "@chimap/stats";
import { formatWholeShare } from "@chimap/table/internal";
import { findingWords } from "../phrases/findings.js";
import { answerInChart, answerText, askedText, groupText, isAsked, isToldByAnswers, isWorded, quoted } from "./cite.js";
import { comparisonChart } from "./comparison-chart.js";
import type { Column, Evidence } from "./evidence.js";
import type { Finding } from "./finding.js";
import { clearest, contrastOf, isTelling, outcomesOf, tablesOf, worthOf, type Contrast } from "./outcomes.js";

/** The false discovery rate over all of a report's tables. With the links' level, it keeps claims on pure noise under 5%. */
export const DIFFERENCE_LEVEL = 0.01;
/** A smaller gap is not worth a sentence, however certain. */
const LEAST_GAP = 0.05;
/** That answers differ by who asked is a matter for the fieldwork's checks, and would name a member of staff to a client. */
const INTERVIEWER = /^\s*(?:interviewer(?:in)?|enumerator|enquêt(?:eur|rice)|en(?:cuestad|trevistad)ora?)\s*$/iu;

/** The clearest difference in each table of a question by a demographic, where the table has a significant one. */
export function differenceFindings({ groups, columns, toplines }: Evidence): Finding[] {
  const tables = tablesOf(groups).flatMap((table) => {
    const column = columns.get(table[0].variable);
    if (!column || column.question.demographic || INTERVIEWER.test(String(table[0].by))) return [];
    const outcomes = outcomesOf(column, table);
    const pValues = outcomes.flatMap((outcome) => outcome.groups.flatMap(({ pAdjusted }) => pAdjusted ?? []));
    // The least of a table's adjusted p-values tests the whole table (Simes 1986).
    return pValues.length ? [{ column, outcomes, pValue: Math.min(...pValues) }] : [];
  });
  const adjusted = adjustPValues(tables.map(({ pValue }) => pValue));

  return tables.flatMap(({ column, outcomes }, i) => {
    if (Number(adjusted[i]) >= DIFFERENCE_LEVEL) return [];
    const contrast = clearest(
      outcomes.flatMap((outcome) =>
        outcome.groups
          .filter(({ group, pAdjusted }) => (pAdjusted ?? 1) < DIFFERENCE_LEVEL && isTelling(String(group)))
          .map(({ group }) => contrastOf(outcome, [String(group)])),
      ),
    );
    if (!contrast || Math.abs(contrast.gap) < LEAST_GAP) return [];
    return difference(column, columns, contrast, String(toplines?.analysis));
  });
}

function difference(column: Column, columns: Evidence["columns"], contrast: Contrast, analysis: string): Finding {
  const { question } = column;
  const { own, other } = contrast;
  const by = columns.get(String(own.by));
  const asked = isAsked(question);
  const values = {
    asked,
    share: formatWholeShare(own.share),
    group: groupText(columns, String(own.by), own.groups[0]),
    otherShare: formatWholeShare(other.share),
    twoGroups: other.groups.length === 1 && by?.question.type !== "multi-select",
    otherGroup: quoted(other.groups[0]),
  };
  const statement = findingWords.difference({ ...values, answers: answerText(column, own.answers) });
  const bases = findingWords.bases({ base: own.base, otherBase: other.base, same: false });
  return {
    kind: "difference",
    code: "group-differs",
    analysis,
    own,
    other,
    text: (isToldByAnswers(column, own.answers) ? findingWords.alone : findingWords.underQuestion)({
      asked: isWorded(question),
      question: quoted(askedText(column)),
      statement,
      bases,
    }),
    headline: findingWords.difference({ ...values, answers: answerInChart(column, own.answers) }),
    questions: by ? [question, by.question] : [question],
    score: 2 * worthOf(contrast),
    chart: comparisonChart(column, by, contrast),
  };
}
