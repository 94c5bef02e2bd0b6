import type { Output } from "@chimap/plugin";
import { labelText, sum, type Label, type Result } from "@chimap/table";
import { formatWholeShare, groupBy } from "@chimap/table/internal";
import { CLUSTER_COLORS, colorIndex, drawBars, recordsOf, sentences } from "@chimap/viz/internal";
import { recolored } from "../document/brand.js";
import type { Card } from "../document/document.js";
import type { DraftPart } from "../document/draft.js";
import { answerInChart, wordingOf } from "../findings/cite.js";
import type { Column, Evidence } from "../findings/evidence.js";
import { areTypes, segmentsOf, traitsOf, traitText, type Segment, type Trait } from "../findings/segments.js";
import { chapterWords } from "../phrases/document.js";
import { withPlainAxes } from "./telling-points.js";

const MOST_TRAITS = 5;
/** Of the demographics, which did not make the segments. */
const MOST_DESCRIBING = 2;

/** A card for each segment, and the segments on the map. Segments that are not real are not shown. */
export function segmentParts(
  evidence: Evidence,
  output: Output,
  palette: readonly string[],
  isReal: boolean,
): DraftPart[] {
  const result = evidence.segments as Result;
  const segments = segmentsOf(result);
  const { hasClusters, structure, k = segments.length } = result.summary;
  if (result.tables.rows) return areTypes(result) ? rowGroups(result, segments, output) : [];
  if (!isReal || !(hasClusters || structure === "continuum"))
    return [{ type: "text", text: chapterWords.noSegments() }];
  const hidden = Number(k) - segments.length;
  const cards = segments.map((segment) => recolored(cardOf(evidence, segment), palette));
  const rows = segments.map(({ share }, i) => ({ label: cards[i].title, shares: [share], color: cards[i].color }));
  const caption = sentences(
    chapterWords.segmentsBase({ cases: Math.round(sum(segments.map(({ size }) => size))) }),
    hidden > 0 && chapterWords.segmentsHidden({ count: hidden }),
  );
  const title = chapterWords.segmentSizes();
  const figure = {
    name: "segment-sizes",
    ...drawBars(title, caption, { series: [{ name: title, color: palette[0] }], rows }),
  };
  const headline = (areTypes(result) ? chapterWords.segmentCount : chapterWords.continuum)({ count: Number(k) });
  return [
    { type: "figure", figure, id: "segments", headline },
    { type: "cards", cards },
    { type: "pending", output: output.revised(withPlainAxes), name: "clusters" },
  ];
}

function cardOf(evidence: Evidence, { cluster, name, size, share }: Segment): Card {
  const numbered = chapterWords.segment({ number: cluster });
  const traits = traitsOf(evidence, cluster);
  const active = traits.filter(({ role }) => role === "active").slice(0, MOST_TRAITS);
  const describing = traits.filter(
    ({ variable, role }) => role !== "active" && evidence.columns.get(variable)?.question.demographic,
  );
  const rows = traitRows(evidence, [...active, ...describing.slice(0, MOST_DESCRIBING)]);
  return {
    title: name ? `${numbered} – ${name}` : numbered,
    subtitle: chapterWords.segmentSize({ share: formatWholeShare(share), cases: Math.round(size) }),
    color: CLUSTER_COLORS[colorIndex(cluster)],
    table: { type: "table", head: [chapterWords.standsOut(), chapterWords.here(), chapterWords.overall()], rows },
  };
}

/** A question is written once, as a heading over its answers. */
function traitRows(evidence: Evidence, traits: readonly Trait[]): string[][] {
  const columnOf = ({ variable }: Trait): Column | undefined => evidence.columns.get(variable);
  const shares = (trait: Trait): string[] => [trait.shareInGroup, trait.shareOverall].map(formatWholeShare);
  return [...groupBy(traits, (trait) => columnOf(trait)?.question)].flatMap(([question, own]) => {
    if (!question || own.length === 1) return own.map((trait) => [traitText(evidence, trait), ...shares(trait)]);
    const answers = own.map((trait) => [
      `– ${answerInChart(columnOf(trait) as Column, [String(trait.label)])}`,
      ...shares(trait),
    ]);
    return [[wordingOf(question), "", ""], ...answers];
  });
}

/** The rows of a crosstab that have like profiles. */
function rowGroups(result: Result, groups: readonly Segment[], output: Output): DraftPart[] {
  const rows = recordsOf<{ label: Label; cluster: number }>(result, "rows");
  const items = groups.map(({ cluster }) => {
    const members = rows.filter((row) => row.cluster === cluster).map(({ label }) => labelText(label));
    return `${chapterWords.segment({ number: cluster })}: ${members.join(", ")}`;
  });
  return [
    { type: "text", text: chapterWords.rowGroups({ count: groups.length }) },
    { type: "list", items },
    { type: "pending", output, name: "clusters", id: "segments" },
  ];
}
