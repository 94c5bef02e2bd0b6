import { formatShare, range, sum } from "@chimap/table";
import { shorten } from "@chimap/table/internal";
import { keyLayers } from "../key.js";
import { layOutRows, ROW, rowAxis } from "../rows.js";
import { literal, rounded, tip, type Spec } from "../spec.js";
import { FAINT, INK, PALETTE, SEQUENTIAL } from "../theme.js";
import type { Item, Question } from "./questions.js";

/** From the top of a scale to its bottom. The middle is pale, but shows on a white page. */
const RATING = ["#005a8e", "#7fb8dc", "#e9e4dc", "#f0a875", "#b34700"];
const ASIDE = [FAINT, "#7b8791", "#d3d8dc"];
/** A narrower segment has no room for its figure. */
const FIGURE = 26;

/** A grid or a ranking: one bar an item, split by answer. */
export function stackedBody({ type, rating, items }: Question, width: number): Spec {
  const fullest = items.toSorted((a, b) => b.steps - a.steps || b.answers.length - a.answers.length);
  const labelsOf = (pick: (item: Item) => Item["answers"]): string[] => [
    ...new Set(fullest.flatMap((item) => pick(item).map(({ label }) => label))),
  ];
  const scale = labelsOf(({ answers, steps }) => (steps ? answers.slice(0, steps) : answers));
  if (rating) scale.reverse();
  const aside = labelsOf(({ answers }) => answers).filter((label) => !scale.includes(label));
  const ordered = type === "ranking" || fullest[0].steps > 0 || scale.every((label) => /^\d/.test(label));
  const ramp = rating ? RATING : ordered || scale.length > PALETTE.length ? SEQUENTIAL.toReversed() : undefined;
  const key = [
    ...scale.map((name, i) => ({ name, color: ramp ? colorAt(ramp, i / Math.max(1, scale.length - 1)) : PALETTE[i] })),
    ...aside.map((name, i) => ({ name, color: ASIDE[i % ASIDE.length] })),
  ];

  const shareOf = (item: Item, name: string): number => item.answers.find(({ label }) => label === name)?.share ?? 0;
  const lead = (item: Item): number => sum(scale.slice(0, 2).map((name) => shareOf(item, name)));
  const sorted = rating || type === "ranking" ? items.toSorted((a, b) => lead(b) - lead(a)) : items;
  const layout = layOutRows(
    sorted.map(({ name }) => ({ label: name })),
    width,
  );
  const values = sorted.flatMap((item, row) => {
    let end = 0;
    return key.flatMap(({ name, color }) => {
      const share = shareOf(item, name);
      end += share;
      const text = share * layout.width >= FIGURE ? formatShare(share, 0) : "";
      const about = `${shorten(item.name, 200)}\n${shorten(name, 200)}: ${formatShare(share)}`;
      return share
        ? [
            {
              x: rounded(end - share),
              x2: rounded(end),
              middle: rounded(end - share / 2),
              y: layout.ys[row],
              color,
              ink: isDark(color) ? "#ffffff" : INK,
              text,
              tip: about,
            },
          ]
        : [];
    });
  });
  const axis = (field: string): Spec => ({ ...rowAxis(layout, field, "", [0, 1]), axis: null });
  return {
    width: layout.width,
    height: layout.height,
    data: { values },
    layer: [
      {
        mark: { type: "rule", strokeWidth: 16 },
        encoding: { x: axis("x"), x2: { field: "x2" }, y: ROW, color: literal("color"), ...tip() },
      },
      {
        mark: { type: "text", fontSize: 10, baseline: "middle", aria: false },
        encoding: { x: axis("middle"), y: ROW, text: { field: "text" }, color: literal("ink") },
      },
      ...layout.layers,
      ...keyLayers(
        key.map((entry) => ({ ...entry, shape: "square" })),
        layout.width,
      ),
    ],
  };
}

const channelsOf = (color: string): number[] => range(3).map((i) => parseInt(color.slice(1 + 2 * i, 3 + 2 * i), 16));

function colorAt(ramp: readonly string[], share: number): string {
  const at = share * (ramp.length - 1);
  const [from, to] = [Math.floor(at), Math.ceil(at)].map((i) => channelsOf(ramp[i]));
  return `#${from
    .map((value, i) =>
      Math.round(value + (at % 1) * (to[i] - value))
        .toString(16)
        .padStart(2, "0"),
    )
    .join("")}`;
}

function isDark(color: string): boolean {
  const [red, green, blue] = channelsOf(color);
  return 0.299 * red + 0.587 * green + 0.114 * blue < 135;
}
