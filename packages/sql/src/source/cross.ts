import { range, sum } from "@chimap/table";
import { offsetsOf, planBlocks, type BlockPlan } from "@chimap/table/internal";
import { requireRowCount } from "../database.js";
import * as messages from "../messages/source.js";
import { numbered, sumOf, withLayers, type Layer } from "../syntax.js";
import { keptRows, remember, type Scope } from "./scope.js";

/** An expression for each row's code, and how many codes there are. The code is null for a value that is new. */
export interface CodedSql {
  sql: string;
  size: number;
}

export interface CrossRequest {
  /** What the expressions need, besides the scope's own columns. */
  layers?: readonly Layer[];
  rows: readonly CodedSql[];
  columns: readonly CodedSql[];
  /** Aggregates. Each gives one table. */
  measures: readonly string[];
}

/** Larger blocks make fewer pairs for the engine to count, but more sums to fetch. */
const CAPACITIES = [256, 128, 64, 16];
const MAX_FETCHED = 200_000;
/** Up to here grouping sets are the faster plan. Past it they run out of memory. */
const MAX_GROUPING_SETS = 45;
const MAX_REMEMBERED_CELLS = 1_000_000;

/** A variable's place in a block, and where its categories start on each side of the table. */
interface Member {
  size: number;
  stride: number;
  rowStarts: number[];
  columnStarts: number[];
}

interface Block {
  sql: string;
  size: number;
  members: Member[];
}

export function blockSql({ members }: BlockPlan, codes: readonly { sql: string }[]): string {
  return sumOf(
    members.map(({ index, stride }) => (stride === 1 ? codes[index].sql : `${codes[index].sql} * ${stride}`)),
  );
}

/** `crossColumns` in one scan: variables are packed into blocks, pairs of blocks are counted, and the counts folded back. */
export async function crossSql(scope: Scope, task: string, request: CrossRequest): Promise<Float64Array[]> {
  const [height, width] = [request.rows, request.columns].map((side) => sum(side.map(({ size }) => size)));
  if (!height || !width) return request.measures.map(() => new Float64Array(0));
  const fetched = (plan: Plan): number =>
    sum(plan.pairs.map(([a, b]) => plan.blocks[a].size * (a === b ? 1 : plan.blocks[b].size)));
  const plans = CAPACITIES.map((capacity) => planPairs(request, capacity));
  const plan = plans.find((candidate) => fetched(candidate) <= MAX_FETCHED) ?? plans[plans.length - 1];
  const sql = pairQuery(scope, request, plan);
  const count = (): Promise<Float64Array[]> => fold(scope, task, sql, plan, request.measures, height, width);
  if (height * width > MAX_REMEMBERED_CELLS) return count();
  const key = JSON.stringify([sql, request.measures, plan.blocks]);
  return (await remember(scope, key, count)).map((table) => table.slice());
}

interface Plan {
  blocks: Block[];
  pairs: [number, number][];
}

function planPairs({ rows, columns }: CrossRequest, capacity: number): Plan {
  const sides = new Map<string, Omit<Member, "stride"> & CodedSql>();
  for (const [side, starts] of [
    [rows, "rowStarts"],
    [columns, "columnStarts"],
  ] as const) {
    const offsets = offsetsOf(side.map(({ size }) => size));
    for (const [i, { sql, size }] of side.entries()) {
      const variable = sides.get(sql) ?? { sql, size, rowStarts: [], columnStarts: [] };
      sides.set(sql, variable);
      variable[starts].push(offsets[i]);
    }
  }
  const sideOf = ({ rowStarts, columnStarts }: Omit<Member, "stride">): number =>
    (rowStarts.length ? 1 : 0) + (columnStarts.length ? 2 : 0);
  const blocks = [3, 1, 2].flatMap((side) => {
    const variables = [...sides.values()].filter((variable) => sideOf(variable) === side);
    return planBlocks(variables, capacity).map((block) => ({
      sql: blockSql(block, variables),
      size: block.size,
      members: block.members.map(({ index, size, stride }) => ({
        size,
        stride,
        rowStarts: variables[index].rowStarts,
        columnStarts: variables[index].columnStarts,
      })),
    }));
  });
  const kinds = blocks.map(({ members }) => sideOf(members[0]));
  const pairs = range(blocks.length).flatMap((b) =>
    range(b).flatMap((a): Plan["pairs"] => ((kinds[a] | kinds[b]) === 3 ? [[a, b]] : [])),
  );
  return { blocks, pairs: pairs.length ? pairs : [[0, 0]] };
}

