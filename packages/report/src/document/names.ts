import { labelText, type Result } from "@chimap/table";
import { groupBy } from "@chimap/table/internal";
import { hasTable, recordsOf } from "@chimap/viz/internal";
import { askedText, cited, isUnticked, speaksAlone } from "../findings/cite.js";
import { gatherEvidence, type Evidence } from "../findings/evidence.js";
import { isNoneBox } from "../findings/outcomes.js";
import { chapterWords } from "../phrases/document.js";
import { citeWords } from "../phrases/findings.js";

/** A report's results, with each item under the short name that its question's own chart gives it. */
export function withClientNames(results: readonly Result[]): Result[] {
  const { columns } = gatherEvidence(results);
  const items = [...columns.values()].filter(({ question }) => question.items.length > 1).map(({ item }) => item);
  // An item that two questions share keeps the label that tells them apart.
  const unique = [...groupBy(items, ({ name }) => name).values()].filter(({ length }) => length === 1).flat();
  const labels = Object.fromEntries(unique.map(({ variable, name }) => [variable, name]));
  return results.map((result) => {
    const named = { ...result, labels: { ...result.labels, ...labels } };
    return hasTable(result, "names", ["cluster", "topic"]) ? withSegmentNames(named, columns) : named;
  });
}

type Cited = { cluster: number; variable: string; topic: string; label: string | null; moreOften: boolean };

/** A segment's name is cut to fit a terminal, and is in English. A client gets the same answers whole, in their own language. */
function withSegmentNames(result: Result, columns: Evidence["columns"]): Result {
  const partOf = ({ variable, topic, label }: Cited): string => {
    const column = columns.get(variable);
    if (!column) return [topic, labelText(label)].filter(Boolean).join(": ");
    if (isNoneBox(column)) return isUnticked(column, label) ? "" : cited(column, [String(label)]);
    if (column.item.tick !== null)
      return isUnticked(column, label) ? citeWords.unticked({ item: column.item.name }) : column.item.name;
    const name = column.question.items.length > 1 ? column.item.name : askedText(column);
    const answer = answerOrRun(
      column.item.answers.map((one) => one.label),
      labelText(label),
    );
    // A long question is spelled out on the segment's card.
    if (name.length > LONGEST_TOPIC && column.question.items.length === 1 && !column.item.steps && speaksAlone(answer))
      return answer;
    return name.endsWith("?") ? `${name} ${answer}` : citeWords.named({ name, label: answer });
  };
  const bySegment = groupBy(recordsOf<Cited>(result, "names"), ({ cluster }) => cluster);
  const clusters = recordsOf(result, "clusters").map((segment) => {
    const own = bySegment.get(Number(segment.cluster)) ?? [];
    if (segment.ownName) return segment;
    // The card spells out the answers, so a name stops before it grows long.
    const parts = own.map(partOf).filter(Boolean);
    const answers = parts
      .filter((_, i) => i === 0 || parts.slice(0, i + 1).join(" · ").length <= LONGEST_NAME)
      .join(" · ");
    return { ...segment, name: answers && own[0].moreOften ? chapterWords.moreOften({ answers }) : answers };
  });
  return { ...result, tables: { ...result.tables, clusters } };
}

const LONGEST_TOPIC = 40;
const LONGEST_NAME = 90;

/** A name may cite the steps at one end of a scale, from the first of them to the last. */
function answerOrRun(answers: readonly string[], label: string): string {
  if (answers.includes(label)) return label;
  const first = answers.findLast((answer) => label.startsWith(`${answer} `));
  const last = answers.find((answer) => answer !== first && label.endsWith(` ${answer}`));
  return first && last ? `${first} – ${last}` : label;
}
