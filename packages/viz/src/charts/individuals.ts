import { formatShare, range, rowCountOf, type Cell, type ResultTable } from "@chimap/table";
import { axesOption, axisTitle, choosePlane, keptAxes } from "../axes.js";
import { ellipseReading, ellipsesOf, shapeOf } from "../ellipses.js";
import type { KeyEntry } from "../key.js";
import { drawCloud, type Cloud } from "../map/cloud.js";
import { drawMap } from "../map/draw.js";
import type { MapPoint } from "../map/scene.js";
import { individualWords } from "../phrases/charts.js";
import { mapWords } from "../phrases/map.js";
import { leastGroup, smallGroupsOption } from "../privacy.js";
import { rounded, sentences, widthOption } from "../spec.js";
import { columnOf, labelOf } from "../tables.js";
import { FAINT, PALETTE, SEQUENTIAL, SHAPES } from "../theme.js";
import type { PlainChart } from "./chart.js";

const options = { ...axesOption, ...smallGroupsOption, ...widthOption };

export const individualsChart: PlainChart<typeof options> = {
  name: "individuals",
  description: "It maps the individuals, coloured by their group or by cos².",
  options,
  fits: (result) => keptAxes(result, "individuals") > 1,
  draw(result, { axes: asked, width, keepSmallGroups }) {
    const table = result.tables.individuals as ResultTable;
    const kept = keptAxes(result, "individuals");
    const axes = choosePlane(asked, kept);
    const numbers = (field: string): ArrayLike<number> | undefined =>
      columnOf(table, field) as ArrayLike<number> | undefined;
    const [x, y] = axes.map((axis) => numbers(`dim${axis}`) ?? []);
    const positions = { x, y, weights: numbers("weight") };
    const groups = columnOf(table, "group");
    const coloring = groups
      ? byGroup(groups, positions, axes, kept, leastGroup({ keepSmallGroups }))
      : byQuality(axes.map((axis) => numbers(`cos2Dim${axis}`)));
    const cloud = drawCloud({ ...positions, ...coloring }, Boolean(groups));

    const concentration = groups ? ellipsesOf(result, "concentration") : [];
    const ellipses = concentration.flatMap((ellipse) => {
      const point = coloring.points.findIndex(({ label }) => label === ellipse.label);
      return point < 0 ? [] : [{ ...shapeOf(ellipse), point }];
    });
    const sampled = result.notes.some(({ code }) => code === "rows-sampled");
    const rows = { rows: rowCountOf(table), sampled };
    const caption = [
      cloud.kind === "dots" ? individualWords.dots(rows) : individualWords.density(rows),
      cloud.sized && individualWords.sized(),
      groups && cloud.kind === "density" && individualWords.commonest(),
      coloring.points.length > 0 && individualWords.names(),
      cloud.kind === "dots" && !groups && coloring.key.length > 0 && individualWords.darker(),
      ellipseReading(ellipses.length ? concentration : [], "concentration"),
    ];
    const { group } = result.summary;
    const scene = {
      title: groups && group ? individualWords.titleBy({ group: String(group) }) : individualWords.title(),
      caption: sentences(...caption),
      axisTitles: range(kept).map((k) => axisTitle(result, k + 1)),
      axes,
      points: coloring.points,
      noun: "groups",
      key: cloud.key ?? coloring.key,
      ellipses: ellipses.filter((ellipse) => ellipse.axes.every((axis) => axes.includes(axis))),
      extent: cloud.extent,
      under: [cloud.layer],
    };
    return drawMap(scene, { width });
  },
};

type Coloring = Pick<Cloud, "colors" | "colorOf"> & { key: KeyEntry[]; points: MapPoint[] };

const QUALITY_CUTS = [0.1, 0.25, 0.5];

function byQuality([first, second]: (ArrayLike<number> | undefined)[]): Coloring {
  if (!first || !second) return { colors: [PALETTE[0]], colorOf: () => 0, key: [], points: [] };
  const colors = ["#a6c8e4", ...SEQUENTIAL.slice(1)];
  const [low, middle, high] = QUALITY_CUTS.map((cut) => formatShare(cut, 0));
  const names = [
    individualWords.under({ share: low }),
    individualWords.between({ low, high: middle }),
    individualWords.between({ low: middle, high }),
    individualWords.over({ share: high }),
  ];
  return {
    colors,
    colorOf: (i) => QUALITY_CUTS.findLastIndex((cut) => first[i] + second[i] >= cut) + 1,
    key: names.map((name, i) => ({ name, color: colors[i] })),
    points: [],
  };
}

function byGroup(
  groups: ArrayLike<Cell>,
  { x, y, weights }: Pick<Cloud, "x" | "y" | "weights">,
  axes: readonly number[],
  kept: number,
  least: number,
): Coloring {
  const sums = new Map<Cell, { label: string; cases: number; weight: number; x: number; y: number }>();
  let total = 0;
  for (let i = 0; i < groups.length; i++) {
    const group = groups[i];
    const weight = weights ? weights[i] : 1;
    let own = sums.get(group);
    if (!own) sums.set(group, (own = { label: labelOf(group), cases: 0, weight: 0, x: 0, y: 0 }));
    own.cases++;
    own.weight += weight;
    own.x += weight * x[i];
    own.y += weight * y[i];
    total += weight;
  }
  const { compare } = new Intl.Collator("en", { numeric: true });
  const named = [...sums].filter(([, { cases, weight }]) => cases >= least && weight > 0);
  const colored = [...named]
    .sort(([, a], [, b]) => b.weight - a.weight || compare(a.label, b.label))
    .slice(0, PALETTE.length)
    .sort(([, a], [, b]) => compare(a.label, b.label));
  const indices = new Map(colored.map(([group], i) => [group, i]));
  const colors = [...PALETTE, FAINT];
  const points = named
    .sort(([, a], [, b]) => compare(a.label, b.label))
    .map(([group, own]) => ({
      label: own.label,
      at: range(kept).map((k) => rounded(([own.x, own.y][axes.indexOf(k + 1)] ?? 0) / own.weight, 4)),
      color: colors[indices.get(group) ?? PALETTE.length],
      shape: SHAPES[3],
      details: [mapWords.size({ share: formatShare(own.weight / total) })],
    }));
  const key: KeyEntry[] = colored.map(([, { label }], i) => ({ name: label, color: colors[i] }));
  if (sums.size > colored.length) key.push({ name: individualWords.otherGroups(), color: FAINT });
  return { colors, colorOf: (i) => indices.get(groups[i]) ?? PALETTE.length, key, points };
}
