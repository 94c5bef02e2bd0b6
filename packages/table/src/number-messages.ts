import { fault, type InputError } from "./errors.js";
import { option, say } from "./message.js";
import { decision, question, shown, type Decision, type Question } from "./plan.js";
import { quote, quoteAll } from "./words.js";

function holder(column?: string): string {
  return column === undefined ? "The table" : `Column ${quote(column)}`;
}

export function mixedDecimalMarks(params: { column?: string; point: string; comma: string }): InputError {
  return fault("mixed-decimal-marks", params, {
    text: `${holder(params.column)} mixes two ways to write numbers: ${quote(params.point)} and ${quote(params.comma)}.`,
    advice: "Use one decimal mark throughout.",
  });
}

export function decimalComma(params: { column?: string; number: string }): Decision {
  const text = `${holder(params.column)} has a comma for its decimal mark.`;
  const evidence = shown(`${quote(params.number)} is no number otherwise.`);
  return { ...decision("decimal-mark", { ...params, decimal: "," }, { text }, evidence), quiet: true };
}

export function ambiguousNumber(params: { column?: string; number: string }): Question {
  const point = option("decimal", ".");
  const comma = option("decimal", ",");
  return question(
    "ambiguous-number",
    params,
    {
      text: `${holder(params.column)} holds ${quote(params.number)}, where the mark could separate decimals or thousands.`,
      advice: say`Name the decimal mark with ${point} or ${comma}`,
    },
    "Every mark has three digits after it.",
    [
      { label: "A point marks decimals, as in 1,204.5", options: [point] },
      { label: "A comma marks decimals, as in 1.204,5", options: [comma] },
    ],
  );
}

/** `place` names the line and the column. `text` is the cell, and `value` the number in it. */
export function badAmount(place: string, text: string, value: number, noun: "count" | "weight"): InputError {
  const outOfRange = value < 0 ? "is negative" : "is outside the range from 1e-50 to 1e50";
  return fault(
    `bad-${noun}`,
    { place },
    {
      text: `At ${place}, the ${noun} ${quote(text)} ${Number.isNaN(value) ? "is not a number" : outOfRange}.`,
      advice: "Replace it with a number of 0 or more.",
    },
  );
}

export function columnsRenamed(params: { names: string[] }): Decision {
  const text = `Columns with an empty or repeated name were named ${quoteAll(params.names)}.`;
  return decision("columns-renamed", params, { text }, shown("The header does not tell these columns apart."));
}