/** The number of rows first. DuckDB would compute a repeated aggregate twice. */
function aggregatesOf(measures: readonly string[]): string[] {
  return [...new Set(["count(*)", ...measures])];
}

/** Gives the pair's position, its two codes, and the aggregates. */
function pairQuery(scope: Scope, { layers = [], measures }: CrossRequest, { blocks, pairs }: Plan): string {
  const packed = numbered(
    "b",
    blocks.map(({ sql }) => sql),
  );
  const from = withLayers(keptRows(scope), [...layers, packed]);
  const names = packed.map(([name]) => name);
  const sums = aggregatesOf(measures).join(", ");
  if (pairs.length === 1) return `SELECT 0, b0, ${names.at(-1)}, ${sums} FROM ${from} GROUP BY ${names.join(", ")}`;

  if (pairs.length <= MAX_GROUPING_SETS) {
    // GROUPING has a bit for each block that is not in the set, the first block's highest.
    const maskOf = (pair: readonly number[]): number =>
      2 ** names.length - 1 - sum(pair.map((b) => 2 ** (names.length - 1 - b)));
    const choose = (value: (p: number) => string | number): string =>
      `CASE grouping(${names.join(", ")}) ${pairs.map((pair, p) => `WHEN ${maskOf(pair)} THEN ${value(p)}`).join(" ")} END`;
    const keys = [choose((p) => p), choose((p) => names[pairs[p][0]]), choose((p) => names[pairs[p][1]])];
    return `SELECT ${keys.join(", ")}, ${sums} FROM ${from} GROUP BY GROUPING SETS (${pairs.map(([a, b]) => `(b${a}, b${b})`).join(", ")})`;
  }
  const listed = withLayers(from, [[["blocks", scope.database.dialect.array(names)]]]);
  const values = pairs.map(([a, b], p) => `(${p}, ${a + 1}, ${b + 1})`).join(", ");
  return `SELECT pair, blocks[a], blocks[b], ${sums} FROM ${listed} CROSS JOIN (VALUES ${values}) AS pairs(pair, a, b) GROUP BY 1, 2, 3`;
}

async function fold(
  scope: Scope,
  task: string,
  sql: string,
  { blocks, pairs }: Plan,
  measures: readonly string[],
  height: number,
  width: number,
): Promise<Float64Array[]> {
  const tables = measures.map(() => new Float64Array(height * width));
  const places = measures.map((measure) => aggregatesOf(measures).indexOf(measure));
  const [rowsOf, columnsOf] = (["rowStarts", "columnStarts"] as const).map((starts) =>
    blocks.map(({ size, members }) =>
      range(size).map((code) =>
        members.flatMap((member) =>
          member[starts].map((start) => start + (Math.floor(code / member.stride) % member.size)),
        ),
      ),
    ),
  );
  // The counts within a block are the margins of any one pair that it is in.
  const homes = blocks.map((_, b) => pairs.findIndex((pair) => pair.includes(b)));
  const seen = new Float64Array(pairs.length);

  for await (const page of scope.database.pages(task, sql))
    for (const record of page) {
      if (record[1] === null || record[2] === null) throw messages.newValueAppeared();
      const [p, first, second, ...sums] = record.map(Number);
      const [a, b] = pairs[p];
      const add = (rows: readonly number[], columns: readonly number[]): void => {
        for (const [m, table] of tables.entries())
          for (const i of rows) for (const j of columns) table[i * width + j] += sums[places[m]];
      };
      seen[p] += sums[0];
      if (homes[a] === p) add(rowsOf[a][first], columnsOf[a][first]);
      if (a === b) continue;
      if (homes[b] === p) add(rowsOf[b][second], columnsOf[b][second]);
      add(rowsOf[a][first], columnsOf[b][second]);
      add(rowsOf[b][second], columnsOf[a][first]);
    }
  for (const rowCount of seen) requireRowCount(rowCount, scope.rowCount);
  return tables;
}
