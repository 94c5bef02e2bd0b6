import { wait, type Source, type Steps } from "@chimap/plugin";
import { withRecodes } from "@chimap/source";
import { plural, quote, sum, type Note } from "@chimap/table";
import { isListColumn, isWriteIn, nonAnswerOf, WRITE_INS } from "@chimap/understand";

/** Forms put what people type under "Other" into the column of choices. A report must not repeat one person's words. */
export function* withoutWriteIns(source: Source, listsAreSplit: boolean): Steps<{ source: Source; notes: Note[] }> {
  const { cases } = yield* wait(source.totals());
  const changes = (yield* wait(source.variables(source.names))).flatMap((variable) => {
    const { kind, labels: all, counts, ordered } = variable;
    // Splitting a list of answers merges its write-ins by itself.
    if (kind !== "categorical" || ordered || (listsAreSplit && isListColumn(all, counts))) return [];
    const labels = all.filter(
      (label, i): label is string => label !== null && isWriteIn(label, counts[i], cases) && !nonAnswerOf(label),
    );
    return labels.length ? [{ variable, labels, into: WRITE_INS }] : [];
  });
  if (!changes.length) return { source, notes: [] };
  const answers = plural(sum(changes.map(({ labels }) => labels.length)), "answer");
  const message = `${answers} that only one person gave, in ${plural(changes.length, "column")}, became ${quote(WRITE_INS)}. Use --keep-write-ins to show them.`;
  return { source: yield* withRecodes(source, changes), notes: [{ code: "write-ins-merged", message }] };
}
