import { range } from "@chimap/table";

function channelsOf(color: string): number[] {
  return range(3).map((i) => parseInt(color.slice(1 + 2 * i, 3 + 2 * i), 16));
}

/** A colour that lies a share of the way between two others. All are written as #rrggbb. */
export function mix(from: string, to: string, share: number): string {
  const ends = channelsOf(to);
  const channels = channelsOf(from).map((value, i) => Math.round(value + share * (ends[i] - value)));
  return `#${channels.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

/** Whether white text reads better on it than black does, by the luma of ITU-R BT.601. */
export function isDark(color: string): boolean {
  const [red, green, blue] = channelsOf(color);
  return 0.299 * red + 0.587 * green + 0.114 * blue < 135;
}

/** Shades of one colour, from dark to pale. */
export function shadesOf(color: string, count: number): string[] {
  const darkest = mix(color, "#000000", count > 2 ? 0.25 : 0.1);
  return range(count).map((i) => mix(darkest, mix(color, "#ffffff", count > 2 ? 0.75 : 0.55), i / (count - 1 || 1)));
}
