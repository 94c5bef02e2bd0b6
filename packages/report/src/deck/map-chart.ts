import { groupBy } from "@chimap/table/internal";
import { drawMap, type MapScene } from "@chimap/viz";
import { AXIS_ROOM, crossesBox, INK, mix, MUTED, textColor, toPixels } from "@chimap/viz/internal";
import { hex } from "../office.js";
import { editSeries, marker, pointLabels, SERIES_LABELS, withLine, type Finish, type PointLabel } from "./chart-xml.js";
import { PIXELS_AN_INCH, type Box } from "./layout.js";
import type { Slide } from "./library.js";

/** A point of the chart: one of the map's own, or an unnamed dot of its cloud. */
interface Spot {
  xy: number[];
  name: string;
  look: Parameters<typeof marker>;
  label?: Omit<PointLabel, "index">;
  /** The number of the line that it is on, where it is no point but part of an ellipse or a path. */
  line?: number;
}

type Cloud = { mark: { type: string }; data: { values: { x: number; y: number; color: string }[] } };

/** Pale enough for a name that lies across an axis to be read. */
const AXIS = "D9DEE2";

/** For a cloud's dots, and for a hollow marker: LibreOffice draws no outline, so a white one would vanish. */
function pale(color: string): string {
  return mix(color, "#ffffff", 0.5);
}

const SYMBOLS: Partial<Record<string, string>> = {
  square: "square",
  diamond: "diamond",
  "triangle-up": "triangle",
  "triangle-down": "triangle",
  cross: "plus",
};
/** For the title of the horizontal axis, in pixels. */
const BELOW = 34;

/** Whether a map is only points. A density or a contour is no chart of a slide's own. */
export function isScatter({ axes, under = [] }: MapScene): boolean {
  return axes.length === 2 && under.every((layer) => (layer as Cloud).mark.type === "circle");
}

type Drawn = Required<ReturnType<typeof drawMap>>;
type Name = Drawn["labels"][number];

/** Each try takes a name away, and places the others afresh. */
const MOST_TRIES = 4;

/** A slide's program draws its own leaders, and may lead them to the middle of a name's side. Where one would cross a name, the lesser point goes unnamed. */
export function untangledMap(scene: MapScene, width: number, height: number, tries = MOST_TRIES): Drawn {
  const drawn = drawMap({ ...scene, widest: undefined }, { width, height }) as Drawn;
  const strikes = ({ leader, box: { left, right, top, bottom } }: Name, { box }: Name): boolean => {
    if (!leader) return false;
    const along = (at: number, from: number, to: number): number => (at < from ? from : at > to ? to : (from + to) / 2);
    const toMiddle = { ...leader, x2: along(leader.x, left, right), y2: along(leader.y, top, bottom) };
    return crossesBox(leader, box) || crossesBox(toMiddle, box);
  };
  const areTangled = (a: Name, b: Name): boolean => strikes(a, b) || strikes(b, a);
  // A name that the user has placed stays, and takes no other away. The rest come most telling first.
  const labels: Name[] = [];
  for (const name of drawn.labels)
    if (name.point.labelAt || !labels.some((other) => !other.point.labelAt && areTangled(name, other)))
      labels.push(name);
  const lesser = drawn.labels.findLast((name) => !labels.includes(name));
  if (!lesser || tries === 1) return { ...drawn, labels };
  const points = scene.points.map((point, i) => (i === lesser.point.index ? { ...point, unnamed: true } : point));
  const next = untangledMap({ ...scene, points }, width, height, tries - 1);
  return next.labels.length > labels.length ? next : { ...drawn, labels };
}

/** An answer with no room for its question goes without it, where another of its colour says what was asked. */
export function namedMap(scene: MapScene, width: number, height: number): Drawn {
  const whole = untangledMap(scene, width, height);
  const named = whole.labels.map(({ point }) => point);
  const points = scene.points.map((point, i) => {
    if (!point.qualified || named.some(({ index }) => index === i)) return point;
    const alike = named.filter(({ color, shape }) => color === point.color && shape === point.shape);
    const isExplained = alike.length > 0 && alike.every(({ variable }) => variable === point.variable);
    return isExplained ? { ...point, qualified: false } : point;
  });
  if (points.every((point, i) => point === scene.points[i])) return whole;
  const shorter = untangledMap({ ...scene, points }, width, height);
  return shorter.labels.length > named.length ? shorter : whole;
}

