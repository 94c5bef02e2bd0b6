import type { Output } from "@chimap/plugin";
import { labelText, sum, type Label, type Result } from "@chimap/table";
import { formatWholeShare } from "@chimap/table/internal";
import { nonAnswerOf } from "@chimap/understand";
import { CLUSTER_COLORS, colorIndex, drawBars, recordsOf, sentences, shareOf, SMALL_BASE } from "@chimap/viz/internal";
import { recolored } from "../document/brand.js";
import type { Card } from "../document/document.js";
import type { DraftPart } from "../document/draft.js";
import { isUnticked, quoted } from "../findings/cite.js";
import type { Column, Evidence } from "../findings/evidence.js";
import { describesPeople } from "../findings/novelty.js";
import { inPlainWords } from "../findings/readable.js";
import {
  areTypes,
  excess,
  restateOneQuestion,
  segmentsOf,
  traitsOf,
  type Segment,
  type Trait,
} from "../findings/segments.js";
import { chapterWords } from "../phrases/document.js";
import type { Asked } from "../report/compose.js";
import { answerRows, type Line } from "./answer-rows.js";
import { joinedInLanguage, segmentName } from "./segment-names.js";
import { withPlainAxes } from "./telling-points.js";

const MOST_TRAITS = 5;
/** Over the other segments together. */
const LEAST_LEAD = 0.25;
/** A mere cut of fewer only tells their own charts again. */
const FEWEST_COLUMNS = 4;
/** Of the demographics, which did not make the segments. */
const MOST_DESCRIBING = 2;

/** A card for each segment, and the segments on the map. Nothing, where they are neither real nor wanted by the user. */
export function segmentParts(
  evidence: Evidence,
  output: Output,
  palette: readonly string[],
  isReal: boolean,
  { all, asShown }: Asked,
): DraftPart[] {
  const result = evidence.segments as Result;
  const translated = (whole: Result): Result => withNamesTranslated(whole, evidence);
  const segments = result.tables.rows
    ? segmentsOf(result)
    : asShown
      ? segmentsOf(translated(result))
      : withNames(evidence, segmentsOf(result));
  const { hasClusters, structure, k = segments.length } = result.summary;
  // Whoever names a segment has judged it worth showing.
  const areWanted = all || segments.some(({ ownName }) => ownName);
  if (result.tables.rows) return areWanted || areTypes(result) ? rowGroups(result, segments, output) : [];
  const columns = new Set(
    recordsOf(result, "profiles").flatMap(({ role, variable }) => (role === "active" ? [variable] : [])),
  );
  const isNamedCut =
    structure === "continuum" &&
    columns.size >= FEWEST_COLUMNS &&
    segments.every(({ name }) => name) &&
    !goByOneColumn(evidence, segments);
  const isUsefulCut = (hasClusters || isNamedCut) && segments.every((segment) => standsOut(evidence, segment));
  const areSound = isReal && (areTypes(result) || isUsefulCut) && !restateOneQuestion(evidence);
  if (!areWanted && !areSound) return [];
  const hidden = Number(k) - segments.length;
  const cards = segments.map((segment) => recolored(cardOf(evidence, segment), palette));
  const rows = segments.map(({ share }, i) => ({ label: cards[i].title, shares: [share], color: cards[i].color }));
  const caption = sentences(
    !areSound && chapterWords.weakSegments({ ofOne: areOfOneQuestion(evidence) }),
    chapterWords.segmentsBase({ cases: Math.round(sum(segments.map(({ size }) => size))) }),
    hidden > 0 && chapterWords.segmentsHidden({ count: hidden }),
  );
  const title = (areTypes(result) ? chapterWords.segmentCount : chapterWords.continuum)({ count: Number(k) });
  const figure = {
    name: "segment-sizes",
    ...drawBars(title, caption, { series: [{ name: chapterWords.segmentSizes(), color: palette[0] }], rows }),
  };
  const map = {
    type: "pending",
    output: output.revised(asShown ? translated : onlyNumbered),
    name: "clusters",
  } as const;
  return [
    { type: "figure", figure, id: "segments" },
    { type: "cards", cards },
    // A map of a mere cut is one cloud in several colours.
    ...(areTypes(result) || asShown ? [map] : []),
  ];
}

export function whyNoSegments(evidence: Evidence): string {
  const { segments: result } = evidence;
  if (result?.tables.rows) return chapterWords.noRowGroups();
  return areOfOneQuestion(evidence) ? chapterWords.onlyOneQuestion() : chapterWords.noSegments();
}

function areOfOneQuestion(evidence: Evidence): boolean {
  return evidence.segments?.summary.hasClusters === true && restateOneQuestion(evidence);
}

/** A part of a mere cut is worth a card only if it is large enough to quote, and some answer sets it well apart from the rest. */
function standsOut(evidence: Evidence, { cluster, size, share }: Segment): boolean {
  return size >= SMALL_BASE && marksOf(evidence, cluster).some((mark) => excess(mark) / (1 - share) >= LEAST_LEAD);
}

