import type { Catalogue, RakedMargin, Raking } from "@chimap/source";
import { factorSteps } from "@chimap/source/internal";
import type { SqlColumn } from "../sql-column.js";
import { double, sumOf } from "../syntax.js";
import { byLevel, readLevels } from "./levels.js";
import { inTurn, type Scope } from "./scope.js";
import { tooManyLevels } from "./variables.js";

/** The returned function gives a case's raked weight from its base weight. `every` has all the rows. */
export async function rakedWeightSql(
  every: Scope,
  { margins, scale, bounds }: Raking,
  catalogue: Catalogue,
  columnNamed: (name: string) => SqlColumn,
): Promise<(base: string) => string> {
  async function factorSql(margin: RakedMargin): Promise<string> {
    const columns = margin.variables.map(({ recipe }) => columnNamed(recipe.column));
    const steps = (await readLevels(every, columns)).map((levels, v) => {
      if (levels.wide) throw tooManyLevels(columns[v].name);
      const unweighted = { ...levels, counts: levels.rows, weights: levels.rows };
      const { variable, codeMap } = catalogue.prepareFilter(margin.variables[v].recipe, unweighted);
      const own = factorSteps(margin, v, variable.labels);
      return byLevel(
        every,
        columns[v],
        levels,
        Array.from(codeMap, (code) => String(own[code])),
      );
    });
    const factors = every.database.dialect.array([...margin.factors, 1].map(double));
    return `(${factors})[least(${sumOf(steps)}, ${margin.factors.length}) + 1]`;
  }
  const factors = [double(scale), ...(await inTurn(margins, factorSql))].join(" * ");
  return (base) => {
    const raked = `${base} * ${factors}`;
    if (!bounds) return raked;
    return `CASE WHEN ${base} > 0 THEN least(greatest(${raked}, ${double(bounds[0])}), ${double(bounds[1])}) ELSE 0e0 END`;
  };
}
