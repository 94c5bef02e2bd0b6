import type { Block } from "@chimap/plugin";
import { formatCount, formatShare, labelText, plural } from "@chimap/table";
import { shorten } from "@chimap/table/internal";
import { printedTables, titleOf, type PrintedTable } from "./layout.js";
import type { Share, ToplinesResult } from "./result.js";

/** What fits one screen. */
const [MOST_LINES, MOST_GROUPS] = [24, 6];

export function describeToplines(result: ToplinesResult): Block[] {
  const { summary, tables } = result;
  const effective =
    summary.weight === null
      ? ""
      : `, weighted to an effective size of ${formatCount(Math.round(summary.effectiveSize))}`;
  const head = ["", "Total", ...tables.groups.slice(0, MOST_GROUPS).map(({ group }) => shorten(labelText(group), 11))];
  const cellText = (cell?: Share): string =>
    typeof cell?.share === "number"
      ? `${{ higher: "▲ ", lower: "▼ ", "": "" }[cell.mark ?? ""]}${formatShare(cell.share, 0)}`
      : "";

  // A banner variable's own table has gaps, and is not what a reader came for.
  const hasGaps = ({ lines }: PrintedTable): number => Number(lines[0]?.cells.includes(undefined) ?? false);
  const printed = printedTables(result).sort((a, b) => hasGaps(a) - hasGaps(b));
  let room = MOST_LINES;
  const shown = printed.filter(({ lines }, i) => (room -= lines.length + 4) >= 0 || i === 0);
  const rest = [
    printed.length > shown.length && plural(printed.length - shown.length, "more table"),
    tables.groups.length > MOST_GROUPS && "more groups",
  ].filter(Boolean);
  return [
    {
      type: "text",
      text: `${plural(summary.questions, "question")} and ${plural(summary.n, "case")}${effective}. Percentages are of those who answered.`,
    },
    ...(tables.groups.length
      ? [
          {
            type: "text" as const,
            text: "▲ and ▼ mark a group that is clearly higher or lower than the others together.",
          },
        ]
      : []),
    ...shown.flatMap((table): Block[] => [
      { type: "heading", text: titleOf(table) },
      {
        type: "table",
        head,
        rows: [
          ...table.lines
            .slice(0, MOST_LINES)
            .map(({ text, cells }) => [text, ...cells.slice(0, head.length - 1).map(cellText)]),
          [
            "Base",
            ...(table.lines[0]?.cells ?? [])
              .slice(0, head.length - 1)
              .map((cell) => (cell ? formatCount(cell.base) : "")),
          ],
        ].filter((row) => row.length === head.length),
      },
    ]),
    ...(rest.length
      ? [{ type: "text" as const, text: `A workbook (--out toplines.xlsx) has these, and ${rest.join(" and ")}.` }]
      : []),
  ];
}
