import { wait, type Source, type Steps } from "@chimap/plugin";
import type { Progress } from "@chimap/table";
import type { Banner } from "./banner.js";
import { figuresOf, type Figures, type Setting } from "./figures.js";
import type { Block } from "./lines.js";
import type { Change, FigureTables } from "./result.js";
import { mapSums } from "./sums.js";

/** Each block's total, and then its figures under each banner. The total comes from the same sums as the first of those. */
export function* tabulate(
  source: Source,
  blocks: readonly Block[],
  banners: readonly Banner[],
  setting: Setting,
  progress: Progress,
): Steps<FigureTables & { changes: Change[] }> {
  const plain = blocks.flatMap(({ keys }) => (keys.length === 1 && typeof keys[0] === "string" ? [keys[0]] : []));
  const shortest = (yield* wait(source.variables(plain))).sort((a, b) => a.labels.length - b.labels.length)[0]?.name;
  const tasks = blocks.flatMap((block) => {
    // A banner variable's own table would hold nothing but 0% and 100%.
    const own = banners.filter(({ name, overlapping }) => overlapping || name !== block.variable);
    if (own.length)
      return own.map((banner, b) => ({
        block,
        banner,
        withTotal: b === 0,
        keys: [...block.keys, ...banner.variables],
      }));
    // Sums of two variables are the fastest to get.
    const padding =
      !setting.design.complex && plain.includes(block.variable) && shortest !== undefined ? [shortest] : [];
    return [{ block, banner: undefined as Banner | undefined, withTotal: true, keys: [...block.keys, ...padding] }];
  });
  let done = 0;
  const found = yield* mapSums(
    source,
    tasks.map(({ keys }) => keys),
    (sums, task): Figures[] => {
      progress("Tabulating", done++ / tasks.length);
      const { block, banner, withTotal } = tasks[task];
      return [...(withTotal ? [undefined] : []), ...(banner ? [banner] : [])].map((columns) =>
        figuresOf(block, sums, columns, setting),
      );
    },
  );
  const tables: FigureTables = { answers: [], nets: [], means: [], ranks: [], firsts: [] };
  for (const { lines } of found.flat())
    for (const { table, records } of lines) (tables[table] as unknown[]).push(...records);
  return { ...tables, changes: found.flat().flatMap(({ changes }) => changes) };
}
