export { range, sum } from "./arrays.js";
export { createColumnBuilder, type ColumnBuilder } from "./column-builder.js";
export type { CellSums, Counts } from "./count/counts.js";
export { crossColumns } from "./count/cross.js";
export type { Coded } from "./count/pack.js";
export type { Score } from "./count/score.js";
export { margins, subtable, transpose, withoutEmptyMargins, type Crosstab } from "./crosstab/crosstab.js";
export { countsToTable, type CountsData } from "./crosstab/from-counts.js";
export { fault, InputError, isInputError } from "./errors.js";
export { labelKey, type LabelMatch } from "./labels.js";
export { note, option, say, type Note, type OptionRef, type Text, type Wording } from "./message.js";
export type { Answer, Decision, Evidence, Grade, Plan, Question } from "./plan.js";
export { usableNames } from "./names.js";
export { parseNumber, type DecimalMark } from "./numbers.js";
export { sortLabels } from "./order.js";
export type { Progress } from "./progress.js";
export {
  cellAt,
  columnTable,
  fieldsOf,
  finiteOrNull,
  rowCountOf,
  toRecords,
  type Cell,
  type ColumnTable,
  type FlatRecord,
  type Model,
  type Result,
  type ResultTable,
} from "./result.js";
export { selectName, selectNames, unknownName } from "./select.js";
export type { Codes, Column, ColumnLabels, Label, Table } from "./table.js";
export { toLabel, toTable, type Data } from "./to-table.js";
export { formatCount, formatShare, labelText, listOf, plural, quote, quoteAll } from "./words.js";
