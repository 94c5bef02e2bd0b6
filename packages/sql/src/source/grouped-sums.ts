import type { GroupedSums, GroupKey } from "@chimap/source";
import { range, sum } from "@chimap/table";
import { requireRowCount } from "../database.js";
import * as messages from "../messages/grouped.js";
import { newValueAppeared } from "../messages/source.js";
import { numbered, withLayers, type Layer } from "../syntax.js";
import type { SqlDesign } from "./design.js";
import { bestScoreLayers } from "./groups.js";
import { inTurn, keptRows, type Scope } from "./scope.js";
import type { Variables } from "./variables.js";

/** About 1 GB while they are sorted. */
const MAX_GROUPS = 5_000_000;

interface KeySql {
  sql: string;
  /** Otherwise a null is a value that was not there when the levels were read. */
  mayBeMissing?: boolean;
  layers?: Layer[];
}

/** A group as it arrives: its unit, its sums and its keys. */
interface Group {
  unit: number;
  /** Rows, weights, cases and squares. */
  sums: number[];
  keys: number[];
}

/** Every set in one scan: each row is paired with a list of the sets, and takes that set's keys from an array of them all. */
export async function groupedSumsSql(
  scope: Scope,
  variables: Variables,
  sets: readonly (readonly GroupKey[])[],
  design?: SqlDesign,
): Promise<GroupedSums[]> {
  const distinct = [...new Set(sets.flat())];
  await variables.describe(distinct.filter((key) => typeof key === "string"));
  const keys = await inTurn(distinct, (key) => keySql(scope, variables, key));
  const places = sets.map((set) => set.map((key) => distinct.indexOf(key)));
  const width = Math.max(...sets.map(({ length }) => length));
  const found = sets.map((): Group[] => []);
  let fetched = 0;

  for await (const page of scope.database.pages("Summing by groups", queryOf(scope, keys, places, width, design))) {
    if ((fetched += page.length) > MAX_GROUPS) throw messages.tooManyGroups({ limit: MAX_GROUPS });
    for (const row of page) {
      const set = Number(row[0]);
      const unit = design ? design.unitOf(row[width + 1], row[width + 2]) : 0;
      const isNew = places[set].some((place, k) => row[k + 1] === null && !keys[place].mayBeMissing);
      if (isNew || unit === undefined) throw newValueAppeared();
      found[set].push({
        unit,
        sums: row.slice(-4).map(Number),
        keys: places[set].map((_, k) => Number(row[k + 1] ?? NaN)),
      });
    }
  }
  return found.map((groups, set) => {
    requireRowCount(sum(groups.map(({ sums }) => sums[0])), scope.rowCount);
    groups.sort(inOrder);
    const [weights, cases, squares] = [1, 2, 3].map((at) => Float64Array.from(groups, ({ sums }) => sums[at]));
    return {
      weights,
      cases,
      squares,
      keys: sets[set].map((_, k) => Float64Array.from(groups, (group) => group.keys[k])),
      units: design && Uint32Array.from(groups, ({ unit }) => unit),
    };
  });
}

async function keySql(scope: Scope, variables: Variables, key: GroupKey): Promise<KeySql> {
  if (typeof key === "string") return (await variables.code([key]))[0];
  if ("number" in key) return { sql: await variables.number(key.number), mayBeMissing: true };
  if ("caseWeight" in key) return { sql: "weight / cases" };
  return {
    sql: "best",
    layers: bestScoreLayers(scope.database.dialect, await variables.code(key.variables), key.scores),
  };
}

/** Gives the set's position, its keys, the stratum and cluster if there is a design, and the four sums. */
function queryOf(
  scope: Scope,
  keys: readonly KeySql[],
  places: readonly number[][],
  width: number,
  design?: SqlDesign,
): string {
  const named = numbered(
    "k",
    keys.map(({ sql }) => `CAST(${sql} AS DOUBLE)`),
  );
  const names = named.map(([name]) => name);
  let from = withLayers(keptRows(scope), [...keys.flatMap(({ layers = [] }) => layers), named, design?.layer ?? []]);
  let grouped = ["0 + 0", ...places[0].map((place) => names[place])];
  if (places.length > 1) {
    // A set with fewer keys than the widest is filled up with the constant at the end of the array.
    const values = places.map(
      (own, set) => `(${[set, ...range(width).map((k) => (own[k] ?? keys.length) + 1)].join(", ")})`,
    );
    const fields = range(width).map((k) => `p${k}`);
    const listed = withLayers(from, [[["all_keys", scope.database.dialect.array([...names, "0e0"])]]]);
    from = `${listed} CROSS JOIN (VALUES ${values.join(", ")}) AS key_sets(${["key_set", ...fields].join(", ")})`;
    grouped = ["key_set", ...fields.map((field) => `all_keys[${field}]`)];
  }
  if (design) grouped.push("u0", "u1");
  const { weights, cases, squares } = scope.sums;
  const positions = grouped.map((_, i) => i + 1).join(", ");
  return `SELECT ${grouped.join(", ")}, count(*), ${weights}, ${cases}, ${squares} FROM ${from} GROUP BY ${positions}`;
}

/** An engine's order changes from run to run, and nothing that follows may. A missing number comes last. */
function inOrder(a: Group, b: Group): number {
  if (a.unit !== b.unit) return a.unit - b.unit;
  const k = a.keys.findIndex((key, at) => !Object.is(key, b.keys[at]));
  if (k < 0) return 0;
  return a.keys[k] < b.keys[k] || Number.isNaN(b.keys[k]) ? -1 : 1;
}
