import { labelKey, sum } from "@chimap/table";

/** One category's spellings, the commonest first, with the cases of each. */
export type Spellings = [spelling: string, cases: number][];

/** A spelling with a smaller share than this is a slip of the finger. */
const SLIP = 0.1;
/** A word that is neither in lower case, nor in capitals, nor capitalised. */
const MIXED = /\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}/u;
/** Pairs of one letter, as in AaBb and A/a. */
const GENOTYPE = /^(?:(\p{L})\/?\1 ?)+$/u;
/** Answers that are this short, and that people type in any case. */
const SHORT_ANSWERS = /^(?:no|s[ií]|ja|ok|na|dk)$/;
const INITIALS = [/^[yn]$/, /^[mf]$/];

/** Whether spellings differ in more than spacing, Unicode form and a closing full stop. */
export function differInCase(spellings: Spellings): boolean {
  return new Set(spellings.map(([spelling]) => labelKey(spelling, "spacing").replace(/\.$/, ""))).size > 1;
}

/** The first of the `groups` whose letter case may be its meaning. `labels` are all of the column's. */
export function doubtfulCase(groups: readonly Spellings[], labels: readonly string[]): Spellings | undefined {
  const keyOf = ([[spelling]]: Spellings): string => labelKey(spelling, "case");
  const lettersIn = (text: string): number => text.replace(/\P{L}/gu, "").length;
  const cased = groups.filter(differInCase);
  // Where whole words come in several cases, people typed this column.
  const isTyped = cased.some((group) => lettersIn(keyOf(group)) > 4 && !GENOTYPE.test(keyOf(group)));
  const areCodes = labels.every(({ length }) => length <= 2);
  const areInitials = INITIALS.some((initial) => cased.every((group) => initial.test(keyOf(group))));

  return cased.find((group) => {
    const key = keyOf(group);
    const cases = sum(group.map(([, count]) => count));
    const usual = group.filter(([, count]) => count >= SLIP * cases).map(([spelling]) => spelling);
    const mixed = usual.filter((spelling) => MIXED.test(spelling));
    // Phones capitalise the first letter, so that "iPhone" and "IPhone" are one way to spell it.
    if (new Set(mixed.map((spelling) => spelling.slice(1))).size > 1 || GENOTYPE.test(key)) return true;
    if (isTyped || areInitials || SHORT_ANSWERS.test(key)) return false;
    if (lettersIn(key) <= 2) return areCodes || usual.length > 1 || mixed.length > 0;
    // "PhD" and "iPad" are names, as "cDE" is not.
    return (
      lettersIn(key) <= 4 &&
      usual.length > 1 &&
      mixed.some((spelling) => !/^\p{Lu}\p{Ll}|^i\p{Lu}\p{Ll}/u.test(spelling))
    );
  });
}
