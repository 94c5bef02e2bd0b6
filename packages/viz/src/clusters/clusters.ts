import type { Result } from "@chimap/table";
import type { KeyEntry } from "../key.js";
import { clusterWords } from "../phrases/clusters.js";
import { recordsOf } from "../tables.js";
import { FAINT, PALETTE } from "../theme.js";

/** The palette, and darker colours for up to ten clusters. Any further ones are grey. */
export const CLUSTER_COLORS = [...PALETTE, "#5b2c91", "#7a5230", "#6b7a00", "#a3122f", FAINT];

export interface Cluster {
  number: number;
  name: string;
  /** Its number and name. */
  title: string;
  size: number;
  share: number;
  color: string;
}

export function colorIndex(cluster: number): number {
  return Math.min(cluster, CLUSTER_COLORS.length) - 1;
}

export function clustersOf(result: Result): Cluster[] {
  return recordsOf(result, "clusters").map(({ cluster, name, size, share }) => ({
    number: Number(cluster),
    name: String(name ?? ""),
    title: name ? `${String(cluster)}. ${String(name)}` : clusterWords.numbered({ number: Number(cluster) }),
    size: Number(size),
    share: Number(share),
    color: CLUSTER_COLORS[colorIndex(Number(cluster))],
  }));
}

export function clusterKey(clusters: readonly Cluster[]): KeyEntry[] {
  const key = clusters.filter(({ color }) => color !== FAINT).map(({ title, color }) => ({ name: title, color }));
  return key.length < clusters.length ? [...key, { name: clusterWords.others(), color: FAINT }] : key;
}

/** A chart travels without the result's notes, so its caption carries the warning. */
export function strengthWarning({ summary: { strength, structure } }: Result): string {
  if (structure === "continuum") return clusterWords.continuum();
  if (strength === "none") return clusterWords.arbitrary();
  return strength === "weak" ? clusterWords.weak() : "";
}
