import { listOf, option, plural, quote, quoteAll, say, type Decision, type Question } from "@chimap/table";
import { decision, declared, question, shown } from "@chimap/table/internal";

export function naIsALabel(params: { column: string }): Decision {
  return decision(
    "na-is-a-label",
    params,
    {
      text: `In ${quote(params.column)}, NA is kept as a label, because the other labels are codes like it.`,
      advice: say`Use ${option("na", "NA")} if it means missing.`,
    },
    shown("Most of the other labels are upper-case codes."),
  );
}

export function naIsMissing(params: { column: string; labels: string[] }): Decision {
  const verb = params.labels.length > 1 ? "are" : "is";
  return decision(
    "na-is-missing",
    params,
    {
      text: `In ${quote(params.column)}, ${listOf(params.labels)} ${verb} read as a missing answer.`,
      advice: say`Use ${option("na", "")} to keep it as a label.`,
    },
    declared("It is what R, pandas, spreadsheets or databases write for a missing value."),
  );
}

export function ambiguousLabelCase(params: { column: string; labels: string[] }): Question {
  const keep = option("labelCase", "keep");
  const merge = option("labelCase", "merge");
  return question(
    "ambiguous-label-case",
    params,
    {
      text: `In ${quote(params.column)}, the codes ${quoteAll(params.labels)} differ only in letter case, which may be their meaning.`,
      advice: say`Use ${keep} to tell them apart, or ${merge} to count them as one.`,
    },
    "They do not differ as typed words do.",
    [
      { label: "Tell them apart", options: [keep] },
      { label: "Count them as one", options: [merge] },
    ],
  );
}

/** `labels` is how many had several spellings. Each of the few `groups` to show starts with the spelling that was kept. */
export function labelsMerged(
  params: { column: string; labels: number; byCase: boolean; asked: boolean },
  groups: readonly string[][],
): Decision {
  const examples = groups.map(([kept, ...others]) => `${quoteAll(others, 3)} into ${quote(kept)}`);
  return decision(
    "labels-merged",
    params,
    {
      text: `In ${quote(params.column)}, spellings of ${plural(params.labels, "label")} were merged: ${examples.join("; ")}.`,
      advice: params.byCase ? say`Use ${option("labelCase", "keep")} if letter case matters.` : undefined,
    },
    params.asked
      ? declared("Letter case was declared not to matter.")
      : shown("They have the same letters, and differ only as typing does."),
  );
}

/** `found` says what the columns hold, and `seen` how that is known. */
export function columnsLeftOut(params: { columns: string[]; kind: string }, found: string, seen: string): Decision {
  const advice = params.kind === "number" ? say`Use ${option("bin")} to cut them into groups.` : undefined;
  const text = `Left out ${quoteAll(params.columns)} (${found}).`;
  return decision("column-left-out", params, { text, advice }, shown(seen));
}
