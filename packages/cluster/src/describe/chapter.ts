import type { Chapter, ChapterPart } from "@chimap/plugin";
import { formatShare, labelText, listOf, option, say, sum, type Text } from "@chimap/table";
import { methodWords } from "../phrases.js";
import type { ClusterTables, HcpcTables, SegmentSummary } from "../result.js";
import { clusterList, distinguishingAnswers, supplementaryFindings } from "./tables.js";

type Tables = ClusterTables<object> & Pick<HcpcTables, "rows">;

/** What one method adds to the words that all share. */
interface MethodWords {
  /** How well the segments fit. */
  fit: string;
  method: string;
  parts?: ChapterPart[];
}

const COVERED = ["descriptive-vtests", "no-clusters", "weak-clusters", "continuum"];

export function segmentsChapter(
  summary: SegmentSummary,
  tables: Tables,
  { fit, method, parts = [] }: MethodWords,
): Chapter {
  const { strength, reason } = summary;
  const tested = tables.rows ? methodWords.testedRows() : methodWords.tested();
  return {
    title: tables.rows ? "Groups of rows" : "Segments",
    findings: [finding(summary, tables)],
    parts: [
      tables.rows ? memberList(tables) : clusterList(tables),
      { type: "chart", name: tables.rows ? "dendrogram" : "clusters" },
      ...distinguishingAnswers(tables),
      { type: "chart", name: "cluster-profiles" },
      ...supplementaryFindings(tables),
      { type: "text", text: reason ? `${reason} ${fit}` : fit },
      ...parts,
      { type: "chart", name: "cluster-counts" },
      { type: "data", name: "profiles" },
    ],
    covers: COVERED,
    methods: [method, ...(strength ? [tested] : []), methodWords.descriptive()],
    advice: adviceOf(summary, tables),
  };
}

function finding({ k, strength, structure }: SegmentSummary, tables: Tables): string {
  const subject = tables.rows ? "The rows" : "The cases";
  const noun = tables.rows ? "groups" : "segments";
  const sized = `${k} ${noun}, of ${sharesOf(tables)}`;
  if (structure === "unrelated") return `There are no real ${noun}: the ${k} groups shown are arbitrary.`;
  if (structure === "continuum")
    return `${subject} differ by degree, with no distinct types. As a convenience, they are cut into ${sized}.`;
  if (strength === "strong") return `${subject} fall into ${k} clear ${noun}, of ${sharesOf(tables)}.`;
  if (strength === "moderate") return `${subject} fall into ${k} fairly clear ${noun}, of ${sharesOf(tables)}.`;
  const cut = `${subject} can be cut into ${sized}`;
  return strength ? `${cut}, but these overlap and are not distinct types.` : `${cut}.`;
}

function sharesOf({ clusters }: Tables): string {
  // In whole numbers, 79.5% and 20.5% would add up to 101%.
  const digits = sum(clusters.map(({ share }) => parseInt(formatShare(share, 0)))) === 100 ? 0 : 1;
  return listOf(
    clusters.map(({ share }) => formatShare(share, digits)),
    10,
  );
}

function adviceOf({ k, strength }: SegmentSummary, { rows, separation = [] }: Tables): Text[] {
  if (rows && !strength) return [say`Use ${option("k", `${k}:${k}`)} to check these groups against chance.`];
  const types = separation.findLast(({ apart }) => apart)?.k;
  return types === undefined || types === k ? [] : [say`Use ${option("k", types)} for the types that stand apart.`];
}

function memberList({ clusters, rows = [] }: Tables): ChapterPart {
  const items = clusters.map(({ cluster, name, ownName }) => {
    const members = rows.filter((row) => row.cluster === cluster).map(({ label }) => labelText(label));
    const title = ownName ? name : `Group ${cluster}`;
    return `${title}: ${listOf(members, 30)}`;
  });
  return { type: "list", items };
}
