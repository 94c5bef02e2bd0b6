import type { Block, Chapter } from "@chimap/plugin";
import { formatCount, formatShare, labelText, option, plural, quote, say } from "@chimap/table";
import { groupBy } from "@chimap/table/internal";
import { methodWords } from "../phrases.js";
import { adjustmentMethod, answerText, levelOf, levelText, signed } from "../wording.js";
import type { ProfileRecord } from "./groups.js";
import type { ProfileResult } from "./result.js";

const MOST_LINES = 16;

export function describeProfile({ summary: { n, by, adjust, alpha }, tables }: ProfileResult): Chapter {
  const opening = `${plural(n, "case")} in ${plural(tables.groups.length, "group")} of ${quote(by)}.`;
  const chapter: Chapter = {
    title: `What sets the groups of ${quote(by)} apart`,
    findings: [],
    parts: [
      { type: "chart", name: "residuals" },
      { type: "chart", name: "profiles" },
      { type: "data", name: "categories" },
    ],
    methods: [`${methodWords.groups({ level: levelOf(alpha) })} ${adjustmentMethod(adjust)}`],
  };
  if (tables.categories.every(({ pValue }) => pValue === null))
    return { ...chapter, findings: [`${opening} No category could be tested.`] };
  const found = tables.categories.filter(({ pAdjusted }) => pAdjusted !== null && pAdjusted < alpha);
  if (!found.length)
    return { ...chapter, findings: [`${opening} No category sets a group apart ${levelText(alpha, adjust)}.`] };

  const byGroup = groupBy(found, ({ group }) => group);
  const marked = tables.groups.filter(({ group }) => byGroup.has(group));
  const shown = marked.slice(0, MOST_LINES);
  const rows = shown.flatMap(({ group, count }) =>
    clearest(byGroup.get(group) ?? [], Math.min(6, Math.floor(MOST_LINES / shown.length))).map((record, k) => [
      k ? "" : `${labelText(group)} (${formatCount(count)})`,
      answerText(record.variable, record.label),
      (record.vtest as number) > 0 ? "more common" : "less common",
      formatShare(record.shareInGroup as number),
      formatShare(record.shareOverall as number),
      signed(record.vtest as number, 1),
    ]),
  );
  const plain = tables.groups.length - marked.length;
  const unshown = marked.length - shown.length;
  const blocks: Block[] = [
    { type: "text", text: `${opening} The clearest differences that hold ${levelText(alpha, adjust)}:` },
    { type: "table", head: ["Group (cases)", "Answer", "Is", "In group", "Overall", "v-test"], rows, textColumns: 3 },
  ];
  if (plain) blocks.push({ type: "text", text: `Nothing stands out in ${plural(plain, "other group")}.` });
  return {
    ...chapter,
    parts: [...blocks, ...chapter.parts],
    advice: unshown ? [say`Add ${option("out", "profile.csv")} for ${plural(unshown, "more group")}.`] : [],
  };
}

/** The largest v-tests. An answer that only mirrors the other of a two-way choice adds nothing. */
function clearest(records: readonly ProfileRecord[], most: number): ProfileRecord[] {
  const score = ({ vtest }: ProfileRecord): number => vtest as number;
  return [...groupBy(records, ({ variable }) => variable).values()]
    .flatMap((own) => (own.length === 2 && Math.abs(score(own[0]) + score(own[1])) < 1e-6 ? [own[0]] : own))
    .sort((a, b) => Math.abs(score(b)) - Math.abs(score(a)))
    .slice(0, most)
    .sort((a, b) => score(b) - score(a));
}
