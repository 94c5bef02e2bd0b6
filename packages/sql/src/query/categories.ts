// A saved recipe as SQL. The query is written without seeing the data, so the engine has to clean the labels itself.
import type { Recipe } from "@chimap/plugin";
import { binLabels } from "@chimap/source";
import { labelKey, type DecimalMark, type Label, type LabelMatch } from "@chimap/table";
import type { Dialect } from "../dialect.js";
import * as messages from "../messages/query.js";
import { FULL_WIDTH, parseNumberSql, SPACE } from "../numbers.js";
import { modelHasTickBoxes } from "../messages/source.js";
import { byInterval, double, literal } from "../syntax.js";

/** What `tidy` removes. */
const INVISIBLE = "\\x{1b}\\[[0-9;]*m|[\\x{1}-\\x{8}\\x{e}-\\x{1f}\\x{7f}-\\x{9f}\\x{200b}\\x{feff}]";
/** Curly apostrophes and full-width forms, each of which `labelKey` makes one plain character. */
const VARIANTS = `‘’${FULL_WIDTH}`;

/** Each step is an expression of the one before. */
export type Step = (previous: string) => string;

/** A value's label, where the engine would spell it otherwise: to both of them, the double 1 is not "1". */
function textSteps(dialect: Dialect, { match, missing, recode, lump }: Recipe, labels: readonly Label[]): Step[] {
  const known = [...labels, ...missing, ...(recode ?? []).map(([from]) => from), ...(lump?.labels ?? [])];
  const numbers = [...new Set(known)].filter(
    (label): label is string => String(Number(label)) === label && Number.isFinite(Number(label)),
  );
  const spell: Step = (value) => {
    const text = `CAST(${value} AS VARCHAR)`;
    const isFraction = `substr(lower(typeof(${value})), 1, 4) IN ('doub', 'floa', 'real', 'deci')`;
    const cases = numbers.map((label) => `WHEN ${double(Number(label))} THEN ${literal(label)}`).join(" ");
    const asLabel = numbers.length ? `CASE TRY_CAST(${text} AS DOUBLE) ${cases} ELSE ${text} END` : text;
    return `CASE WHEN NOT ${isFraction} THEN ${text} WHEN lower(${text}) <> 'nan' THEN ${asLabel} END`;
  };
  const tidy: Step = (text) => {
    const visible = dialect.replace(text, INVISIBLE, "");
    return dialect.compose(dialect.replace(visible, `^${SPACE}+|${SPACE}+$`, ""));
  };
  const blank: Step = (text) =>
    `CASE WHEN ${text} NOT IN (${["", ...missing].map(literal).join(", ")}) THEN ${text} END`;
  return match === "exact" ? [spell, blank] : [(value) => tidy(spell(value)), blank];
}

/** `labelKey` of a tidy text. */
export function keyOf(dialect: Dialect, text: string, match: LabelMatch): string {
  if (match === "exact") return text;
  const spaced = `translate(${dialect.replace(text, `${SPACE}+`, " ")}, ${literal(VARIANTS)}, ${literal(labelKey(VARIANTS, "spacing"))})`;
  return match === "case" ? dialect.replace(`lower(${spaced})`, "(\\p{L}{2})\\.$", "$1") : spaced;
}

/** The engine lowers the case of both sides, as its rules and JavaScript's differ for a few letters. */
function keyLiteral(label: string, match: LabelMatch): string {
  const spaced = labelKey(label, match === "case" ? "spacing" : match);
  if (match !== "case") return literal(spaced);
  const key = labelKey(label, match);
  if (/^[ -~]*$/.test(key)) return literal(key);
  return `lower(${literal(spaced.endsWith(".") && !key.endsWith(".") ? spaced.slice(0, -1) : spaced)})`;
}

/** The position of a text among labels, from 1; 0 for none. */
export function positionOf(dialect: Dialect, text: string, labels: readonly Label[], match: LabelMatch): string {
  const keys = labels.map((label) => (label === null ? "NULL" : keyLiteral(label, match)));
  const found = labels.some((label) => label !== null)
    ? `coalesce(array_position(${dialect.array(keys)}, ${keyOf(dialect, text, match)}), 0)`
    : "0";
  return `CASE WHEN ${text} IS NULL THEN ${labels.indexOf(null) + 1} ELSE ${found} END`;
}

/** From a column's value to its category, as `compileRecipe` goes. `labels` are those that will be looked for. */
export function recipeSteps(dialect: Dialect, recipe: Recipe, labels: readonly Label[]): Step[] {
  const { match, split, recode, others, cuts, lump, column } = recipe;
  if (recipe.box ?? recipe.spread) throw modelHasTickBoxes({ columns: [recipe.name] });
  if (split?.besides || split?.ranked || split?.quoted) throw messages.gathersWriteIns({ variable: recipe.name });
  const steps = textSteps(dialect, recipe, labels);
  const relabel =
    (pairs: readonly (readonly [string, Label])[]): Step =>
    (text) => {
      const cases = pairs.map(
        ([from, to]) => `WHEN ${keyLiteral(from, match)} THEN ${to === null ? "NULL" : literal(to)}`,
      );
      return `CASE ${keyOf(dialect, text, match)} ${cases.join(" ")} ELSE ${text} END`;
    };
  if (split) steps.push((text) => hasOption(dialect, text, split, match));
  if (recode?.length) steps.push(relabel(recode));
  if (others)
    steps.push(
      (text) =>
        `CASE WHEN ${positionOf(dialect, text, [null, ...others.kept], match)} = 0 THEN ${literal(others.into)} ELSE ${text} END`,
    );
  if (cuts)
    steps.push(
      (text) => numberOrFail(dialect, text, column, recipe.decimal),
      (number) => byInterval(number, cuts, binLabels(cuts).map(literal)),
    );
  if (lump?.labels.length) steps.push(relabel(lump.labels.map((label) => [label, lump.into])));
  return steps;
}

/** Null stays null, and any other text that is no number stops the query. */
export function numberOrFail(dialect: Dialect, text: string, column: string, decimal: DecimalMark = "."): string {
  const complaint = dialect.fail(`${literal(`Column "${column}" needs numbers, but holds: `)} || ${text}`);
  return `CASE WHEN ${text} IS NOT NULL THEN coalesce(${parseNumberSql(dialect, text, decimal)}, ${complaint}) END`;
}

/** As in the table package, a separator in brackets, or a comma between thousands, is part of an option. */
function hasOption(
  dialect: Dialect,
  text: string,
  { option, separator }: NonNullable<Recipe["split"]>,
  match: LabelMatch,
): string {
  const mark = `\\x{${separator.charCodeAt(0).toString(16)}}`;
  const spell = (cell: string): string => {
    const unbracketed = option.includes("(") ? cell : dialect.replace(cell, "\\([^)]*\\)", "()");
    const guarded = /[\p{L}\p{Sc}]/u.test(option)
      ? dialect.replace(unbracketed, "([0-9]),([0-9]{3})\\b", "$1\x1e$2")
      : unbracketed;
    const parts = dialect.replace(guarded, `${SPACE}*${mark}${SPACE}*`, "\x1f");
    return `chr(31) || ${keyOf(dialect, parts, match)} || chr(31)`;
  };
  return `CASE WHEN strpos(${spell(text)}, ${spell(literal(option))}) > 0 THEN 'yes' WHEN ${text} IS NOT NULL THEN 'no' END`;
}
