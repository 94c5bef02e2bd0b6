// Maps, bars and heat maps come with all their layout done, and use only a few of Vega-Lite's words. Loading and running Vega for
// them would take a fifth of a report's time and half of a page's size. So a spec that keeps to those words is "plain".
import { THEME } from "@chimap/viz";
import { anything, either, isNumber, isText, listOf, oneOf, shape, type Rule } from "./rules.js";
import { guideOf, rowsOf, type Channel, type Datum, type Layer, type Mark, type PlainSpec } from "./spec.js";
import { isSymbol } from "./symbols.js";

const off = oneOf(false);
const none = oneOf(null);
const isField: Rule = (value) => isText(value) && /^\w+$/.test(value as string);
const field = shape({ field: isField });
const literal = shape({ field: isField, type: oneOf("nominal", "quantitative"), scale: none });
const lines = either(isText, listOf(isText));
const scale = shape({ domain: listOf(isNumber), nice: off, zero: off });
const axis = shape({
  title: lines,
  values: listOf(isNumber),
  format: oneOf("~g"),
  grid: off,
  domain: off,
  labelFlush: off,
});
const place = shape(
  { field: isField, type: oneOf("quantitative") },
  { scale: either(none, scale), axis: either(none, axis) },
);
const end = either(field, shape({ datum: isNumber }));
const data = shape({ values: Array.isArray });

/** For a kind of mark: its own properties, and the channels that it needs and may have besides its position. */
function layerOf(
  type: Mark["type"],
  properties: Record<string, Rule>,
  needs: Record<string, Rule>,
  takes: Record<string, Rule>,
): Rule {
  const common = { opacity: isNumber, clip: oneOf(true), aria: off };
  const mark = shape(
    { type: oneOf(type), ...(type === "text" ? { baseline: oneOf("middle") } : {}) },
    { ...common, ...properties },
  );
  const encoding = shape({ x: place, y: place, ...needs }, { tooltip: field, description: field, ...takes });
  return shape({ mark, encoding }, { name: isField, data });
}

const layer = either(
  layerOf(
    "text",
    {
      color: isText,
      fontSize: isNumber,
      fontWeight: oneOf("bold"),
      align: oneOf("left", "center", "right"),
      dx: isNumber,
      angle: oneOf(270),
    },
    { text: field },
    { color: literal },
  ),
  layerOf(
    "point",
    { size: isNumber, strokeWidth: isNumber },
    { stroke: literal, fill: literal, shape: literal },
    { angle: literal, opacity: literal },
  ),
  layerOf("circle", {}, { color: literal, size: literal }, {}),
  layerOf(
    "rule",
    { color: isText, strokeWidth: isNumber, strokeDash: listOf(isNumber) },
    { x2: end },
    { y2: end, color: literal },
  ),
  layerOf(
    "rect",
    { color: isText, stroke: isText, strokeWidth: isNumber },
    { x2: end, y2: end },
    { color: literal, opacity: literal },
  ),
  layerOf("line", { strokeWidth: isNumber, strokeJoin: isText }, { detail: field, order: field, color: literal }, {}),
);

/** A plain chart names all its colours, so the theme's palettes do not matter. */
function withoutPalettes(config: unknown): string {
  return JSON.stringify({ ...(config as object), mark: undefined, range: undefined, locale: undefined });
}

const spec = shape(
  {
    config: (config) => withoutPalettes(config) === withoutPalettes(THEME),
    width: isNumber,
    height: isNumber,
    layer: listOf(layer),
  },
  {
    $schema: anything,
    title: shape({ text: listOf(isText) }, { subtitle: listOf(isText) }),
    view: shape({ stroke: isText }),
    resolve: shape({ scale: shape({ color: anything }) }),
    data,
  },
);

/** Whether a spec leaves Vega nothing to work out: no scale to fit, no ticks to choose, no gap in its data to skip. */
export function isPlain(candidate: object): candidate is PlainSpec {
  if (!spec(candidate)) return false;
  const plain = candidate as PlainSpec;
  const isSettled = (direction: "x" | "y", { encoding }: Layer): boolean => {
    const { scale, axis } = encoding[direction] as Channel;
    const guide = guideOf(plain, direction);
    if (scale === null) return true;
    const agrees =
      JSON.stringify([scale ?? guide?.scale, axis ?? guide?.axis]) === JSON.stringify([guide?.scale, guide?.axis]);
    return guide?.axis !== undefined && agrees;
  };
  return plain.layer.every(
    (layer) =>
      isSettled("x", layer) &&
      isSettled("y", layer) &&
      (layer.mark.color ?? layer.encoding.color ?? layer.encoding.fill) &&
      (layer.mark.aria === false || layer.encoding.description) &&
      hasEveryValue(layer, rowsOf(plain, layer)),
  );
}

function hasEveryValue({ encoding }: Layer, rows: readonly Datum[]): boolean {
  return Object.entries(encoding).every(([name, channel]) => {
    const isNumeric = channel?.type === "quantitative" || ["x2", "y2", "order", "detail"].includes(name);
    const rule = name === "shape" ? isSymbol : isNumeric ? isNumber : isText;
    const field = channel?.field;
    return field === undefined || rows.every((row) => rule(row[field]));
  });
}
