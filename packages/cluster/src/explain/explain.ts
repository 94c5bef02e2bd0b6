import { adjustPValues, profileGroups, type ProfileRecord } from "@chimap/stats";
import { range, sum, type ColumnLabels, type Counts, type Note } from "@chimap/table";
import type { Verdict } from "../choose/verdict.js";
import { greatest } from "../data/numbers.js";
import { clusterRow, clusterSums } from "../data/settle.js";
import * as messages from "../messages/notes.js";
import type { ClusterProfile, ClusterTables, Privacy } from "../result.js";
import { LEAST_CASES } from "../tiny.js";
import { excess, nameClusters } from "./names.js";
import { topicsOf } from "./topics.js";

export interface Counted {
  active: readonly ColumnLabels[];
  supplementary: readonly ColumnLabels[];
  /** The clusters against the active variables' categories, and then the supplementary ones'. */
  counts: Counts;
  weighted: boolean;
  /** The source's short labels for variables. */
  labels?: object;
  /** The rows are those of a crosstab, not respondents, so even the smallest cluster is named. */
  aggregated?: boolean;
}

export type Explanation = Pick<ClusterTables, "clusters" | "modes" | "profiles">;

/** How to read the profiles. Clusters that are not real have a stronger note, which says not to report them at all. */
export function descriptiveNotes({ hasClusters }: Verdict, layout: "records" | "crosstab" = "records"): Note[] {
  return hasClusters === false ? [] : [messages.descriptiveVtests({ layout })];
}

/** Each cluster's size, name, commonest answers and profile. `modes` settles ties between commonest answers. */
export function explainClusters(counted: Counted, modes?: readonly Int32Array[]): Explanation {
  const { active, counts } = counted;
  const weights = clusterSums(counts, "weights");
  const cases = clusterSums(counts, "cases");
  const profiles = profilesOf(counted);
  const isTiny = (c: number): boolean => cases[c] < LEAST_CASES && !counted.aggregated;
  const privacy = (c: number): Privacy => (isTiny(c) ? { private: true } : {});
  const names = nameClusters(weights.length, profiles).map((name, c) =>
    isTiny(c) ? `too small to describe (${c + 1})` : name,
  );
  const offsets = counts.columnOffsets;
  return {
    clusters: names.map((name, c) => ({ cluster: c + 1, name, size: cases[c], share: weights[c] / sum(weights) })),
    modes: weights.flatMap((weight, c) => {
      const own = clusterRow(counts, c);
      return active.map(({ name, labels }, q) => {
        const j = modes?.[c][q] ?? greatest(own, offsets[q], offsets[q + 1]);
        return { cluster: c + 1, variable: name, label: labels[j - offsets[q]], share: own[j] / weight, ...privacy(c) };
      });
    }),
    profiles: profiles.map((profile) => ({ ...profile, ...privacy(profile.cluster - 1) })),
  };
}

function profilesOf({ active, supplementary, counts, weighted, labels }: Counted): ClusterProfile[] {
  const groups = range(counts.rowOffsets[1]).map((c) => String(c + 1));
  const describing = new Set(supplementary.map(({ name }) => name));
  const variables = [...active, ...supplementary];
  const records = profileGroups({ groups, variables, counts, weighted }, { missing: "category", adjust: "none" });
  const topics = topicsOf(variables, labels);
  const isTest = ({ variable }: ProfileRecord): boolean => describing.has(variable);
  const pValues = records.map((record) => (isTest(record) ? record.pValue : null));
  const adjusted = adjustPValues(pValues, "bh");
  return records.map((record, i) => ({
    cluster: Number(record.group),
    variable: record.variable,
    label: record.label,
    topic: topics.get(record.variable) ?? "",
    role: isTest(record) ? "supplementary" : "active",
    count: record.count,
    shareInGroup: record.shareInGroup,
    shareOverall: record.shareOverall,
    vtest: record.vtest,
    pValue: pValues[i],
    pAdjusted: adjusted[i],
  }));
}

/** Missing answers drive the clusters when they hold this share of the squared differences between them. */
const SKIPPING = 0.3;

/** Those who skip the same questions make sharp clusters, which are no segments. So their grade is never above weak. */
export function judgeSkipping(
  verdict: Verdict,
  { clusters, profiles }: Explanation,
): { verdict: Verdict; notes: Note[] } {
  const active = profiles.filter(({ role }) => role === "active");
  const spread = (some: readonly ClusterProfile[]): number =>
    sum(some.map((profile) => clusters[profile.cluster - 1].share * excess(profile) ** 2));
  if (!(spread(active.filter(({ label }) => label === null)) > SKIPPING * spread(active)))
    return { verdict, notes: [] };
  return {
    verdict: verdict.hasClusters
      ? { ...verdict, strength: "weak", reason: `${messages.SKIPPING} ${verdict.reason}` }
      : verdict,
    notes: [messages.clustersFromMissing()],
  };
}
