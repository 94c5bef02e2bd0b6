import type { SourceSettings } from "@chimap/plugin";
import { hasWeights, type RowFacts } from "@chimap/source";
import type { Coded, Label } from "@chimap/table";
import { allocateCodes, planBlocks } from "@chimap/table/internal";
import { requireRowCount } from "../database.js";
import * as messages from "../messages/source.js";
import { blockSql, type CodedSql } from "./cross.js";
import { hashedRows, numberedRows, type RowQuery } from "./pick-rows.js";
import type { Scope } from "./scope.js";

/** About 3 GB with an MCA's fields. */
const MAX_FETCHED_ROWS = 20_000_000;

/** The codes of all the rows, or of a sample, with what names and weights each. */
export async function fetchCodes(
  scope: Scope,
  settings: SourceSettings,
  variables: readonly CodedSql[],
  query: Omit<RowQuery, "values"> & { numbered: boolean; numbers?: readonly string[] },
): Promise<{ facts: RowFacts; coded: Coded[]; numbers?: Float64Array[] }> {
  const { sample, id } = query;
  const length = sample?.size ?? scope.rowCount;
  if (length > MAX_FETCHED_ROWS) throw messages.tooManyRowsToFetch({ rows: length, limit: MAX_FETCHED_ROWS });
  const counts = settings.count === undefined ? undefined : new Float64Array(length);
  const weights = counts || hasWeights(settings) ? new Float64Array(length) : undefined;
  const ids: Label[] | undefined = id && [];
  const rowNumbers = new Uint32Array(length);
  const coded = variables.map(({ size }) => ({ size, codes: allocateCodes(size, length) }));

  // Many codes travel as one integer.
  const blocks = planBlocks(variables, 2 ** 30);
  const values = [
    ...blocks.map((block) => blockSql(block, variables)),
    ...(weights ? ["cases", "weight"] : []),
    ...(query.numbers ?? []),
    ...(id ? [id.textOf(id.sql)] : []),
  ];
  const numbers = query.numbers?.map(() => new Float64Array(length));
  const firstNumber = 1 + blocks.length + (weights ? 2 : 0);
  let i = 0;
  for await (const page of (query.numbered ? numberedRows : hashedRows)(scope, { ...query, values }))
    for (const row of page) {
      rowNumbers[i] = Number(row[0] ?? i + 1);
      for (const [b, { members }] of blocks.entries()) {
        if (row[b + 1] === null) throw messages.newValueAppeared();
        const code = Number(row[b + 1]);
        for (const { index, size, stride } of members) coded[index].codes[i] = Math.floor(code / stride) % size;
      }
      if (counts) counts[i] = Number(row[blocks.length + 1]);
      if (weights) weights[i] = Number(row[blocks.length + 2]);
      for (const [n, own] of numbers?.entries() ?? []) own[i] = Number(row[firstNumber + n] ?? NaN);
      const label = id?.labelOf(row.at(-1)) ?? null;
      ids?.push(settings.clean ? label?.trim() || null : label);
      i++;
    }
  requireRowCount(i, length);
  return { facts: { rowNumbers, ids, counts, weights }, coded, numbers };
}
