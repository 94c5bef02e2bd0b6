// A user's program. It is type-checked and bundled against the installed "chimap" package alone.
import { open } from "chimap";

const study = await open(new File(["drink,home,work\ntea,20,30\ncoffee,35,15\n"], "drinks.csv"));
const map = await study.run("ca", { dims: 1 });
export const layout: "records" | "crosstab" = study.plan.layout;
export const cases: number | null = (await study.run("chisq")).summary.n;
export const svg: string = await (await study.render(map, "map.svg")).text();

// @ts-expect-error The options have real types, so a misspelt one is refused.
export const misspelt = (): unknown => study.run("mca", { dimz: 2 });
// @ts-expect-error So has the result.
export const absent = (): unknown => map.summary.pValue;
