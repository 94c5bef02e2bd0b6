import { wait, type Source, type Steps } from "@chimap/plugin";
import { withRecodes } from "@chimap/source";
import { formatShare, plural, quoteAll, sum, type Note } from "@chimap/table";
import { answersOf, type SurveyColumn } from "../columns/column.js";
import { RARE } from "./pairs.js";

/** "3 answers in 2 columns ("a" and "b")", for these labels of each column. Nothing when nobody gave them. */
export function countAnswers(
  columns: readonly SurveyColumn[],
  labelsOf: (column: SurveyColumn) => readonly string[],
): string | undefined {
  const found = columns
    .map((column) => ({ column, own: labelsOf(column).filter((label) => column.variable.labels.includes(label)) }))
    .filter(({ own }) => own.length);
  const cases = sum(
    found.flatMap(({ column: { variable }, own }) =>
      own.map((label) => variable.counts[variable.labels.indexOf(label)]),
    ),
  );
  return cases
    ? `${plural(cases, "answer")} in ${plural(found.length, "column")} (${quoteAll([...new Set(found.flatMap(({ own }) => own))], 3)})`
    : undefined;
}

/** Reads refusals as missing answers. It is a recode, so a saved model reads them the same way. */
export function* declinedAsMissing(
  source: Source,
  columns: readonly SurveyColumn[],
): Steps<{ source: Source; notes: Note[] }> {
  const having = columns.filter(({ declined, role }) => declined.length && role !== "ignored");
  const counted = countAnswers(having, ({ declined }) => declined);
  if (!counted) return { source, notes: [] };
  const changes = having.map(({ variable, declined }) => ({ variable, labels: declined, into: null }));
  return {
    source: yield* withRecodes(source, changes),
    notes: [
      { code: "non-answers", message: `${counted} count as missing. Use --keep-non-answers to treat them as answers.` },
    ],
  };
}

/** The weighted test has no exact form, and one thin category would leave all of a question's pairs untested. */
export function* thinAsMissing(
  source: Source,
  columns: readonly SurveyColumn[],
): Steps<{ source: Source; notes: Note[] }> {
  const { weight, effectiveSize } = yield* wait(source.totals());
  // Two categories of this share expect 5 cases together.
  const least = Math.min(2 * RARE, Math.sqrt(5 / effectiveSize));
  const names = columns
    .filter(({ role, variable }) => role !== "ignored" && role !== "weight" && variable.kind === "categorical")
    .map(({ name }) => name);
  const changes = (yield* wait(source.variables(names))).flatMap((variable) => {
    const labels = variable.labels.filter(
      (label, i): label is string => label !== null && variable.weights[i] < least * weight,
    );
    const lost = sum(labels.map((label) => variable.weights[variable.labels.indexOf(label)]));
    return labels.length && answersOf(variable).length - labels.length > 1 && lost < 0.2 * weight
      ? [{ variable, labels, into: null }]
      : [];
  });
  if (!changes.length) return { source, notes: [] };
  const count = plural(sum(changes.map(({ labels }) => labels.length)), "answer");
  const message = `Pairs are tested without ${count} under ${formatShare(least)}, in ${plural(changes.length, "column")}, which are too rare for a weighted test. Use --keep-rare to keep them.`;
  return { source: yield* withRecodes(source, changes), notes: [{ code: "rare-untested", message }] };
}
