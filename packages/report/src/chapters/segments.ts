import type { Output } from "@chimap/plugin";
import { labelText, type Label, type Result } from "@chimap/table";
import { formatWholeShare } from "@chimap/table/internal";
import { CLUSTER_COLORS, colorIndex, recordsOf } from "@chimap/viz/internal";
import { recolored } from "../document/brand.js";
import type { Card } from "../document/document.js";
import type { DraftPart } from "../document/draft.js";
import type { Evidence } from "../findings/evidence.js";
import { traitsOf, traitText, type Segment } from "../findings/segments.js";
import { chapterWords } from "../phrases/document.js";

const MOST_TRAITS = 5;
/** Of the answers that did not make the segments, such as age. */
const MOST_DESCRIBING = 2;

/** A card for each segment, and the segments on the map. Segments that are not real are not shown. */
export function segmentParts(
  evidence: Evidence,
  output: Output,
  palette: readonly string[],
  isReal: boolean,
): DraftPart[] {
  const result = evidence.segments as Result;
  const segments = recordsOf<Segment>(result, "clusters");
  const { hasClusters, structure, k = segments.length } = result.summary;
  if (result.tables.rows) return hasClusters ? rowGroups(result, segments, output) : [];
  if (!isReal || !(hasClusters || structure === "continuum"))
    return [{ type: "text", text: chapterWords.noSegments() }];
  const hidden = Number(k) - segments.length;
  const cards = segments.map((segment) => recolored(cardOf(evidence, segment), palette));
  return [
    {
      type: "text",
      text: chapterWords.segmentsIntro({ count: Number(k), cases: Math.round(Number(result.summary.n)) }),
    },
    ...(hasClusters ? [] : [{ type: "text", text: chapterWords.continuum() } as const]),
    ...(hidden > 0 ? [{ type: "text", text: chapterWords.segmentsHidden({ count: hidden }) } as const] : []),
    { type: "cards", cards },
    { type: "pending", output, name: "clusters", id: "segments" },
  ];
}

function cardOf(evidence: Evidence, { cluster, name, size, share }: Segment): Card {
  const traits = traitsOf(evidence, cluster);
  const rows = [
    ...traits.filter(({ role }) => role === "active").slice(0, MOST_TRAITS),
    ...traits.filter(({ role }) => role !== "active").slice(0, MOST_DESCRIBING),
  ].map((trait) => [
    traitText(evidence, trait),
    formatWholeShare(trait.shareInGroup),
    formatWholeShare(trait.shareOverall),
  ]);
  return {
    title: name ? `${cluster}. ${name}` : chapterWords.segment({ number: cluster }),
    subtitle: chapterWords.segmentSize({ share: formatWholeShare(share), cases: Math.round(size) }),
    color: CLUSTER_COLORS[colorIndex(cluster)],
    table: { type: "table", head: [chapterWords.standsOut(), chapterWords.here(), chapterWords.overall()], rows },
  };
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
