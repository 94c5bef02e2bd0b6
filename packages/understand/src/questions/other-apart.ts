// Some tools leave a single choice empty when "Other" was chosen, and put the typed text in the next column.
import type { Column, Table } from "@chimap/table";
import { answeredRows, type Reading } from "@chimap/table/internal";
import { isOtherOption } from "../words/answers.js";
import { OTHER } from "./typed.js";

const MOST_OPTIONS = 100;
/** How seldom chance may put all the typed text in rows that left the question empty. */
const CHANCE = 0.05;

/** The questions whose empty cells are "Other" where the next column has text. `taken` are parts of other questions. */
export function findOthersApart({ columns, rowCount }: Table, taken: ReadonlySet<string>): Reading[] {
  return columns.flatMap((column, j): Reading[] => {
    const next = columns.at(j + 1);
    if (!next || taken.has(column.name) || taken.has(next.name) || !isOtherOption(next.title ?? next.name)) return [];
    if (!isClosed(column) || !fillsItsGaps(next, column, rowCount)) return [];
    return [{ column: column.name, spread: { answers: [[next.name, OTHER]], fills: true } }];
  });
}

function isClosed({ labels, box, spread }: Column): boolean {
  if (box ?? spread) return false;
  const answers = labels.length > MOST_OPTIONS ? [] : labels.filter((label) => label !== null);
  return (
    answers.length > 1 &&
    answers.some((label) => /\p{L}/u.test(label)) &&
    !answers.some((label) => isOtherOption(label))
  );
}

function fillsItsGaps(typed: Column, question: Column, rowCount: number): boolean {
  const hasText = answeredRows([typed], rowCount);
  const answered = answeredRows([question], rowCount);
  let texts = 0;
  let empty = 0;
  for (let row = 0; row < rowCount; row++) {
    if (hasText[row] && answered[row]) return false;
    texts += hasText[row];
    empty += 1 - answered[row];
  }
  return (empty / rowCount) ** texts < CHANCE;
}
