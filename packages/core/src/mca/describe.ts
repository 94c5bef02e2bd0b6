import type { Block } from "@chimap/plugin";
import { formatCount, formatShare, plural, range } from "@chimap/table";
import { shorten } from "@chimap/table/internal";
import { categoryText, sideBlocks } from "../axes/sides.js";
import type { McaResult, McaSummary, McaTables } from "./result.js";

export function describeMca({ summary, tables }: McaResult): Block[] {
  const count = (items: { role: string }[], role: string): number => items.filter((item) => item.role === role).length;
  const passive = count(tables.categories, "passive");
  const effective =
    summary.effectiveSize < summary.n - 0.5
      ? ` (effective size ${formatCount(Math.round(summary.effectiveSize))})`
      : "";
  const opening: Block = {
    type: "text",
    text:
      `${plural(summary.n, "row")}${effective}, ${plural(count(tables.variables, "active"), "active variable")}, ` +
      `${plural(count(tables.categories, "active"), "category", "categories")}${passive ? ` and ${formatCount(passive)} passive` : ""}.`,
  };
  if (!summary.dims) return [opening, { type: "text", text: summary.suggestion }];

  const share = (value: number | null): string => (value === null ? "–" : formatShare(value));
  return [
    opening,
    {
      type: "table",
      head: ["Axis", "Inertia", "Raw share", "Benzécri", "Greenacre"],
      rows: tables.dimensions
        .slice(0, Math.min(summary.dims, 5))
        .map((axis) => [
          String(axis.dim),
          axis.eigenvalue.toFixed(4),
          share(axis.share),
          share(axis.benzecriShare),
          share(axis.greenacreShare),
        ]),
    },
    { type: "text", text: summary.suggestion },
    ...describeMcaAxes(summary, tables, 2),
  ];
}

/** What each of the first axes opposes, and what goes with it among the supplementary variables. */
export function describeMcaAxes(
  summary: Pick<McaSummary, "dims">,
  tables: Pick<McaTables, "axes" | "categories" | "variables">,
  most: number,
): Block[] {
  return range(Math.min(summary.dims, most)).flatMap((k): Block[] => {
    const dim = k + 1;
    const linked = supplementaryLinks(tables, dim);
    return [
      { type: "heading", text: `Axis ${dim} opposes` },
      ...sideBlocks(tables.axes, dim, (side) =>
        firstFew(side.map(({ variable, label }) => categoryText(variable, label))),
      ),
      ...(linked.length ? [{ type: "text" as const, text: `Supplementary: ${firstFew(linked)}` }] : []),
    ];
  });
}

/** Up to four, or as few as two where they are long. */
function firstFew(texts: readonly string[]): string {
  return texts
    .slice(0, 4)
    .filter((_, i) => i < 2 || texts.slice(0, i + 1).join("; ").length < 170)
    .join("; ");
}

/** Only links that are both clear of chance and large enough to matter. */
export function supplementaryLinks(
  { categories, variables }: Pick<McaTables, "categories" | "variables">,
  dim: number,
): string[] {
  const side = (value: number): string => (value < 0 ? "−" : "+");
  const fromCategories = categories
    .filter(
      (category) =>
        category.role === "supplementary" &&
        category.label !== null &&
        Math.abs(category[`vtestDim${dim}`] ?? 0) > 3 &&
        Math.abs(category[`dim${dim}`]) >= 0.25,
    )
    .map((category) => ({
      strength: Math.sqrt(category[`cos2Dim${dim}`] ?? 0),
      text: `${categoryText(category.variable, category.label)} (${side(category[`dim${dim}`])})`,
    }));
  const fromNumbers = variables.flatMap((variable) => {
    const r = variable[`corDim${dim}`] ?? 0;
    return Math.abs(r) >= 0.2
      ? [{ strength: Math.abs(r), text: `${shorten(variable.variable, 40)} (r = ${side(r)}${Math.abs(r).toFixed(2)})` }]
      : [];
  });
  return [...fromCategories, ...fromNumbers]
    .sort((a, b) => b.strength - a.strength)
    .slice(0, 3)
    .map(({ text }) => text);
}
