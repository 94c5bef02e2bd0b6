import { rowCountOf, toRecords, type Result } from "@chimap/table";
import { perAxis } from "../axes/fields.js";
import type { CaModel } from "./model.js";

/** More rows than this are documents or people, and are drawn as a cloud. */
const MOST_NAMED = 100;

/** An applied model's result, with its new rows and the model's own columns as the two sides of a map. */
export function onMap({ columns, eigenvalues }: CaModel, applied: Result): Result {
  const { individuals = [] } = applied.tables;
  if (rowCountOf(individuals) > MOST_NAMED) return applied;
  const rows = toRecords(individuals).map((row) =>
    Object.fromEntries(Object.entries(row).filter(([field]) => field !== "row" && field !== "id")),
  );
  const placed = columns.map(({ label, mass, standard }) => ({
    label,
    mass,
    ...perAxis(
      "dim",
      standard.map((value, k) => value * Math.sqrt(eigenvalues[k])),
    ),
  }));
  return { ...applied, tables: { ...applied.tables, rows, columns: placed } };
}
