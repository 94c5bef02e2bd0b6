import type { Chapter, ReportSection } from "@chimap/plugin";
import { formatCount, listOf, plural, quote } from "@chimap/table";
import { groupBy, shortenName } from "@chimap/table/internal";
import { describeQuality } from "./describe.js";
import type { InspectResult } from "./inspect.js";

export const sampleReport: ReportSection<InspectResult> = { layouts: ["records"], order: 10, write };

const USES: Record<string, string> = {
  active: "Shapes the map and the segments",
  supplementary: "Describes them only",
  weight: "Weights the rows",
  count: "Counts the cases",
};

function write({ summary, tables }: InspectResult): Chapter {
  const { n, completes, dropOuts, weight, effectiveSize } = summary;
  const kept = dropOuts
    ? `, of whom ${formatCount(completes)} answered enough to be on the map and in the segments`
    : "";
  const weighted =
    weight === null
      ? ""
      : ` Figures are weighted, which makes them as precise as ${formatCount(Math.round(effectiveSize))} unweighted cases.`;
  // "routed: 46% did not answer" and "routed: 54% ..." are one reason.
  const groups = groupBy(tables.columns, ({ use, reason }) => `${use}\0${reason.replace(/:.*| ".*/, "")}`);
  const rank = (key: string): number => [...Object.keys(USES), "id", "left out"].indexOf(key.split("\0")[0]);
  return {
    title: "The sample",
    findings: [`The data has ${plural(n, "case")}${kept}.${weighted}`],
    parts: [
      {
        type: "text",
        text: [
          `The file has ${plural(summary.rows, "row")} and ${plural(summary.columns, "column")}.`,
          ...describeQuality(summary),
        ].join(" "),
      },
      {
        type: "table",
        head: ["Use", "Why", "Which", "Columns"],
        textColumns: 3,
        rows: [...groups]
          .sort(([a], [b]) => rank(a) - rank(b))
          .map(([key, columns]) => {
            const [use, reason] = key.split("\0");
            // A question's own commas would run into those of the list.
            const names = [...new Set(columns.map(({ label, question }) => question ?? label))].map((name) =>
              name.includes(" ") ? quote(shortenName(name)) : name,
            );
            return [USES[use] ?? "Left out", reason, listOf(names, 8), formatCount(columns.length)];
          }),
      },
    ],
    covers: [
      "column-left-out",
      "numbers-supplementary",
      "demographics",
      "routed-questions",
      "wide-columns",
      "near-duplicates",
    ],
    methods:
      summary.weight === null
        ? []
        : [
            "The effective size is Kish's. Tests allow for the weights, but not for any clusters or strata in the design.",
          ],
  };
}
