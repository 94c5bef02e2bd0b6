/** A row is nearly empty when it has at most this share of its cells filled. */
export const FEW_ANSWERS = 0.25;

/**
 * In a file that has no column that every row fills, whether rows of empty cells are respondents and not spacing. They
 * are when they continue the file's own run of rows with fewer and fewer answers.
 * @example
 * ```js
 * import { areSilentRespondents } from "@chimap/understand";
 * console.log(areSilentRespondents(2, 5), areSilentRespondents(2, 0)); // true false
 * ```
 */
export function areSilentRespondents(empty: number, nearlyEmpty: number): boolean {
  return empty <= 2 * nearlyEmpty;
}
