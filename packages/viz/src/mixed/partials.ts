import { range, sum, type FlatRecord } from "@chimap/table";
import { axesOption, axisTitle, chooseAxes, keptAxes, perAxis } from "../axes.js";
import type { PlainChart } from "../charts/chart.js";
import { drawMap } from "../map/draw.js";
import { position, type Pair } from "../map/frame.js";
import { partialWords } from "../phrases/mixed.js";
import { variableNamer } from "../points.js";
import { literal, rounded, sentences, widthOption, type Spec } from "../spec.js";
import { labelOf, recordsOf } from "../tables.js";
import { INK, PALETTE, SHAPES } from "../theme.js";

const options = { ...axesOption, ...widthOption };

/** Each answer is a star of lines, and more stars than this would tangle. */
const MOST_ANSWERS = 6;

export const partialsChart: PlainChart<typeof options> = {
  name: "partials",
  description: "It joins the leading categories to where each group of variables alone would put them.",
  options,
  fits: (result) => keptAxes(result, "partials") > 1,
  draw(result, { axes: asked, width }) {
    const kept = keptAxes(result, "partials");
    const chosen = chooseAxes(asked, kept);
    const axes = chosen.length > 1 ? chosen : [chosen[0], chosen[0] === 1 ? 2 : 1];
    const leading = (records: FlatRecord[], field: string, most: number): FlatRecord[] => {
      const pull = (record: FlatRecord): number => sum(axes.map((axis) => Number(record[`${field}${axis}`])));
      return records.toSorted((a, b) => pull(b) - pull(a)).slice(0, most);
    };
    const placeOf = (record: FlatRecord): Pair => [
      rounded(Number(record[`dim${axes[0]}`])),
      rounded(Number(record[`dim${axes[1]}`])),
    ];
    const groups = recordsOf(result, "groups");
    const key = leading(groups, "inertiaDim", PALETTE.length).map(({ group }, i) => ({
      name: String(group),
      color: PALETTE[i],
      shape: SHAPES[i],
    }));
    const answers = leading(recordsOf(result, "categories"), "contribDim", MOST_ANSWERS);
    const rays = recordsOf(result, "partials").flatMap((partial) => {
      const answer = answers.find(({ variable, label }) => variable === partial.variable && label === partial.label);
      const group = key.find(({ name }) => name === partial.group);
      return answer && group
        ? { from: placeOf(answer), to: placeOf(partial), color: group.color, shape: group.shape }
        : [];
    });
    const nameOf = variableNamer(result);
    const scene = {
      title: partialWords.title(),
      caption: sentences(
        partialWords.caption(),
        key.length < groups.length && partialWords.cut({ count: key.length, of: groups.length }),
      ),
      axisTitles: range(kept).map((k) => axisTitle(result, k + 1)),
      axes,
      points: answers.map((answer) => ({
        label: labelOf(answer.label),
        variable: nameOf(String(answer.variable)),
        qualified: true,
        at: (perAxis(answer, "dim", kept) ?? []).map((value) => rounded(value)),
        color: INK,
      })),
      key: [{ name: partialWords.whole(), color: INK }, ...key],
      extent: rays.map(({ to }) => to),
      under: rayLayers(rays),
    };
    return drawMap(scene, { width });
  },
};

function rayLayers(rays: readonly { from: Pair; to: Pair; color: string; shape: string }[]): Spec[] {
  const ends = rays.flatMap(({ from, to, color }, ray) => [from, to].map(([x, y]) => ({ x, y, color, ray })));
  return [
    {
      data: { values: ends },
      mark: { type: "line", strokeWidth: 1, opacity: 0.6, clip: true, aria: false },
      encoding: { ...position(), detail: { field: "ray" }, stroke: literal("color") },
    },
    {
      data: { values: rays.map(({ to: [x, y], color, shape }) => ({ x, y, color, shape })) },
      mark: { type: "point", filled: true, size: 40, opacity: 1, clip: true, aria: false },
      encoding: { ...position(), fill: literal("color"), shape: literal("shape") },
    },
  ];
}
