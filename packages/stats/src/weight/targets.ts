import { parseNumber, sum, toLabel, toTable, type Data, type Label, type Table } from "@chimap/table";
import { decimalMarkOf, groupBy, isFilled } from "@chimap/table/internal";
import * as messages from "../messages/raking.js";

/** The targets of one variable, or of several that are interlocked, as the user wrote them. */
export interface GivenMargin {
  variable: string;
  /** The shares sum to 1. An answer whose share is null keeps the share that it has. */
  targets: { label: string; share: number | null }[];
}

/** Published shares are rounded, so their sum may be this far off. */
const ROUNDING = 0.02;
/** A larger sum is one of population counts. */
const LEAST_POPULATION = 200;

/** Reads records with the fields variable, label and share, or an object such as `{ sex: { f: 0.52, m: 0.48 } }`. */
export function readTargets(given: object): GivenMargin[] {
  const table = toTable(isNested(given) ? flatten(given) : (given as Data));
  const [variables, labels, shares] = ["variable", "label", "share"].map((field) => cellsOf(table, field));
  const hints = { decimal: table.decimal, delimiter: table.delimiter };
  const decimal = decimalMarkOf(shares, hints);
  let variable = "";
  const rows = shares.map((text, row) => {
    // A table that is laid out for reading names each variable once.
    variable = variables[row]?.trim() || variable;
    const label = labels[row] ?? "";
    const share = isFilled(text) ? parseNumber(text, decimal) : null;
    if (share !== null && !(share >= 0 && share < Infinity))
      throw messages.badShare({ variable, label, share: String(text) });
    return { variable, label, share };
  });
  return [...groupBy(rows, (row) => row.variable)].map(([name, own]) => {
    const total = sum(own.map(({ share }) => share ?? 0));
    const isWhole =
      total >= LEAST_POPULATION || [1, 100].some((whole) => Math.abs(total / whole - 1) <= ROUNDING + 1e-9);
    if (!isWhole) throw messages.incompleteTargets({ variable: name, total });
    return { variable: name, targets: own.map(({ label, share }) => ({ label, share: share && share / total })) };
  });
}

function isNested(given: object): given is Record<string, object> {
  const isRecord = (value: unknown): boolean => typeof value === "object" && value !== null && !Array.isArray(value);
  return isRecord(given) && Object.values(given).every(isRecord);
}

function flatten(given: Record<string, object>): object[] {
  return Object.entries(given).flatMap(([variable, shares]) =>
    Object.entries(shares).map(([label, share]) => ({ variable, label, share: toLabel(share) })),
  );
}

function cellsOf({ columns, rowCount }: Table, field: string): Label[] {
  const column = columns.find(({ name }) => name.trim().toLowerCase() === field);
  if (!column || !rowCount) throw messages.targetColumns({ found: rowCount ? columns.map(({ name }) => name) : [] });
  return Array.from(column.codes, (code) => column.labels[code]);
}
