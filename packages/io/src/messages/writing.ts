// What is said when a result cannot be written.
import { fault, formatCount, option, quote, say, type InputError } from "@chimap/table";

export function noMainTable(params: { format: string }): InputError {
  return fault("no-table", params, {
    text: `This result has no main table for a ${params.format} file.`,
    advice: say`Name one with ${option("tables")}.`,
  });
}

const EXCESSES = {
  rows: (limit: string) => `has more rows than Excel's limit of ${limit}`,
  columns: (limit: string) => `has more columns than Excel's limit of ${limit}`,
  cells: (limit: string) => `has more than the ${limit} cells that one sheet may have`,
  characters: (limit: string) => `has a cell past Excel's limit of ${limit} characters`,
};

export function tooBigForExcel(params: { table: string; excess: keyof typeof EXCESSES; limit: number }): InputError {
  return fault("too-big-for-excel", params, {
    text: `The table ${quote(params.table)} ${EXCESSES[params.excess](formatCount(params.limit))}.`,
    advice: say`Write it as .csv, or choose other tables with ${option("tables")}.`,
  });
}

export function tooLongForSpss(params: { column: string; limit: number }): InputError {
  return fault("too-big-for-spss", params, {
    text: `Column ${quote(params.column)} has a cell past SPSS's limit of ${formatCount(params.limit)} bytes.`,
    advice: "Write the rows as .csv.",
  });
}
