import { spellFloat32 } from "../binary/float32.js";
import { DAY_MS } from "../binary/iso-time.js";
import type { LabelledColumn, Value, ValueLabels } from "../binary/labelled.js";
import { DATE_FORMAT, DATE_TIME_FORMAT, EPOCH_MS as SPSS_EPOCH_MS, TIME_FORMAT } from "../spss/formats.js";
import type { Variable } from "./dictionary.js";
import { EPOCH_MS, showsClock, timeLetterOf } from "./formats.js";

/** .a to .z */
const LETTERS = 26;
/** Among value labels, the code of the plain missing value, after which the letters follow. */
const LABELLED_MISSING = 2_147_483_621;
/** How far apart the missing values of a type lie. Whole types count in ones. */
const MISSING_STEPS: Partial<Record<Variable["type"], number>> = { float32: 2 ** 115, float64: 2 ** 1011 };

/** A time that SPSS has too: its zero in SPSS's count, the milliseconds in Stata's unit, and SPSS's format. */
interface Time {
  zeroMs: number;
  unitMs: number;
  format: number;
}

const TIMES: Partial<Record<string, Time>> = {
  d: { zeroMs: EPOCH_MS - SPSS_EPOCH_MS, unitMs: DAY_MS, format: DATE_FORMAT },
  c: { zeroMs: EPOCH_MS - SPSS_EPOCH_MS, unitMs: 1, format: DATE_TIME_FORMAT },
};
const CLOCK: Time = { zeroMs: 0, unitMs: 1, format: TIME_FORMAT };

/**
 * A variable's values as SPSS would store them. SPSS has no .a to .z, so they become a range of missing codes above all
 * real ones, such as 1001 to 1026. A period such as a quarter has no stored form: it is written as its label.
 */
export function asInSpss(
  variable: Variable,
  values: Value[],
  labels: ValueLabels = new Map(),
): LabelledColumn["stored"] {
  const { type, firstMissing } = variable;
  if (firstMissing === undefined) return { values, valueLabels: new Map(), missingValues: [] };
  const letter = timeLetterOf(variable.format);
  const isClock =
    showsClock(variable.format) && (values as number[]).every((ms) => (ms >= 0 && ms < DAY_MS) || ms >= firstMissing);
  const time = isClock ? CLOCK : TIMES[letter ?? ""];
  if (letter && letter !== "y" && !time) return undefined;

  const numbers = (values as number[]).map((value) => {
    if (!(Number.isFinite(value) && value < firstMissing)) return NaN;
    if (time) return (time.zeroMs + value * time.unitMs) / 1000;
    return type === "float32" ? Number(spellFloat32(value)) : value;
  });
  const codes = [...labels.keys()] as number[];
  const real = [...numbers, ...codes.filter((code) => code < LABELLED_MISSING)];
  const greatest = real.reduce((most, value) => (value > most ? value : most), 1000);
  const base = 10 ** Math.ceil(Math.log10(greatest));

  let hasLetters = codes.some((code) => code > LABELLED_MISSING);
  for (const [i, value] of (values as number[]).entries()) {
    const position = (value - firstMissing) / (MISSING_STEPS[type] ?? 1);
    if (!(position >= 1 && position <= LETTERS)) continue;
    numbers[i] = base + position;
    hasLetters = true;
  }
  const recode = (code: Value): Value =>
    Number(code) > LABELLED_MISSING ? base + Number(code) - LABELLED_MISSING : code;
  return {
    values: numbers,
    valueLabels: hasLetters ? new Map([...labels].map(([code, label]) => [recode(code), label])) : labels,
    missingValues: [],
    missingRange: hasLetters ? [base + 1, base + LETTERS] : undefined,
    format: time?.format,
  };
}
