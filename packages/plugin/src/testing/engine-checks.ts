import { tableSource, type Source } from "@chimap/source";
import { toTable } from "@chimap/table";
import type { Engine } from "../engine.js";
import type { Host } from "../host/host.js";
import { readFile } from "../host/read.js";
import { resolveOptions } from "../options.js";
import { checksOf, type Check, type Examples } from "./examples.js";
import { demand, demandSame } from "./expect.js";

/** An engine's answers must be those that the source in memory gives for the engine's own rows. */
export function engineChecks(host: Host, engine: Engine, { connections }: Examples): Check[] {
  const agrees = (ask: (source: Source, variables: string[], width: number) => Promise<unknown>) => async () => {
    const example = connections?.[engine.name];
    demand(example, `Give the checks some data for this engine, in connections["${engine.name}"].`);
    const connection = await engine.connect(
      example.input,
      resolveOptions(engine.options ?? {}, example.options ?? {}),
      {
        readFile: (file) => readFile(host, file),
      },
    );
    try {
      const source = await connection.source();
      const names = [...source.names];
      const variables = await source.variables(names);
      const { codes } = await source.rows({ variables: names });
      const cells = variables.map(({ name, labels }, j) => [name, Array.from(codes[j], (code) => labels[code])]);
      const inMemory = tableSource(toTable(Object.fromEntries(cells)), {});
      const width = variables.flatMap(({ labels }) => labels).length;
      demandSame(await ask(source, names, width), await ask(inMemory, names, width), "the answer", 1e-9);
    } finally {
      await connection.close();
    }
  };

  return checksOf(`engine ${engine.name}`, {
    "gives the totals and categories of its rows": agrees(async (source, variables) => ({
      totals: await source.totals(),
      labels: (await source.variables(variables)).map(({ labels }) => labels),
    })),
    "counts its rows": agrees(
      async (source, variables) => (await source.count({ rows: variables, columns: variables })).weights,
    ),
    "scores its rows": agrees(async (source, variables, width) => {
      const score = { constant: 0.5, values: Float64Array.from({ length: width }, (_, j) => Math.sin(j)) };
      return (await source.score({ variables, scores: [score] })).scores.map((values) => values.toSorted());
    }),
  });
}
