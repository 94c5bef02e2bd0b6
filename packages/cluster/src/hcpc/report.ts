import type { Chapter, ChapterPart, ReportSection } from "@chimap/plugin";
import { formatShare, labelText, listOf, quote, sum } from "@chimap/table";
import { clusterList, supplementaryFindings } from "../explain/describe.js";
import type { HcpcResult } from "../result.js";

export const hcpcReport: ReportSection<HcpcResult> = {
  layouts: ["records", "crosstab"],
  order: 70,
  // A report says how strong its segments are, so even a single k is checked against chance.
  options: (given) =>
    /^\d+$/.test(String(given.k)) ? { ...given, k: `${String(given.k)}:${String(given.k)}` } : given,
  write,
};

const COVERED = ["descriptive-vtests", "no-clusters", "weak-clusters"];

function write({ summary, tables }: HcpcResult): Chapter {
  const { k, strength, reason, dims, consolidated } = summary;
  const { rows, clusters } = tables;
  const [title, noun] = rows ? ["Groups of rows", "groups"] : ["Segments", "segments"];
  const methods = [
    `The ${noun} come from Ward's clustering on ${dims} ${dims === 1 ? "axis" : "axes"} of the map${consolidated ? ", refined by k-means" : ""}. ` +
      `${tables.candidates?.length === 1 ? "They are judged" : "Their number is chosen"} by silhouette and by stability under resampling, against data with no clusters. The answers that made them differ between them by construction, so those differences describe and do not test.`,
  ];
  if (strength === "none") {
    const finding = `There are no real ${noun}: data with no structure splits just as well, so none are reported.`;
    return {
      title,
      findings: [finding],
      parts: [{ type: "text", text: finding }],
      covers: COVERED,
      methods,
    };
  }

  const membersOf = (cluster: number, most: number): string =>
    listOf(
      (rows ?? []).filter((row) => row.cluster === cluster).map(({ label }) => labelText(label)),
      most,
    );
  // In whole numbers, 79.5% and 20.5% would add up to 101%.
  const digits = sum(clusters.map(({ share }) => parseInt(formatShare(share, 0)))) === 100 ? 0 : 1;
  const named = clusters
    .slice(0, 5)
    .map(({ cluster, name, share }) =>
      rows ? membersOf(cluster, 4) : `${quote(name)} (${formatShare(share, digits)})`,
    );
  const kind =
    strength === "weak"
      ? `can be cut into ${k} ${noun}, but these overlap and are not distinct types`
      : `fall into ${k} ${strength === "strong" ? "clear" : "fairly clear"} ${noun}`;
  const opening = `The ${rows ? "rows" : "cases"} ${kind}`;
  const members: ChapterPart = {
    type: "list",
    items: clusters.map(({ cluster }) => `Group ${cluster}: ${membersOf(cluster, 30)}`),
  };
  return {
    title,
    findings: [`${opening}: ${named.join("; ")}${k > named.length ? "; and smaller ones" : ""}.`],
    parts: [
      { type: "text", text: `${opening}. ${reason ?? ""}` },
      rows ? members : clusterList(tables),
      { type: "chart", name: rows ? "dendrogram" : "clusters" },
      { type: "chart", name: "cluster-profiles" },
      ...supplementaryFindings(tables),
      { type: "data", name: "profiles" },
    ],
    covers: COVERED,
    methods,
  };
}
