import type { Label } from "@chimap/table";
import { looksNumeric } from "@chimap/table/internal";

export type ColumnKind = "categorical" | "number" | "identifier" | "text" | "timestamp" | "constant" | "empty";

/** Numbers with more distinct values than this are measurements, not codes. */
export const MAX_NUMERIC_CATEGORIES = 12;

const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?";
const DATE = new RegExp(
  `^(?:[a-z]{3,9},? )?(?:\\d{1,4}([-/.])\\d{1,2}\\1\\d{1,4}|\\d{1,2}[-. ]+${MONTH}[-, ]+\\d{2,4}|${MONTH} \\d{1,2},? \\d{4})(?:$|[T ,])`,
  "i",
);
const TIME = /(?:^|[T ])\d{1,2}:\d\d(?::\d\d|$|[ Z+])/;
const ID_NAME =
  /(?:^|[\W_])(?:id|uuid|guid)$|^id[\W_]|^(?:(?:case|resp|user)id|serial|respondent|record|row|index|no\.?|nr\.?|#)$/i;
/** Details of a person, which can repeat or be few and are still nobody's category. */
const PERSONAL_NAME =
  /^(?:recipient|your|contact)?[ _]?(?:(?:first|last|full|sur|user|given|family)[ _]?name|e-?mail(?:[ _]?address)?|ip[ _]?address|(?:tele)?phone[ _]?(?:number|no))(?: ?\(.*\))?$/i;
const EMAIL = /^[^\s@]+@[^\s@]+\.\w+$/;
const OPEN_NAME = /_text$|\bcomments?\b|\bspecify\b|\bopen[- ]ended\b/i;
const YES_OR_NO = /^(?:yes|no|true|false|[01]|others?|other \(.*)$/i;
const CAMEL_ID = /[a-z](?:ID|Id)$/;

export function isIdName(name: string): boolean {
  return ID_NAME.test(name) || CAMEL_ID.test(name);
}

/** Judges a column by its distinct labels and the number of cases that has each. */
export function kindOf(name: string, labels: readonly Label[], counts: ArrayLike<number>): ColumnKind {
  const answers = labels.filter((label) => label !== null);
  if (!answers.length) return "empty";
  if (labels.length === 1) return "constant";

  let [answered, total] = [0, 0];
  for (const [i, label] of labels.entries()) {
    // A fractional count is a share of something larger, so it says nothing of how often the label repeats.
    const cases = Number.isInteger(counts[i]) ? counts[i] : Math.max(2, counts[i]);
    total += cases;
    if (label !== null) answered += cases;
  }
  const many = answers.length > MAX_NUMERIC_CATEGORIES;
  const unique = answers.length >= 0.9 * answered;
  const namedAsId = isIdName(name);

  const isDate = (label: string): boolean => DATE.test(label) || TIME.test(label);
  if ((many || unique) && answers.length > 2 && nearlyAll(answers, isDate)) return "timestamp";
  const ticks = answers.every((label) => YES_OR_NO.test(label));
  if (!ticks && (PERSONAL_NAME.test(name) || (answers.length < 1e4 && answers.some((label) => EMAIL.test(label)))))
    return "identifier";
  if ((namedAsId || /^name$/i.test(name)) && unique && answers.length > 2) return "identifier";
  // A column such as "region_id" holds codes, however many; a customer's id comes up a few times at most.
  if (namedAsId) return many && answers.length > answered / 5 ? "identifier" : "categorical";

  if (many && answers.length > answered / 10 && /^name$/i.test(name)) return "identifier";

  if (nearlyAll(answers, looksNumeric)) {
    if (unique && answers.length >= 8 && answered > total / 2 && isSerial(answers)) return "identifier";
    return many ? "number" : "categorical";
  }
  const wordy = answers.filter((label) => label.includes(" ")).length > answers.length / 2;
  if (unique && answers.length >= 8) return wordy || answered < total / 2 ? "text" : "identifier";
  // Write-in answers: a few people, each with words of their own.
  if (unique && !ticks && answered < total / 5) return "text";
  const once = labels.filter((label, i) => label !== null && counts[i] === 1).length;
  if (!ticks && once > answers.length / 2 && (OPEN_NAME.test(name) || (many && once > answered / 4))) return "text";
  return many && answers.length > answered / 2 ? "text" : "categorical";
}

/** Allows for a few labels such as "refused" among many numbers, but for none among a few. */
function nearlyAll(labels: readonly string[], test: (label: string) => boolean): boolean {
  let allowed = labels.length > MAX_NUMERIC_CATEGORIES ? Math.max(2, Math.min(5, labels.length / 10)) : 0;
  return labels.every((label) => test(label) || --allowed >= 0);
}

/** Row numbers, or long numbers of one length, as survey tools hand out. */
function isSerial(labels: readonly string[]): boolean {
  if (!labels.every((label) => /^\d+$/.test(label))) return false;
  if (labels[0].length >= 7 && labels.every((label) => label.length === labels[0].length)) return true;
  let [least, most] = [Infinity, 0];
  for (const label of labels) [least, most] = [Math.min(least, Number(label)), Math.max(most, Number(label))];
  return most - least < (labels.length > 100 ? 2 : 1) * labels.length;
}
