import type { Chapter, ChapterPart } from "@chimap/plugin";
import { formatCount, formatShare, plural, sum } from "@chimap/table";
import { axesToRead, inertiaTable } from "../axes/describe.js";
import { methodWords } from "../phrases.js";
import { axisParts, mainContrast } from "./describe-axes.js";
import type { McaResult } from "./result.js";

/** Bounds on the mean correlation between the questions, once each is scored by the first axis. */
const MODERATE = 0.15;
const STRONG = 0.3;

const NO_PATTERN =
  "The answers follow no common pattern that is clearly stronger than chance, so the map should not be interpreted.";
const HOW_TO_READ =
  "Answers that the same people tend to give lie close together. The horizontal axis is the strongest contrast in the data.";
const SHARES = { "Raw share": "share", Benzécri: "benzecriShare", Greenacre: "greenacreShare" } as const;

/** Words any map of records. A method's `own` parts follow what the axes oppose. */
export function describeMca(result: McaResult, own: readonly ChapterPart[] = []): Chapter {
  const { summary, tables } = result;
  const adjusted = tables.dimensions.some(({ benzecriShare }) => benzecriShare !== null);
  const parts: ChapterPart[] = [{ type: "text", text: sizeOf(result) }];
  if (summary.suggestedDims) parts.push({ type: "text", text: HOW_TO_READ, detail: true });
  parts.push({ type: "chart", name: "map" }, ...axesToRead(summary).flatMap((dim) => axisParts(tables, dim)));
  if (result.model.numbers) parts.push({ type: "chart", name: "numbers" });
  parts.push(...own, ...angleParts(result));
  if (summary.dims)
    parts.push(
      { type: "chart", name: "scree" },
      inertiaTable(tables.dimensions.slice(0, summary.dims), adjusted ? SHARES : undefined),
    );
  parts.push({ type: "text", text: summary.suggestion });
  return {
    title: "The map of answers",
    findings: [summary.suggestedDims ? `${mainContrast(tables)} ${strengthOf(result)}` : NO_PATTERN],
    parts: [
      ...parts,
      ...["dimensions", "categories", "variables"].map((name): ChapterPart => ({ type: "data", name })),
    ],
    methods: [methodOf(result)],
  };
}

/** For a class: the whole sample's axis that is nearest to each of its first axes. */
function angleParts({ tables: { angles = [] } }: McaResult): ChapterPart[] {
  const nearest = [1, 2].flatMap((dim) =>
    angles
      .filter((angle) => angle.dim === dim)
      .sort((a, b) => a.degrees - b.degrees)
      .slice(0, 1),
  );
  if (!nearest.length) return [];
  const items = nearest.map(
    ({ dim, wholeDim, degrees }) =>
      `Axis ${dim} is nearest to the whole sample's axis ${wholeDim}, at ${degrees.toFixed(0)}° (0° is the same axis, and 90° an unrelated one).`,
  );
  return [
    { type: "heading", text: "Against the whole sample" },
    { type: "list", items },
    { type: "data", name: "angles" },
  ];
}

function count(items: readonly { role: string }[], role: string): number {
  return items.filter((item) => item.role === role).length;
}

function sizeOf({ summary, tables, model }: McaResult): string {
  const weighted = summary.effectiveSize < summary.n - 0.5;
  const effective = weighted ? ` (effective size ${formatCount(Math.round(summary.effectiveSize))})` : "";
  const numbers = model.numbers ? `, and ${plural(model.numbers.length, "number")}` : "";
  const passiveCount = count(tables.categories, "passive");
  const passive = passiveCount ? ` and ${formatCount(passiveCount)} passive` : "";
  const variables = plural(count(tables.variables, "active"), "active variable");
  const categories = plural(count(tables.categories, "active"), "category", "categories");
  return `${plural(summary.n, "row")}${effective}, ${variables}, ${categories}${passive}${numbers}.`;
}

function strengthOf({ tables }: McaResult): string {
  const active = tables.variables.filter(({ role }) => role === "active");
  const held = sum(active.map(({ eta2Dim1, corDim1 }) => eta2Dim1 ?? (corDim1 ?? 0) ** 2));
  const agreement = (held - 1) / (active.length - 1);
  let strength = "weak";
  if (agreement >= MODERATE) strength = agreement < STRONG ? "moderate" : "strong";
  return `The pattern is ${strength}: it accounts for ${formatShare(held / active.length, 0)} of the variation in the average question.`;
}

function methodOf({ summary, tables, model }: McaResult): string {
  const sentences = [methodWords[model.analysis]({ variables: count(tables.variables, "active") })];
  if (summary.method !== "indicator") sentences.push(methodWords[summary.method]());
  if (summary.imputationDims !== undefined) sentences.push(methodWords.imputed());
  if (summary.class !== undefined) sentences.push(methodWords.inClass());
  sentences.push(count(tables.categories, "passive") ? methodWords.passive() : methodWords.supplementary());
  return [...sentences, methodWords.noise()].join(" ");
}
