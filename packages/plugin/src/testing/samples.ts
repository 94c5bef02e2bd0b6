import { createRandom } from "@chimap/numeric";
import { range, toTable, type Table } from "@chimap/table";
import { takeRows } from "@chimap/table/internal";

const ANSWERS = {
  colour: ["blue", "green", "red"],
  size: ["small", "medium", "large"],
  drink: ["coffee", "juice", "tea", "water"],
  region: ["north", "south", "west"],
  bought: ["no", "yes"],
};

/** 150 made-up rows of colour, size, drink, region and bought. They go together, and a few regions are missing. */
export function sampleRecords(): Record<string, string | null>[] {
  const random = createRandom(1);
  return range(150).map((row) =>
    Object.fromEntries(
      Object.entries(ANSWERS).map(([name, labels]) => {
        const choice = random() < 0.55 ? row % 3 : Math.floor(random() * 12);
        return [name, name === "region" && row % 17 === 0 ? null : labels[choice % labels.length]];
      }),
    ),
  );
}

/** Made-up counts of five brands, by cheap, modern, reliable and friendly. */
export function sampleCrosstab(): Record<string, string | number>[] {
  return [
    { brand: "Alder", cheap: 52, modern: 11, reliable: 23, friendly: 30 },
    { brand: "Birch", cheap: 14, modern: 47, reliable: 19, friendly: 21 },
    { brand: "Cedar", cheap: 9, modern: 22, reliable: 61, friendly: 13 },
    { brand: "Elm", cheap: 27, modern: 16, reliable: 12, friendly: 44 },
    { brand: "Fir", cheap: 18, modern: 35, reliable: 40, friendly: 8 },
  ];
}

export function withRows(table: Table, rows: readonly number[]): Table {
  const positions = Uint32Array.from(rows);
  const columns = table.columns.map((column) => ({ ...column, codes: takeRows(column.codes, positions) }));
  return { ...table, rowCount: rows.length, columns };
}

export function withColumn(table: Table, name: string, valueAt: (row: number) => number): Table {
  return { ...table, columns: [...table.columns, ...toTable({ [name]: range(table.rowCount).map(valueAt) }).columns] };
}

const AWKWARD = ["__proto__", "a.b[0]", "constructor", "né 日本", 'say "<b>", & go', "toString", "valueOf"];

/** They sort as those do, and no analysis will see a scale or a yes and a no in them. */
const HARMLESS = ["ash", "bay", "cod", "dew", "eel", "fig", "gum"];

/**
 * The table twice, with its categories in one fixed order: with harmless names, and with names that break code which
 * keys a plain object by them. Numbers stay as they are, and so does any name that `mentioned` holds.
 */
export function withAwkwardLabels(table: Table, mentioned: string): Table[] {
  return [HARMLESS, AWKWARD].map((names) => {
    const renamer = (): ((name: string) => string) => {
      const unused = [...names];
      return (name) => (mentioned.includes(name) || /^[\d.+-]/.test(name) ? name : (unused.shift() ?? name));
    };
    const columnName = renamer();
    const columns = table.columns.map((column) => {
      const label = renamer();
      const labels = column.labels.map((old) => old && label(old));
      return { ...column, name: columnName(column.name), labels, ordered: true };
    });
    return { ...table, columns };
  });
}
