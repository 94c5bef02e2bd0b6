import type { Accounting, Output } from "@chimap/plugin";
import { sum, type Note } from "@chimap/table";
import * as messages from "./messages.js";

const leftOutBy = ({ params }: Note): number => (typeof params?.leftOut === "number" ? params.leftOut : 0);

export function rowsLeftOut(notes: readonly Note[]): number {
  return sum(notes.map(leftOutBy));
}

/** Two sections, or a source and its refinement, may each tell of the same rows. */
function reasonsAmong(notes: readonly Note[]): Note[] {
  return [...new Map(notes.filter(leftOutBy).map((one) => [one.message, one])).values()];
}

/** The output with what became of its rows, and each section's too. `counted` says that a row stands for several cases. */
export function withAccounting(output: Output, read: number, counted: boolean): Output {
  function account({ result }: Output, inherited: readonly Note[]): Accounting {
    const reasons = reasonsAmong([...inherited, ...result.notes]);
    const { n } = result.summary;
    const cases = counted && typeof n === "number";
    const analysed = cases ? n : read - rowsLeftOut(reasons);
    return { read, analysed, reasons, text: messages.rowsAccountedFor({ read, analysed: [analysed], cases }) };
  }
  if (!output.sections?.length) return { ...output, accounting: account(output, []) };

  const ofSections = new Set(
    output.sections.flatMap((section) => section.output.result.notes.map(({ message }) => message)),
  );
  const common = output.result.notes.filter(({ message }) => !ofSections.has(message));
  const sections = output.sections.map((section) => ({
    ...section,
    output: { ...section.output, accounting: account(section.output, common) },
  }));
  const comparable = sections.filter((section) => !counted || typeof section.output.result.summary.n === "number");
  const analysed = comparable.length ? comparable.map((section) => section.output.accounting.analysed) : [read];
  const text = messages.rowsAccountedFor({ read, analysed, cases: counted && comparable.length > 0 });
  const reasons = reasonsAmong(output.result.notes);
  return { ...output, sections, accounting: { read, analysed: Math.max(...analysed), reasons, text } };
}