/** A map as a scatter chart with equal scales, whose names lie where the page has them, and can be dragged. */
export function addMapChart(slide: Slide, scene: MapScene, box: Box): { finish: Finish; unnamed: number } {
  const width = Math.round(box.w * PIXELS_AN_INCH);
  const height = Math.round(box.h * PIXELS_AN_INCH);
  const { frame, points, labels, lines } = namedMap(scene, width, height - BELOW - 4);

  const dots = (scene.under ?? []).flatMap((layer) => (layer as Cloud).data.values);
  const spots = [
    ...dots.map(({ x, y, color }): Spot => ({ xy: [x, y], name: "·", look: ["circle", 3, pale(color), pale(color)] })),
    ...lines.flatMap(({ through, color }, line) =>
      through.map((xy): Spot => ({ xy, name: "–", look: ["none", 2, color, color], line })),
    ),
    ...points.map((point): Spot => {
      const { xy, color, hollow, shape = "circle", variable } = point;
      const [x, y] = toPixels(frame, xy);
      const own = labels.find((label) => label.point === point);
      const label = own && {
        lines: own.lines,
        size: (72 * own.fontSize) / PIXELS_AN_INCH,
        color: textColor(color),
        right: ((own.box.left + own.box.right) / 2 - x) / width,
        down: ((own.box.top + own.box.bottom) / 2 - y) / height,
      };
      const symbol = SYMBOLS[shape] ?? "circle";
      const look: Spot["look"] = dots.length
        ? [symbol, 11, color, INK]
        : [symbol, 6, hollow ? pale(color) : color, color];
      return { xy, name: variable ?? point.label, look, label };
    }),
  ];
  const series = [...groupBy(spots, ({ look, line }) => `${look} ${line}`).values()];
  const inOrder = series.flat();

  const [across, up] = scene.axes.map((axis) => scene.axisTitles[axis - 1]);
  slide.addChart(
    "scatter",
    [
      { name: across, values: inOrder.map(({ xy }) => xy[0]) },
      // The series share one column of x, so each is blank at the others' points.
      ...series
        .map((spots) => new Set(spots))
        .map((own, i) => ({
          name: series[i][0].name,
          values: inOrder.map((spot) => (own.has(spot) ? spot.xy[1] : NaN)),
        })),
    ],
    {
      ...box,
      altText: scene.title,
      lineSize: 0,
      chartColors: series.map(([{ look }]) => hex(look[3])),
      layout: { x: (AXIS_ROOM - 30) / width, y: 4 / height, w: frame.width / width, h: frame.height / height },
      plotArea: { border: { color: "E6E9EC", pt: 0.75 } },
      catAxisMinVal: frame.xDomain[0],
      catAxisMaxVal: frame.xDomain[1],
      valAxisMinVal: frame.yDomain[0],
      valAxisMaxVal: frame.yDomain[1],
      catAxisLineColor: AXIS,
      valAxisLineColor: AXIS,
      catGridLine: { style: "none" },
      valGridLine: { style: "none" },
      showCatAxisTitle: true,
      catAxisTitle: across,
      catAxisTitleFontSize: 10,
      catAxisTitleColor: hex(MUTED),
      showValAxisTitle: true,
      valAxisTitle: up,
      valAxisTitleFontSize: 10,
      valAxisTitleColor: hex(MUTED),
    },
  );

  const finishSeries = (xml: string, i: number): string => {
    const names = series[i].flatMap((spot) => (spot.label ? { ...spot.label, index: inOrder.indexOf(spot) } : []));
    const [{ look, line }] = series[i];
    return (line === undefined ? xml : withLine(xml, look[3]))
      .replace(SERIES_LABELS, "")
      .replace(/<c:marker>.*?<\/c:marker>/s, marker(...look))
      .replace("<c:xVal>", (tag) => pointLabels(names, dots.length > 0) + tag);
  };
  // A map is read by its directions. Numbers on its axes would only get in the way of the names.
  const finish: Finish = (xml) =>
    editSeries(xml, finishSeries).replace(/<c:(tickLblPos|majorTickMark) val="\w+"/g, '<c:$1 val="none"');
  return { finish, unnamed: points.length - labels.length };
}
