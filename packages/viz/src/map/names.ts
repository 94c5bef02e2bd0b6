import { fitNames } from "../text/distinct.js";
import { oneLine, wrapText } from "../text/fit.js";
import { textWidth } from "../text/measure.js";
import type { MapPoint } from "./scene.js";

/** How much room a name may take. */
export interface NameStyle {
  fontSize: number;
  width: number;
  lines: 1 | 2 | 3;
}

/** Makes the lines of each point's name. Names that must be cut are cut so that they still differ. */
export function namer(
  points: readonly MapPoint[],
  { fontSize, width, lines }: NameStyle,
): (point: MapPoint) => string[] {
  const cache = new Map<string, Map<string, string>>();
  const cut = (field: "label" | "variable", point: MapPoint, room: number): string => {
    // A label has to differ only from those of its own variable.
    const key = field === "label" ? `${room} ${point.variable}` : `${room}`;
    const peers = (): string[] =>
      points
        .filter(({ variable }) => field === "variable" || variable === point.variable)
        .map((peer) => peer[field] ?? "");
    const names = cache.get(key) ?? fitNames(peers(), room, fontSize);
    cache.set(key, names);
    return names.get(point[field] ?? "") as string;
  };

  const wrapped = (field: "label" | "variable", point: MapPoint, most: number): string[] => {
    const whole = wrapText(point[field] ?? "", width, fontSize, most + 1);
    if (whole.length <= most) return whole;
    // Lines break between words, so they hold less than their full width.
    return wrapText(cut(field, point, most === 1 ? width : 0.88 * most * width), width + 0.1, fontSize, most);
  };

  return (point) => {
    if (!point.qualified) return wrapped("label", point, lines);
    const joined = (variable: string): string => (/[?:…]$/.test(variable) ? variable : `${variable}:`);
    const whole = oneLine(`${joined(oneLine(point.variable ?? ""))} ${point.label}`);
    if (textWidth(whole, fontSize) <= width) return [whole];
    if (lines === 1) return [`${joined(cut("variable", point, 0.55 * width))} ${cut("label", point, 0.45 * width)}`];
    const question = wrapped("variable", point, lines - 1);
    const ending = joined(question[question.length - 1]);
    const together = oneLine(`${ending} ${point.label}`);
    if (textWidth(together, fontSize) <= width) return question.with(-1, together);
    return [...question.with(-1, ending), ...wrapped("label", point, lines - question.length)];
  };
}