function marksOf(evidence: Evidence, cluster: number): Trait[] {
  return traitsOf(evidence, cluster)
    .filter(({ role }) => role === "active")
    .slice(0, MOST_TRAITS);
}

/** A cut whose parts go by the yes and the no of one question tells its chart again. */
function goByOneColumn(evidence: Evidence, segments: readonly Segment[]): boolean {
  const cited = segments.flatMap(({ cluster }) => segmentName(marksOf(evidence, cluster), evidence).variables);
  return new Set(cited).size === 1 && !segments.some(({ ownName }) => ownName);
}

/** One left nameless would look forgotten, and two of one name would look alike, so then all go by number. */
function withNames(evidence: Evidence, segments: readonly Segment[]): Segment[] {
  const names = segments.map(({ cluster, name, ownName }) =>
    ownName ? name : segmentName(marksOf(evidence, cluster), evidence).name,
  );
  const areNamed = !names.includes("") && new Set(names).size === names.length;
  return segments.map((segment, i) => ({ ...segment, name: areNamed || segment.ownName ? names[i] : "" }));
}

function withNamesTranslated(result: Result, evidence: Evidence): Result {
  const clusters = recordsOf(result, "clusters").map((segment) =>
    segment.ownName ? segment : { ...segment, name: joinedInLanguage(String(segment.name ?? ""), evidence) },
  );
  return { ...result, tables: { ...result.tables, clusters } };
}

/** On the map, names would lie over the dots. */
function onlyNumbered(result: Result): Result {
  const clusters = recordsOf(result, "clusters").map((segment) => ({ ...segment, name: "" }));
  return withPlainAxes({ ...result, tables: { ...result.tables, clusters } });
}

function cardOf(evidence: Evidence, { cluster, name, size, share }: Segment): Card {
  const numbered = chapterWords.segment({ number: cluster });
  const traits = traitsOf(evidence, cluster);
  const describing = traits.filter(({ variable, role }) => role !== "active" && describesPeople(variable, evidence));
  const marks = marksOf(evidence, cluster);
  const rows = traitRows(evidence, [...marks, ...describing.slice(0, MOST_DESCRIBING)]);
  const head = [chapterWords.question(), chapterWords.answer(), chapterWords.here(), chapterWords.overall()];
  return {
    title: name ? `${numbered} – ${name}` : numbered,
    subtitle: chapterWords.segmentSize({ share: formatWholeShare(share), cases: Math.round(size) }),
    color: CLUSTER_COLORS[colorIndex(cluster)],
    table: { type: "table", head, rows, textColumns: 2 },
  };
}

/** A smaller gap to the question's own chart comes from rounding, or from a few who dropped out. */
const NOTICED = 0.03;

/** Segments take a refusal for no answer, so a share may be well above the one in the question's own chart. */
function asideOf({ item }: Column, answers: readonly string[], overall: number): string | undefined {
  const charted = sum(answers.map((label) => shareOf(item, label)));
  const hasRefusals = item.answers.some(({ label }) => nonAnswerOf(label));
  return hasRefusals && overall - charted >= NOTICED ? chapterWords.withoutRefusals() : undefined;
}

/** A box that the segment seldom ticks shows how seldom. */
function traitRows({ columns, segments }: Evidence, traits: readonly Trait[]): string[][] {
  const lines: Line[] = [];
  const uncharted: string[][] = [];
  for (const { variable, label, answers, shareInGroup, shareOverall } of traits) {
    const column = columns.get(variable);
    const isLack = column !== undefined && isUnticked(column, label);
    const figures = [shareInGroup, shareOverall].map((share) => formatWholeShare(isLack ? 1 - share : share));
    if (column)
      lines.push({
        column,
        answers: column.item.tick === null ? answers : [column.item.tick],
        figures,
        aside: asideOf(column, answers, shareOverall),
      });
    else uncharted.push([segments?.labels?.[variable] ?? inPlainWords(variable), quoted(String(label)), ...figures]);
  }
  return [...answerRows(lines), ...uncharted];
}

/** The rows of a crosstab that have like profiles. */
function rowGroups(result: Result, groups: readonly Segment[], output: Output): DraftPart[] {
  const rows = recordsOf<{ label: Label; cluster: number }>(result, "rows");
  const items = groups.map(({ cluster }) => {
    const members = rows.filter((row) => row.cluster === cluster).map(({ label }) => labelText(label));
    return `${chapterWords.segment({ number: cluster })}: ${members.join(", ")}`;
  });
  return [
    {
      type: "text",
      text: areTypes(result) ? chapterWords.rowGroups({ count: groups.length }) : chapterWords.noRowGroups(),
    },
    { type: "list", items },
    { type: "pending", output, name: "clusters", id: "segments" },
  ];
}
