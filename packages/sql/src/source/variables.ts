import type { Variable } from "@chimap/plugin";
import { binLabels, type Catalogue, type Prepared } from "@chimap/source";
import { accept, numbersOf } from "@chimap/source/internal";
import { sum, type InputError, type Note } from "@chimap/table";
import type { NumberHints } from "@chimap/table/internal";
import type { SqlColumn } from "../sql-column.js";
import * as messages from "../messages/source.js";
import { byInterval, double } from "../syntax.js";
import type { CodedSql } from "./cross.js";
import { levelsToBin } from "./intervals.js";
import { byLevel, MAX_LEVELS, readLevels, type ColumnLevels } from "./levels.js";
import { findDecimalMark, numberSql } from "./measurements.js";
import { inTurn, keptRows, type Scope } from "./scope.js";

/** Past this many levels, reading the number in SQL makes a shorter query than listing them. */
const MAX_LISTED_NUMBERS = 500;

export interface Variables {
  describe(names: readonly string[]): Promise<Variable[]>;
  /** Each row's category. A variable's notes and its refusal count only once an analysis uses it. */
  code(names: readonly string[]): Promise<CodedSql[]>;
  /** Each row's number, or null. */
  number(name: string): Promise<string>;
}

interface Entry {
  column: SqlColumn;
  levels: ColumnLevels;
  prepared: Prepared;
  /** For a column of many numbers that is only binned: each row's number. */
  number?: string;
}

export function tooManyLevels(name: string): InputError {
  return messages.tooManyLevels({ column: name, limit: MAX_LEVELS });
}

export function createVariables(
  scope: Scope,
  catalogue: Catalogue,
  hints: NumberHints,
  columnNamed: (name: string) => SqlColumn,
  record: (notes: readonly Note[]) => void,
): Variables {
  const known = new Map<string, Entry>();
  const readNumbers = async (
    column: SqlColumn,
    missing: readonly string[],
  ): Promise<{ number: string; decimal: "." | "," }> => {
    const decimal = await findDecimalMark(scope, keptRows(scope), column, hints);
    return { number: numberSql(scope, column, decimal, missing), decimal };
  };
  const isPlainlyMany = (name: string, { texts }: ColumnLevels): boolean => {
    const { split, recode } = catalogue.stepsOf(name);
    return !split && !recode && texts.length > MAX_LISTED_NUMBERS;
  };

  async function prepare(name: string, column: SqlColumn, levels: ColumnLevels): Promise<Entry> {
    const { bin } = catalogue.stepsOf(name);
    if (!bin || !isPlainlyMany(name, levels)) {
      if (levels.wide && sum(levels.rows) < scope.rowCount)
        record([messages.columnSampled({ column: column.name, limit: MAX_LEVELS })]);
      return { column, levels, prepared: catalogue.prepare(name, levels) };
    }
    // Among numbers, the labels that mean a missing answer do not depend on the data.
    const { missing } = catalogue.prepare(name, { ...levels, labels: [] }).variable.recipe;
    const { number, decimal } = await readNumbers(column, missing);
    const toBin = levels.wide ? await levelsToBin(scope, column, number, decimal, bin) : levels;
    return { column, levels, prepared: catalogue.prepare(name, toBin), number };
  }

  async function entries(names: readonly string[]): Promise<Entry[]> {
    const columns = names.map((name) => columnNamed(catalogue.columnOf(name)));
    const levels = await readLevels(scope, columns);
    return inTurn([...names.entries()], async ([i, name]) => {
      const entry = known.get(name) ?? (await prepare(name, columns[i], levels[i]));
      known.set(name, entry);
      return entry;
    });
  }

  function codeOf({ column, levels, prepared, number }: Entry): CodedSql {
    const { variable, codeMap, notes } = accept(prepared);
    const { labels, recipe } = variable;
    record(notes);
    if (number === undefined) {
      if (levels.wide) throw tooManyLevels(column.name);
      return { size: labels.length, sql: byLevel(scope, column, levels, Array.from(codeMap, String)) };
    }
    const cuts = recipe.cuts ?? [];
    const codes = [...binLabels(cuts), null].map((label) =>
      labels.includes(label) ? String(labels.indexOf(label)) : "NULL",
    );
    return { size: labels.length, sql: binnedCode(number, cuts, codes) };
  }

  return {
    describe: async (names) => (await entries(names)).map(({ prepared }) => prepared.variable),
    code: async (names) => (await entries(names)).map(codeOf),
    async number(name) {
      const [{ column, levels, prepared }] = await entries([name]);
      const { variable, codeMap, notes } = accept(prepared);
      const values = numbersOf(variable, hints);
      record(notes);
      if (isPlainlyMany(name, levels)) return (await readNumbers(column, variable.recipe.missing)).number;
      if (levels.wide) throw tooManyLevels(column.name);
      return byLevel(
        scope,
        column,
        levels,
        Array.from(codeMap, (code) => (Number.isNaN(values[code]) ? "CAST(NULL AS DOUBLE)" : double(values[code]))),
      );
    },
  };
}

/** `codes` has one for each interval, and then that of missing answers. */
function binnedCode(number: string, cuts: readonly number[], codes: readonly string[]): string {
  return `coalesce(${byInterval(number, cuts, codes)}, ${codes[cuts.length + 1]})`;
}
