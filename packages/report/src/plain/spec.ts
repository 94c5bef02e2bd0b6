// The part of Vega-Lite that is painted without Vega.
export type Datum = Record<string, unknown>;

export interface Axis {
  title: string | string[];
  values: number[];
}

export interface Channel {
  field?: string;
  datum?: number;
  type?: string;
  /** Null for pixels. */
  scale?: { domain: number[] } | null;
  axis?: Axis | null;
}

export interface Mark {
  type: "point" | "circle" | "rule" | "rect" | "line" | "text";
  color?: string;
  opacity?: number;
  size?: number;
  stroke?: string;
  strokeWidth?: number;
  strokeDash?: number[];
  strokeJoin?: string;
  fontSize?: number;
  fontWeight?: string;
  align?: "left" | "center" | "right";
  dx?: number;
  /** Text that reads upwards. */
  angle?: 270;
  clip?: boolean;
  aria?: boolean;
}

export interface Layer {
  name?: string;
  data?: { values: Datum[] };
  mark: Mark;
  encoding: Partial<Record<string, Channel>>;
}

export interface PlainSpec {
  title?: { text: string[]; subtitle?: string[] };
  config: { locale?: { number: { decimal: string } } };
  width: number;
  height: number;
  view?: { stroke: string };
  data?: { values: Datum[] };
  layer: Layer[];
}

/** The channel that sets the scale and the axis of a direction, which all layers share. */
export function guideOf({ layer }: PlainSpec, direction: "x" | "y"): Channel | undefined {
  return layer.map(({ encoding }) => encoding[direction]).find((channel) => channel?.scale);
}

export function rowsOf(spec: PlainSpec, { data = spec.data }: Layer): Datum[] {
  return data?.values ?? [];
}
