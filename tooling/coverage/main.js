// node tooling/coverage/main.js [SAMPLES]: prints how often intervals cover and tests reject, and fails outside the goals.
import process from "node:process";
import { formatShare } from "@chimap/table";
import { simulate } from "./simulate.js";

const samples = Number(process.argv[2] ?? 4000);
const PLANS = {
  "60 clusters": { strata: 15, clusters: 4, size: 10 },
  "30 clusters": { strata: 15, clusters: 2, size: 20 },
};

/** @type {Record<string, Record<string, string>>} */
const shown = {};
for (const [name, plan] of Object.entries(PLANS)) {
  const { coverage, rejection } = await simulate(plan, samples);
  for (const [figure, rate] of Object.entries({ ...coverage, ...rejection })) {
    const isMet = figure in coverage ? rate >= 0.93 && rate <= 0.97 : rate <= 0.06;
    shown[figure] = { ...shown[figure], [name]: `${formatShare(rate)}${isMet ? "" : " (missed)"}` };
    if (!isMet) process.exitCode = 1;
  }
}
globalThis.console.table(shown);
