import { formatShare, range, rowCountOf, sum } from "@chimap/table";
import { axisValue, shareKind } from "../axes.js";
import { keyLayers } from "../key.js";
import { AXIS_ROOM } from "../map/frame.js";
import { screeWords } from "../phrases/charts.js";
import { axisWords } from "../phrases/map.js";
import { drawing, NARROW, rounded, sentences, tip, widthOption } from "../spec.js";
import { INK, MUTED, PALETTE } from "../theme.js";
import type { PlainChart } from "./chart.js";

export const screeChart: PlainChart<typeof widthOption> = {
  name: "scree",
  description: "It shows each axis's share of the inertia, and the running total.",
  options: widthOption,
  fits: (result) => Boolean(axisValue(result, 1, "share")),
  draw(result, { width }) {
    const { field, of } = shareKind(result);
    const adjusted = field !== "share";
    const all = range(rowCountOf(result.tables.dimensions ?? [])).map((k) => axisValue(result, k + 1, field) ?? 0);
    const positive = all.filter((share) => share > 0);
    const shares = positive.slice(0, width < NARROW ? 7 : 15);
    const values = shares.map((share, k) => {
      const total = sum(shares.slice(0, k + 1));
      const raw = adjusted ? [screeWords.raw({ share: formatShare(axisValue(result, k + 1, "share") ?? 0) })] : [];
      return {
        axis: k + 1,
        share: rounded(share),
        total: rounded(total),
        shareText: formatShare(share),
        totalText: k ? formatShare(total, total > 0.995 && total < 0.9995 ? 1 : 0) : "",
        tip: [
          axisWords.bare({ axis: k + 1 }),
          screeWords.tip({ share: formatShare(share), total: formatShare(total) }),
          ...raw,
        ].join("\n"),
      };
    });

    const plotWidth = Math.min(width - AXIS_ROOM, 120 + 80 * values.length);
    const height = 230;
    const top = Math.min(1, Math.ceil(10 * values[values.length - 1].total) / 10);
    const x = {
      field: "axis",
      type: "ordinal",
      title: screeWords.axis(),
      axis: { labelAngle: 0, ticks: false, labelPadding: 6 },
      scale: { paddingInner: 0.3, paddingOuter: 0.2 },
    };
    const y = (name: string): object => ({
      field: name,
      type: "quantitative",
      scale: { domain: [0, top * 1.08], nice: false },
      axis: {
        title: screeWords.shareOf({ of }),
        format: ".0%",
        tickCount: 5,
        domain: false,
        ticks: false,
        labelPadding: 5,
      },
    });
    // Where the running total is barely above a bar, the bar's own figure has no room.
    const roomy = values.filter(({ axis, share, total }) => axis === 1 || ((total - share) / top) * height > 22);
    const text = { type: "text", baseline: "bottom", fontSize: 10, aria: false };
    const layer = [
      { mark: { type: "bar", color: PALETTE[0] }, encoding: { x, y: y("share"), ...tip() } },
      { mark: { type: "line", color: PALETTE[1], strokeWidth: 1.5, aria: false }, encoding: { x, y: y("total") } },
      {
        mark: { type: "circle", color: PALETTE[1], size: 36, opacity: 1, aria: false },
        encoding: { x, y: y("total") },
      },
      {
        data: { values: roomy },
        mark: {
          ...text,
          color: INK,
          dy: { expr: "datum.axis === 1 ? -7 : -3" },
          dx: { expr: "datum.axis === 1 ? -12 : 0" },
        },
        encoding: { x, y: y("share"), text: { field: "shareText" } },
      },
      { mark: { ...text, color: MUTED, dy: -6, dx: -3 }, encoding: { x, y: y("total"), text: { field: "totalText" } } },
      ...keyLayers(
        [
          { name: screeWords.each(), color: PALETTE[0], shape: "square" },
          { name: screeWords.running(), color: PALETTE[1] },
        ],
        width - AXIS_ROOM,
      ),
    ];
    const caption = [
      screeWords.caption(),
      adjusted && screeWords.adjusted(),
      field === "greenacreShare" && screeWords.partial(),
      shares.length < positive.length && screeWords.cut({ count: shares.length, of: positive.length }),
    ];
    const body = { width: plotWidth, height, data: { values }, layer };
    return drawing(screeWords.title(), sentences(...caption), body, width);
  },
};
