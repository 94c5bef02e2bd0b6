import { formatCount, formatShare, range, rowCountOf, sum } from "@chimap/table";
import { axisValue, shareKind } from "../axes.js";
import { keyLayers } from "../key.js";
import { AXIS_ROOM } from "../map/frame.js";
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
      const raw = adjusted ? [`Unadjusted share: ${formatShare(axisValue(result, k + 1, "share") ?? 0)}`] : [];
      return {
        axis: k + 1,
        share: rounded(share),
        total: rounded(total),
        shareText: formatShare(share),
        totalText: k ? formatShare(total, total > 0.995 && total < 0.9995 ? 1 : 0) : "",
        tip: [`Axis ${k + 1}`, `Share: ${formatShare(share)}`, `Running total: ${formatShare(total)}`, ...raw].join(
          "\n",
        ),
      };
    });

    const plotWidth = Math.min(width - AXIS_ROOM, 120 + 80 * values.length);
    const height = 230;
    const top = Math.min(1, Math.ceil(10 * values[values.length - 1].total) / 10);
    const x = {
      field: "axis",
      type: "ordinal",
      title: "Axis",
      axis: { labelAngle: 0, ticks: false, labelPadding: 6 },
      scale: { paddingInner: 0.3, paddingOuter: 0.2 },
    };
    const y = (name: string): object => ({
      field: name,
      type: "quantitative",
      scale: { domain: [0, top * 1.08], nice: false },
      axis: { title: `Share of ${of}`, format: ".0%", tickCount: 5, domain: false, ticks: false, labelPadding: 5 },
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
          { name: "Share of each axis", color: PALETTE[0], shape: "square" },
          { name: "Running total", color: PALETTE[1] },
        ],
        width - AXIS_ROOM,
      ),
    ];
    const caption = [
      "Axes after the point where the bars level off add little.",
      adjusted && "Shares are adjusted, because raw ones understate what the first axes show.",
      field === "greenacreShare" && "They need not add up to 100%.",
      shares.length < positive.length &&
        `The first ${shares.length} of ${formatCount(positive.length)} axes are shown.`,
    ];
    const body = { width: plotWidth, height, data: { values }, layer };
    return drawing("How much each axis shows", sentences(...caption), body, width);
  },
};
