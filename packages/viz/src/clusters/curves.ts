import { formatCount, type FlatRecord } from "@chimap/table";
import type { PlainChart } from "../charts/chart.js";
import { keyLayers } from "../key.js";
import { AXIS_ROOM } from "../map/frame.js";
import { curveWords } from "../phrases/clusters.js";
import { drawing, formatNumber, rounded, sentences, tip, widthOption, type Spec } from "../spec.js";
import { recordsOf } from "../tables.js";
import { FAINT, PALETTE } from "../theme.js";
import { strengthWarning } from "./clusters.js";

interface Panel {
  title(): string;
  own(candidate: FlatRecord): number;
  /** The same for data with no clusters. */
  chance?(candidate: FlatRecord): number;
  scale: Spec;
}

/** A result gets the panels for which it has figures. */
const PANELS: readonly Panel[] = [
  {
    title: curveWords.valley,
    own: ({ valley }) => Number(valley),
    chance: ({ nullValley }) => Number(nullValley),
    scale: { zero: true },
  },
  { title: curveWords.bic, own: ({ bic }) => Number(bic), scale: { zero: false } },
  { title: curveWords.entropy, own: ({ entropy }) => Number(entropy), scale: { zero: true, domainMax: 1 } },
  {
    title: curveWords.cost,
    own: ({ cost }) => Number(cost),
    chance: ({ cost, explained, nullExplained }) =>
      (Number(cost) * (1 - Number(nullExplained))) / (1 - Number(explained)),
    scale: { zero: false },
  },
  {
    title: curveWords.silhouette,
    own: ({ silhouette }) => Number(silhouette),
    chance: ({ nullSilhouette }) => Number(nullSilhouette),
    scale: { zero: true },
  },
  { title: curveWords.stability, own: ({ stability }) => Number(stability), scale: { zero: true, domainMax: 1 } },
];

export const clusterCountsChart: PlainChart<typeof widthOption> = {
  name: "cluster-counts",
  description: "It compares numbers of segments by how they stand apart, and by fit and stability.",
  options: widthOption,
  fits: (result) => recordsOf(result, "candidates").length > 1,
  draw(result, { width }) {
    const separation = recordsOf(result, "separation");
    const candidates = recordsOf(result, "candidates").map((candidate) => ({
      ...separation.find(({ k }) => k === candidate.k),
      ...candidate,
    }));
    const panels = PANELS.filter((panel) => candidates.some((candidate) => Number.isFinite(panel.own(candidate))));
    const plotWidth = Math.min(width - AXIS_ROOM - 20, 200 + 50 * candidates.length);
    const key = [
      { name: curveWords.data(), color: PALETTE[0] },
      { name: curveWords.chosen(), color: PALETTE[1] },
      { name: curveWords.chance(), color: FAINT },
    ];
    const vconcat = panels.map((panel, i) => ({
      width: plotWidth,
      height: 110,
      layer: [...panelLayers(panel, candidates, i === panels.length - 1), ...(i ? [] : keyLayers(key, plotWidth))],
    }));
    const caption = sentences(
      strengthWarning(result),
      panels.includes(PANELS[0]) ? curveWords.valleyCaption() : "",
      "bic" in candidates[0] ? curveWords.classCaption() : curveWords.caption(),
    );
    return drawing(curveWords.title(), caption, { vconcat, spacing: 14 }, width);
  },
};

function panelLayers({ title, own, chance, scale }: Panel, candidates: readonly FlatRecord[], last: boolean): Spec[] {
  const text = (value: number): string => (value >= 100 ? formatCount(Math.round(value)) : formatNumber(value, 3));
  const measured = candidates.filter((candidate) => Number.isFinite(own(candidate)));
  const values = measured.map((candidate) => {
    const value = own(candidate);
    const baseline = chance?.(candidate) ?? NaN;
    const known = Number.isFinite(baseline);
    const lines = [curveWords.count({ count: Number(candidate.k) }), `${title()}: ${text(value)}`];
    return {
      k: candidate.k,
      value: rounded(value),
      baseline: known ? rounded(baseline) : null,
      chosen: candidate.chosen === true,
      tip: [...lines, ...(known ? [`${curveWords.chance()}: ${text(baseline)}`] : [])].join("\n"),
    };
  });
  const x = {
    field: "k",
    type: "ordinal",
    scale: { domain: candidates.map(({ k }) => k) },
    axis: {
      title: last ? curveWords.axis() : null,
      labelAngle: 0,
      ticks: false,
      labelPadding: 6,
      labelOverlap: true,
    },
  };
  const axis = { title: title(), tickCount: 4, domain: false, ticks: false, labelPadding: 5, minExtent: 44 };
  const layer = (shown: object[], field: string, mark: Spec, more: Spec = {}): Spec => ({
    data: { values: shown },
    mark,
    encoding: { x, y: { field, type: "quantitative", scale, axis }, ...more },
  });
  const baselines = values.filter(({ baseline }) => baseline !== null);
  const dot = { type: "circle", opacity: 1 };
  return [
    ...(baselines.length
      ? [layer(baselines, "baseline", { type: "line", color: FAINT, strokeDash: [4, 3], aria: false })]
      : []),
    layer(values, "value", { type: "line", color: PALETTE[0], strokeWidth: 1.5, aria: false }),
    layer(values, "value", { ...dot, color: PALETTE[0], size: 36 }, tip()),
    layer(
      values.filter(({ chosen }) => chosen),
      "value",
      { ...dot, color: PALETTE[1], size: 110 },
      tip(),
    ),
  ];
}
