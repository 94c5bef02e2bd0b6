import { formatShare, type Cell, type FlatRecord } from "@chimap/table";
import { groupBy } from "@chimap/table/internal";
import type { PlainChart } from "../charts/chart.js";
import { keyLayers } from "../key.js";
import { clusterWords, treeWords } from "../phrases/clusters.js";
import { mapWords } from "../phrases/map.js";
import { layOutRows, ROW, rowAxis, type RowLayout } from "../rows.js";
import { drawing, literal, rounded, sentences, textLayer, tip, widthOption } from "../spec.js";
import { recordsOf } from "../tables.js";
import { MUTED, THEME } from "../theme.js";
import { CLUSTER_COLORS, clusterKey, clustersOf, colorIndex, strengthWarning } from "./clusters.js";

export const dendrogramChart: PlainChart<typeof widthOption> = {
  name: "dendrogram",
  description: "It shows the top of the tree that the clusters were cut from.",
  options: widthOption,
  fits: (result) => recordsOf(result, "tree").some(({ height }) => Number(height) > 0),
  draw(result, { width }) {
    const nodes = recordsOf(result, "tree");
    const children = groupBy(nodes, ({ parent }) => parent);
    const tips = nodes.filter(({ node }) => !children.has(node));
    const named = tips.some(({ label }) => label !== null);
    const layout = named ? layOutRows(tips.map(nameOf), width) : layOutTips(tips, width);

    // A branch comes before its own, so going backwards places them first.
    const ys = new Map<Cell, number>(tips.map(({ node }, i) => [node, layout.ys[i]]));
    const segments = nodes.toReversed().flatMap((branch) => {
      const own = children.get(branch.node) ?? [];
      if (!own.length) return [];
      const ends = own.map(({ node }) => ys.get(node) as number);
      ys.set(branch.node, (ends[0] + ends[ends.length - 1]) / 2);
      const x = rounded(Number(branch.height));
      return [
        { x, x2: x, y: ends[0], y2: ends[ends.length - 1], ...lookOf(branch) },
        ...own.map((child, i) => ({ x, x2: rounded(Number(child.height)), y: ends[i], y2: ends[i], ...lookOf(child) })),
      ];
    });
    const heights = (above: boolean): number[] =>
      nodes.filter(({ cluster }) => (cluster === null) === above).map(({ height }) => Number(height));
    const cut = (Math.min(...heights(true)) + Math.max(...heights(false))) / 2;
    const x = rowAxis(layout, "x", treeWords.axis(), [0, rounded(1.03 * Number(nodes[0].height))]);
    const layer = [
      {
        data: { values: segments },
        mark: { type: "rule", strokeWidth: 1.5, strokeCap: "square" },
        encoding: { x, x2: { field: "x2" }, y: ROW, y2: { field: "y2" }, color: literal("color"), ...tip() },
      },
      {
        data: { values: [{ x: rounded(cut) }] },
        mark: { type: "rule", color: MUTED, strokeDash: [4, 4], aria: false },
        encoding: { x },
      },
      ...layout.layers,
      ...keyLayers(clusterKey(clustersOf(result)), layout.width),
    ];
    const caption = [
      strengthWarning(result),
      treeWords.caption(),
      tips.some(({ label }) => label === null) && treeWords.top(),
      result.summary.consolidated === true && treeWords.consolidated(),
    ];
    const body = { width: layout.width, height: layout.height, layer };
    return drawing(treeWords.title(), sentences(...caption), body, width);
  },
};

function nameOf({ label, share }: FlatRecord): { label: string } {
  return { label: label === null ? treeWords.unnamed({ share: formatShare(Number(share)) }) : String(label) };
}

function lookOf({ cluster, share }: FlatRecord): { color: string; tip: string } {
  const place = cluster === null ? treeWords.above() : clusterWords.numbered({ number: Number(cluster) });
  return {
    color: cluster === null ? MUTED : CLUSTER_COLORS[colorIndex(Number(cluster))],
    tip: `${place}\n${mapWords.size({ share: formatShare(Number(share)) })}`,
  };
}

/** Unnamed tips lie close, with each cluster's number beside its own. */
function layOutTips(tips: readonly FlatRecord[], chartWidth: number): RowLayout {
  const step = 11;
  const gutter = 28;
  const ys = tips.map((_, i) => (i + 0.5) * step);
  const numbers = [...groupBy(tips.keys(), (i) => tips[i].cluster)].map(([cluster, own]) => ({
    x: -8,
    y: (ys[own[0]] + ys[own[own.length - 1]]) / 2,
    text: String(cluster),
  }));
  const layers = [textLayer(numbers, { align: "right", fontWeight: "bold" })];
  return { width: chartWidth - 2 * THEME.padding - 10 - gutter, height: tips.length * step + 4, gutter, ys, layers };
}
