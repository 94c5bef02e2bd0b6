import { wait, type Source, type Steps, type Variable } from "@chimap/source";
import { option, range, selectName, type Note } from "@chimap/table";
import type { OptionDeclarations } from "../options.js";
import * as messages from "./two-way-messages.js";

export const waveOptions = {
  wave: { type: "column", help: "The column that says which wave of a tracking study a row is from." },
} as const satisfies OptionDeclarations;

export interface Waves {
  variable: Variable;
  /** Its categories, from the earliest. */
  order: number[];
  notes: Note[];
}

const MOST_WAVES = 60;
const UNEQUAL_SCALES = 5;

export function* readWaves(source: Source, name: string): Steps<Waves> {
  const [variable] = yield* wait(source.variables([selectName(source.names, name, option("wave"))]));
  const waves = variable.labels.filter((label) => label !== null);
  if (waves.length < 2 || waves.length > MOST_WAVES)
    throw messages.waveCount({ column: variable.name, waves: waves.length, limit: MOST_WAVES });
  const times = variable.declared ? [NaN] : waves.map(timeOf);
  const order = range(waves.length);
  if (!times.includes(NaN)) order.sort((a, b) => times[a] - times[b]);
  const ordering = messages.waveOrder({ column: variable.name, waves: order.map((k) => waves[k]) });
  return { variable, order, notes: [ordering, ...scaleNotes(variable, waves)] };
}

/** One wave's weights may average 1, and another's add up to the population. */
function scaleNotes({ weights, counts }: Variable, waves: readonly string[]): Note[] {
  const means = waves.map((_, k) => weights[k] / counts[k]);
  const most = Math.max(...means);
  const least = Math.min(...means.filter((mean) => mean > 0));
  if (!(most > UNEQUAL_SCALES * least)) return [];
  const params = {
    heavy: waves[means.indexOf(most)],
    light: waves[means.indexOf(least)],
    times: Math.round(most / least),
  };
  return [messages.waveScales(params)];
}

/** In months, for labels such as "March 2024" and "Q3 2024", which the alphabet puts out of order. Otherwise NaN. */
function timeOf(label: string): number {
  const year = Number(/\b(?:19|20)\d\d\b/.exec(label)?.[0] ?? /(?<=[\p{L}\d][ '’-])\d\d$/u.exec(label)?.[0] ?? 0);
  const quarter = /\b[QT]([1-4])\b/i.exec(label)?.[1];
  const word = /\p{L}{3,}/u.exec(label)?.[0].toLowerCase();
  const month = word === undefined ? -1 : range(12).findIndex((m) => monthNames(m).some((own) => own.startsWith(word)));
  if (quarter) return 12 * year + 3 * (Number(quarter) - 1);
  return month < 0 ? NaN : 12 * year + month;
}

function monthNames(month: number): string[] {
  const date = new Date(2000, month, 15);
  return ["en", "fr", "de", "es", "pt"].map((language) =>
    date.toLocaleString(language, { month: "long" }).toLowerCase(),
  );
}
