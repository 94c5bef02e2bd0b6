import { toLabel, usableNames, type Label } from "@chimap/table";
import type { Relation } from "./database.js";
import type { Dialect } from "./dialect.js";
import * as messages from "./messages/source.js";
import type { SqlColumn } from "./sql-column.js";

export interface Field {
  name: string;
  /** As the engine names it. */
  type: string;
  title?: string;
}

const INTEGER = /^u?(?:tinyint|smallint|integer|bigint|hugeint)$/;
const PLAIN = /^(?:varchar|char|enum|boolean|date|time|uuid|interval|ipaddress|json|unknown|"null")\b/;
const LIST = /^array\((.*)\)$|^(.*)\[\d*\]$/s;
const NESTED = /^(?:struct|row|map|union|array)\(|\]$/;

const asText = (value: string): string => `CAST(${value} AS VARCHAR)`;
const asDouble = (value: string): string => `CAST(${value} AS DOUBLE)`;

/** Columns of types that have no label, such as maps, are left out with a note. */
export function relationOf(dialect: Dialect, source: string, fields: readonly Field[], ordered: boolean): Relation {
  const { names, notes } = usableNames(fields.map(({ name }) => name));
  const readings = fields.map(({ type }, j) => readingOf(dialect, type.toLowerCase(), `x${j}`));
  const columns = readings.flatMap((reading, j) =>
    reading ? [{ ...reading, name: names[j], title: fields[j].title, sql: `x${j}` }] : [],
  );
  const unread = names.filter((_, j) => !readings[j]);
  return {
    from: `(SELECT * FROM ${source} AS given(${fields.map((_, j) => `x${j}`).join(", ")}))`,
    columns,
    ordered,
    hints: { decimal: "." },
    notes: unread.length ? [...notes, messages.nestedColumnsLeftOut({ columns: unread })] : notes,
  };
}

function readingOf(dialect: Dialect, type: string, sql: string): Omit<SqlColumn, "name" | "sql"> | undefined {
  const list = LIST.exec(type);
  if (list) {
    const item = list[1] ?? list[2];
    // A list of answers becomes a multi-select cell, as the `split` option reads it.
    const isSimple = !NESTED.test(item) && (INTEGER.test(item) || /^(?:varchar|enum|boolean)/.test(item));
    return isSimple ? { textOf: (value) => dialect.join(value, "'|'"), labelOf: toLabel } : undefined;
  }
  if (INTEGER.test(type)) return { textOf: asText, labelOf: toLabel, number: asDouble(sql), isInteger: true };
  if (type === "double") return { textOf: asText, labelOf: numberLabel, number: sql };
  // By way of its text, a decimal becomes the nearest double, and 0.1 in four bytes stays 0.1.
  if (/^(?:decimal|float|real)/.test(type))
    return { textOf: asText, labelOf: numberLabel, number: asDouble(asText(sql)) };
  if (type.startsWith("timestamp")) {
    const zoned = type.endsWith("with time zone");
    return { textOf: (value) => asText(zoned ? `${value} AT TIME ZONE 'UTC'` : value), labelOf: timeLabel };
  }
  return PLAIN.test(type) ? { textOf: asText, labelOf: toLabel } : undefined;
}

function numberLabel(text: unknown): Label {
  return text === null ? null : toLabel(Number(String(text).replace(/inf$/, "Infinity")));
}

function timeLabel(text: unknown): Label {
  const parts = /^(\d{4}-\d\d-\d\d) (\d\d:\d\d:\d\d(?:\.\d{1,3})?)/.exec(String(text));
  return toLabel(parts ? new Date(`${parts[1]}T${parts[2]}Z`) : text);
}
