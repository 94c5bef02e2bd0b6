import type { Design, SourceSettings } from "@chimap/source";
import { complexDesign, designLabel } from "@chimap/source/internal";
import { sum, type Note } from "@chimap/table";
import type { SqlColumn } from "../sql-column.js";
import { requireRowCount } from "../database.js";
import * as messages from "../messages/grouped.js";
import { numbered, withLayers, type Layer } from "../syntax.js";
import { fetchOnce, type Scope } from "./scope.js";

const MAX_UNITS = 1_000_000;

/** A design, with the way from a row to its unit. */
export interface SqlDesign {
  design: Design;
  note: Note;
  /** The stratum and the cluster as texts, named `u0` and `u1`. */
  layer: Layer;
  unitOf(stratum: unknown, cluster: unknown): number | undefined;
}

/** One scan of every row: those that are left out stay in the design. */
export async function readDesign(
  scope: Scope,
  settings: SourceSettings,
  columnNamed: (name: string) => SqlColumn,
): Promise<SqlDesign> {
  const columns = [settings.strata, settings.psu].map((name) => (name === undefined ? undefined : columnNamed(name)));
  const layer = numbered(
    "u",
    columns.map((column) => column?.textOf(column.sql) ?? "''"),
  );
  const inUse = ["true", ...scope.conditions].join(" AND ");
  const sums = `${scope.sums.cases}, ${scope.sums.cases} FILTER (WHERE ${inUse}), count(*) FILTER (WHERE ${inUse})`;
  const rows = await fetchOnce(
    scope,
    "Finding the strata and clusters",
    `SELECT u0, u1, ${sums} FROM ${withLayers(scope.all, [layer])} GROUP BY 1, 2 LIMIT ${MAX_UNITS + 1}`,
  );
  if (rows.length > MAX_UNITS) throw messages.tooManyUnits({ limit: MAX_UNITS });
  requireRowCount(sum(rows.map((row) => Number(row[4]))), scope.rowCount);

  const filled = rows.filter((row) => Number(row[2]) > 0);
  const labelAt = (k: number, text: unknown): string | null => designLabel(columns[k]?.labelOf(text) ?? null);
  const cells = filled.map(([stratum, cluster, cases, casesInUse]) => ({
    stratum: labelAt(0, stratum),
    cluster: labelAt(1, cluster),
    cases: Number(cases),
    casesInUse: Number(casesInUse),
  }));
  const { design, unitOf, note } = complexDesign(cells, settings);
  const units = new Map(filled.map(([stratum, cluster], i) => [JSON.stringify([stratum, cluster]), unitOf[i]]));
  return { design, note, layer, unitOf: (stratum, cluster) => units.get(JSON.stringify([stratum, cluster])) };
}
