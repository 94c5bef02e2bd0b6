// Columns that are read as numbers inside the engine, so that their values need not be fetched.
import { quote, type DecimalMark, type Label } from "@chimap/table";
import { badAmount, decimalMarkOf, isAmount, parseAmount, type NumberHints } from "@chimap/table/internal";
import type { SqlColumn } from "../sql-column.js";
import { parseNumberSql } from "../numbers.js";
import { double, literal } from "../syntax.js";
import { fetchOnce, type Input } from "./scope.js";

/** A column with more ways to spell a value than this has words among them. */
const MAX_SHAPES = 5000;

/** A column's value as a finite double, or null. The labels in `missing` are no numbers. */
export function numberSql(
  { database }: Input,
  column: SqlColumn,
  decimal: DecimalMark,
  missing: readonly string[] = [],
): string {
  const { dialect } = database;
  const { number, sql, textOf } = column;
  const codes = missing.filter((label) => Number.isFinite(Number(label)) && String(Number(label)) === label);
  if (number !== undefined) {
    const isCode = codes.length ? ` AND ${number} NOT IN (${codes.map(Number).map(double).join(", ")})` : "";
    return `CASE WHEN ${dialect.isFinite(number)}${isCode} THEN ${number} END`;
  }
  const parsed = parseNumberSql(dialect, textOf(sql), decimal);
  const digits = missing.filter((label) => /\d/.test(label));
  return digits.length
    ? `CASE WHEN trim(${textOf(sql)}) NOT IN (${digits.map(literal).join(", ")}) THEN ${parsed} END`
    : parsed;
}

/**
 * The least and the greatest value of each shape, such as 0.00 or -0. They show the decimal mark, every word and any
 * negative number as well as the whole column would.
 */
async function examplesOf(input: Input, from: string, column: SqlColumn): Promise<string[]> {
  const { sql, textOf, number } = column;
  const text = textOf(sql);
  const isText = number === undefined;
  const shape = isText
    ? `translate(${text}, '123456789', '000000000')`
    : `coalesce(sign(${numberSql(input, column, ".")}), 2)`;
  const [least, most] = ["min", "max"].map((extreme) =>
    isText ? `${extreme}(${text})` : textOf(`${extreme}(${sql})`),
  );
  const query = `SELECT ${least}, ${most} FROM ${from} GROUP BY ${shape} LIMIT ${MAX_SHAPES}`;
  const rows = await fetchOnce(input, "Checking the numbers", query);
  return (rows.flat() as Label[]).filter((example) => example !== null).sort();
}

/** The decimal mark of a column whose labels are not all in hand. */
export async function findDecimalMark(
  input: Input,
  from: string,
  column: SqlColumn,
  hints: NumberHints,
): Promise<DecimalMark> {
  if (column.number !== undefined) return hints.decimal ?? ".";
  return hints.decimal ?? decimalMarkOf(await examplesOf(input, from, column), hints, column.name);
}

/** `readAmounts` in SQL: each row's count or weight. It refuses a column that holds anything else. */
export async function amountSql(
  input: Input,
  column: SqlColumn,
  noun: "count" | "weight",
  hints: NumberHints,
): Promise<string> {
  const { from } = input.relation;
  const decimal =
    column.number === undefined
      ? await findDecimalMark(input, from, column, { ...hints, counts: noun === "count" })
      : ".";
  for (const text of await examplesOf(input, from, column)) {
    const label = column.labelOf(text);
    const value = parseAmount(label, decimal);
    if (!isAmount(value)) throw badAmount(await placeOf(input, column, text), String(label), value, noun);
  }
  return `coalesce(${numberSql(input, column, decimal)}, 0e0)`;
}

async function placeOf(input: Input, { name, sql, textOf }: SqlColumn, text: string): Promise<string> {
  const { from, ordered } = input.relation;
  if (!ordered) return `column ${quote(name)}`;
  const query = `SELECT min(place) FROM (SELECT row_number() OVER () AS place, * FROM ${from}) WHERE ${textOf(sql)} = ${literal(text)}`;
  const [[row]] = await fetchOnce(input, "Finding a bad value", query);
  return `row ${Number(row)}, column ${quote(name)}`;
}
