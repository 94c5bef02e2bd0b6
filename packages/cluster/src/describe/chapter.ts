import type { Chapter, ChapterPart } from "@chimap/plugin";
import { formatShare, labelText, listOf, option, quote, say, sum } from "@chimap/table";
import type { ClusterSummary, ClusterTables, HcpcTables } from "../result.js";
import { clusterList, distinguishingAnswers, supplementaryFindings } from "./tables.js";

type Tables = ClusterTables & Pick<HcpcTables, "rows">;

/** What one method adds to the words that all share. */
export interface MethodWords {
  /** How well the segments fit. */
  fit: string;
  method: string;
}

const COVERED = ["descriptive-vtests", "no-clusters", "weak-clusters"];
const MOST_NAMED = 5;

export function segmentsChapter(summary: ClusterSummary, tables: Tables, { fit, method }: MethodWords): Chapter {
  const { k, strength, reason } = summary;
  const noun = tables.rows ? "groups" : "segments";
  const chosen = tables.candidates?.length === 1 ? "They are judged" : "Their number is chosen";
  const judging = `${chosen} by silhouette and by stability under resampling, against data with no ${noun}.`;
  const frame = {
    title: tables.rows ? "Groups of rows" : "Segments",
    covers: COVERED,
    methods: [
      `${method} ${strength ? `${judging} ` : ""}The answers that made them differ between them by construction, so those differences describe and do not test.`,
    ],
    advice: strength
      ? []
      : [say`Any data can be cut up: use ${option("k", `${k}:${k}`)} to check these against chance.`],
  };
  if (strength === "none") {
    const finding = `There are no real ${noun}: data with no structure splits just as well, so none are reported.`;
    return { ...frame, findings: [finding], parts: [{ type: "text", text: reason ?? fit }] };
  }
  return {
    ...frame,
    findings: [`${opening(summary, tables)}: ${largestNamed(tables)}.`],
    parts: [
      { type: "text", text: [fit, reason ?? []].flat().join(" ") },
      tables.rows ? memberList(tables) : clusterList(tables, "Cases"),
      { type: "chart", name: tables.rows ? "dendrogram" : "clusters" },
      ...distinguishingAnswers(tables),
      { type: "chart", name: "cluster-profiles" },
      ...supplementaryFindings(tables),
      { type: "data", name: "profiles" },
    ],
  };
}

function opening({ k, strength }: ClusterSummary, { rows }: Tables): string {
  const subject = rows ? "The rows" : "The cases";
  const noun = rows ? "groups" : "segments";
  if (strength === "strong") return `${subject} fall into ${k} clear ${noun}`;
  if (strength === "moderate") return `${subject} fall into ${k} fairly clear ${noun}`;
  const cut = `${subject} can be cut into ${k} ${noun}`;
  return strength ? `${cut}, but these overlap and are not distinct types` : cut;
}

function largestNamed(tables: Tables): string {
  const { clusters, rows } = tables;
  // In whole numbers, 79.5% and 20.5% would add up to 101%.
  const digits = sum(clusters.map(({ share }) => parseInt(formatShare(share, 0)))) === 100 ? 0 : 1;
  const named = clusters
    .slice(0, MOST_NAMED)
    .map(({ cluster, name, share }) =>
      rows ? membersOf(tables, cluster, 4) : `${quote(name)} (${formatShare(share, digits)})`,
    );
  return [...named, ...(clusters.length > MOST_NAMED ? ["and smaller ones"] : [])].join("; ");
}

function memberList(tables: Tables): ChapterPart {
  const items = tables.clusters.map(({ cluster }) => `Group ${cluster}: ${membersOf(tables, cluster, 30)}`);
  return { type: "list", items };
}

function membersOf({ rows = [] }: Tables, cluster: number, most: number): string {
  const labels = rows.filter((row) => row.cluster === cluster).map(({ label }) => labelText(label));
  return listOf(labels, most);
}
