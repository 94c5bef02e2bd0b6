// How often each method claims types where there are none, and how often it finds the number of real ones.
//   node tooling/bench/dist/segment-errors.js [RUNS] [FIRST_SEED]
import { hcpc, kmodes, lca } from "@chimap/cluster";
import { formatShare, range } from "@chimap/table";
import { withTraits, withTypes } from "./made-up.js";

const [runs = 200, firstSeed = 1] = process.argv.slice(2).map(Number);
const seeds = range(runs).map((run) => firstSeed + run);
const rate = (count: number): string => `${count} of ${runs} (${formatShare(count / runs)})`;

// The methods share one test, which does not depend on k. So the quickest call gives this rate for all three.
const claims = seeds.filter((seed) => {
  const { rows, design } = withTraits(seed);
  const { hasClusters } = kmodes(rows, { k: 2, starts: 1, tables: ["clusters"] }).summary;
  if (hasClusters) console.error(`Seed ${seed}: ${design}: types are claimed`);
  return hasClusters;
});
console.log(`Traits only, but types are claimed: ${rate(claims.length)}`);

const methods = Object.entries({ lca, kmodes, hcpc });
const right = methods.map(() => 0);
for (const seed of seeds) {
  const { rows, design, types } = withTypes(seed);
  for (const [m, [name, method]] of methods.entries()) {
    const { hasClusters, k } = method(rows, { tables: ["clusters"] }).summary;
    if (hasClusters && k === types) right[m]++;
    else console.error(`Seed ${seed}: ${design}: ${name} finds ${hasClusters ? k : "none"}`);
  }
}
for (const [m, [name]] of methods.entries()) console.log(`Types, and ${name} finds their number: ${rate(right[m])}`);
