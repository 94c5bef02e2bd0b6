// How often each method claims types where there are none, and how often it finds the number of real ones.
//   node tooling/bench/dist/segment-errors.js [RUNS] [FIRST_SEED]
import { hcpc, kmodes, lca } from "@chimap/cluster";
import { formatShare, range } from "@chimap/table";
import { withTraits, withTypes, type MadeUp } from "./made-up.js";

const [runs = 200, firstSeed = 1] = process.argv.slice(2).map(Number);
const METHODS = Object.entries({ lca, kmodes, hcpc });

/** The number of types that a method reports, with default options; 1 if it finds none. */
function typesFound([, method]: (typeof METHODS)[number], { rows }: MadeUp): number {
  const { hasClusters, k } = method(rows, { tables: ["clusters"] }).summary;
  return hasClusters ? k : 1;
}

function report(title: string, methods: typeof METHODS, make: (seed: number) => MadeUp): void {
  const wrong = methods.map(() => 0);
  for (const seed of range(runs).map((run) => firstSeed + run)) {
    const survey = make(seed);
    const found = methods.map((method) => typesFound(method, survey));
    found.forEach((types, m) => (wrong[m] += Number(types !== survey.types)));
    if (found.some((types) => types !== survey.types))
      console.error(`seed ${seed}: ${survey.design}: found ${found.join(", ")}`);
  }
  const rates = methods.map(([name], m) => `${name} ${wrong[m]} of ${runs} (${formatShare(wrong[m] / runs)})`);
  console.log(`${title}: ${rates.join("; ")}`);
}

// All three methods share one test, so one of them gives this rate for all.
report("Traits only, but types are claimed", METHODS.slice(1, 2), withTraits);
report("Types, but their number is missed", METHODS, withTypes);
