import type { ColumnLabels, Label } from "@chimap/table";
import { looksNumeric, mixesDecimalMarks } from "@chimap/table/internal";

export type ColumnKind = "categorical" | "number" | "identifier" | "text" | "timestamp" | "constant" | "empty";

/** Numbers with more distinct values than this are measurements, not codes. */
export const MAX_NUMERIC_CATEGORIES = 12;
/** More codes than this tell places or people apart, and are too many to compare. */
const MOST_CODES = 100;
/** An answer of more words than this, among answers that all differ, is somebody's own. */
const LONGEST_OPTION = 40;

const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?";
/** The year has four digits, or two beside a padded day and month or slashes: 1.2.10 is a version. */
const DIGITS =
  "\\d{4}([-/.])\\d\\d?\\1\\d\\d?|\\d\\d?([-/.])\\d\\d?\\2\\d{4}|\\d\\d?([-/])\\d\\d?\\3\\d\\d|\\d\\d\\.\\d\\d\\.\\d\\d";
const DATE = new RegExp(
  `^(?:[a-z]{3,9},? )?(?:${DIGITS}|\\d{1,2}[-. ]+${MONTH}[-, ]+\\d{2,4}|${MONTH} \\d{1,2},? \\d{4})(?:$|[T ,])`,
  "i",
);
const TIME = /(?:^|[T ])\d{1,2}:\d\d(?::\d\d|$|[ Z+])/;
/** "8:00 to 12:00" is an answer, not a time. */
const SLOT = /\d:\d\d ?(?:[ap]m)? ?(?:[-–]|to|bis|à|a) ?\d\d?:\d\d/i;
const ID_NAME =
  /(?:^|[\W_])(?:id|uuid|guid)$|^id[\W_]|^(?:(?:case|resp|user)id|identifi(?:er|ant|cador)|serial|respondent|record|row|index|__index_level_\d+__|unnamed: 0|no\.?|nr\.?|#)$/i;
/** Details of a person, which can repeat and are still nobody's category. */
const PERSONAL_NAME =
  /^name$|^(?:recipient|your|contact)?[ _]?(?:(?:first|last|full|sur|user|given|family)[ _]?name|e-?mail(?:[ _]?address)?|ip[ _]?address|(?:tele)?phone[ _]?(?:number|no))(?: ?\(.*\))?$/i;
const ASKS_PERSONAL_NAME =
  /^(?:what is your|your|votre|quel est votre|ihre?|deine?|su|tu|seu|qual [ée] o seu)? ?(?:(?:first |last |full |sur)?name|pr[ée]nom|nom(?: de famille| et pr[ée]nom| complet)?|(?:vor|nach)name|nombre(?: completo| y apellidos?)?|apellidos?|nome(?: completo)?|sobrenome) ?[?:]?$/i;
/** Latitude and longitude, with the altitude and accuracy that field apps add. */
const GEOPOINT = /^-?\d+\.\d+ -?\d+\.\d+ -?[\d.]+ [\d.]+$|^-?\d+\.\d{4,},? -?\d+\.\d{4,}$/;
const ADDRESS = /^(?:[^\s@]+@[^\s@]+\.\w+|(?:\d{1,3}\.){3}\d{1,3})$/;
const OPEN_NAME = /_text$|\bcomments?\b|\bspecify\b|\bopen[- ]ended\b/i;
const YES_OR_NO = /^(?:yes|no|true|false|[01]|others?|other \(.*)$/i;
const POSTCODE_NAME = /\b(?:zip(?:code)?|post(?:al)? ?code|plz|postleitzahl|code postal|c[oó]digo postal|cep)\b/i;
/** What forms offer in a long menu, and export as its numbers. */
const MENU_NAME = /^(?:country|pays|pa[ií]s|nationality|currency|language|provinc(?:e|ia)|bundesland|municipality)$/i;
const PHONE_NAME = /phone|t[eé]l[eé]fon|celular|handy|mobile|contact/i;
const ROW_NUMBERS = /^(?:column 1|\.\.\.1)$/;
const CAMEL_ID = /[a-z](?:ID|Id)$/;

/**
 * Whether a column is named like an identifier, which alone settles nothing.
 * @example
 * ```js
 * import { isIdName } from "@chimap/understand";
 * console.log(["respondent_id", "Madrid"].map(isIdName)); // true, false
 * ```
 */
export function isIdName(name: string): boolean {
  return ID_NAME.test(name) || CAMEL_ID.test(name);
}

/**
 * Judges a column by its distinct labels and the number of cases that has each. A name never makes a kind: it counts only
 * where the values already behave as the name says. `level` is the level of measurement that the file declares.
 * @example
 * ```js
 * import { kindOf } from "@chimap/understand";
 * console.log(kindOf("Email", ["daily", "never"], [40, 25])); // categorical
 * ```
 */
export function kindOf(
  name: string,
  labels: readonly Label[],
  counts: ArrayLike<number>,
  level?: ColumnLabels["level"],
): ColumnKind {
  const answers = labels.filter((label) => label !== null);
  if (!answers.length) return "empty";
  if (labels.length === 1) return "constant";

  const { total, answered, once } = spreadOf(labels, counts);
  const many = answers.length > MAX_NUMERIC_CATEGORIES;
  const unique = answers.length >= 0.9 * answered;
  const ticks = answers.every((label) => YES_OR_NO.test(label));
  const mostlyOnce = !ticks && once > answers.length / 2 && once > answered / 10;

  if ((many || unique) && answers.length > 2 && nearlyAll(answers, isDate)) return "timestamp";
  // A few addresses that were typed into a question leave it a question.
  if (holdsFor(labels, counts, answered, 0.5, (label) => ADDRESS.test(label) || GEOPOINT.test(label)))
    return "identifier";
  // "Nombre" is a name in Spanish, and a count in French.
  const isPersonal = PERSONAL_NAME.test(name) || (ASKS_PERSONAL_NAME.test(name) && !answers.some(looksNumeric));
  if (isPersonal && (mostlyOnce || (many && answers.length > answered / 10))) return "identifier";
  // A customer's id comes up a few times at most.
  if (isIdName(name) && ((unique && answers.length > 2) || (many && answers.length > answered / 5)))
    return "identifier";

  // People type "10-15" and "about 3" where a number is wanted.
  const mostlyNumbers = (): boolean =>
    holdsFor(labels, counts, answered, 0.9, looksNumeric) &&
    answers.filter(looksNumeric).length > MAX_NUMERIC_CATEGORIES;
  if (nearlyAll(answers, looksNumeric) || (many && mostlyNumbers())) {
    if (unique && answers.length >= 8 && answered > total / 2 && isSerial(answers)) return "identifier";
    if (!many) return "categorical";
    // pandas and R write the row numbers under no heading, with gaps where rows were taken out.
    if (answers.length === total && ROW_NUMBERS.test(name) && answers.every((label) => /^\d+$/.test(label)))
      return "identifier";
    if (PHONE_NAME.test(name) && holdsFor(labels, counts, answered, 0.5, (label) => /^\+?\d{7,}$/.test(label)))
      return "identifier";
    if (answers.length > answered / 4 && areDialled(answers)) return "identifier";
    // A name such as "region_id" only spares its numbers from being averaged. No measurement has leading zeros.
    const isDeclared = level === "nominal" || level === "ordinal";
    const isMenu =
      MENU_NAME.test(name) && answers.length < answered / 5 && answers.every((label) => /^\d+$/.test(label));
    const areCodes =
      isDeclared || isIdName(name) || POSTCODE_NAME.test(name.replaceAll("_", " ")) || isMenu || arePadded(answers);
    // Where each person typed an amount in their own way, "1,200" may be either of two.
    if (!areCodes) return mixesDecimalMarks(answers) ? "text" : "number";
    return answers.length > Math.min(MOST_CODES, answered / 2) ? "identifier" : "categorical";
  }
  const wordy = answers.filter((label) => label.includes(" ")).length > answers.length / 2;
  if (unique && answers.length >= 8) return wordy || answered < total / 2 ? "text" : "identifier";
  if (unique && answers.some((label) => label.split(" ").length > LONGEST_OPTION)) return "text";
  // Write-in answers: a few people, each with words of their own.
  if (unique && !ticks && answered < total / 5) return "text";
  if (mostlyOnce && (OPEN_NAME.test(name) || (many && once > answered / 4))) return "text";
  return many && answers.length > answered / 2 ? "text" : "categorical";
}

/** The cases in all, those that answered, and the answers that only one case gave. */
function spreadOf(
  labels: readonly Label[],
  counts: ArrayLike<number>,
): { total: number; answered: number; once: number } {
  const spread = { total: 0, answered: 0, once: 0 };
  for (let i = 0; i < labels.length; i++) {
    // A fractional count is a share of something larger, so it says nothing of how often the label repeats.
    const cases = Number.isInteger(counts[i]) ? counts[i] : Math.max(2, counts[i]);
    spread.total += cases;
    if (labels[i] === null) continue;
    spread.answered += cases;
    if (cases === 1) spread.once++;
  }
  return spread;
}

/** Phone and account numbers are long and all of one length. Amounts so large vary in length, or are rounded. */
function areDialled(labels: readonly string[]): boolean {
  const { length } = labels[Math.floor(labels.length / 2)];
  const alike = labels.filter(
    (label) => label.length === length && /^\+?\d{9,12}$/.test(label) && !label.endsWith("00"),
  );
  return alike.length >= 0.9 * labels.length;
}

/** Codes are padded to one length. People also type "000" for an amount. */
function arePadded(labels: readonly string[]): boolean {
  const padded = labels.filter((label) => /^0\d{2,}$/.test(label));
  const lengths = new Set(padded.filter((label) => /[1-9]/.test(label)).map(({ length }) => length));
  return padded.length > 2 && labels.filter(({ length }) => lengths.has(length)).length > labels.length / 2;
}

function isDate(label: string): boolean {
  return DATE.test(label) || (TIME.test(label) && !SLOT.test(label));
}

/** Whether more than this `share` of the cases that answered pass a test. */
function holdsFor(
  labels: readonly Label[],
  counts: ArrayLike<number>,
  answered: number,
  share: number,
  test: (label: string) => boolean,
): boolean {
  let passed = 0;
  let failed = 0;
  for (let i = 0; i < labels.length && passed <= share * answered && failed <= (1 - share) * answered; i++) {
    const label = labels[i];
    if (label === null) continue;
    if (test(label)) passed += counts[i];
    else failed += counts[i];
  }
  return passed > share * (passed + failed);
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
  const least = labels.reduce((smallest, label) => Math.min(smallest, Number(label)), Infinity);
  const most = labels.reduce((greatest, label) => Math.max(greatest, Number(label)), 0);
  return most - least < (labels.length > 100 ? 2 : 1) * labels.length;
}
