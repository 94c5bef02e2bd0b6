// Times the whole `chimap lca` command beside three starts of poLCA, on 20,000 rows of 20 questions with 8 classes.
//   node tooling/bench/dist/lca.js [FILE]
import { execFileSync } from "node:child_process";
import { range } from "@chimap/table";
import { dataFile } from "./data.js";
import { CHIMAP, pathOf } from "./runners.js";

const K = "8";
const RUNS = 5;
const file = process.argv[2] ?? (await dataFile("survey", 20_000, 20));
const outputOf = (program: string, args: string[]): string =>
  execFileSync(program, args, { encoding: "utf8", maxBuffer: 1 << 28, stdio: ["ignore", "pipe", "pipe"] });

/** The median time, with the usual summary on the screen, and the log-likelihood. */
function ours(...flags: string[]): { seconds: number; logLikelihood: number } {
  // The survey rules would make "unsure" passive, and the likelihood would then be of fewer answers than the peer's.
  const args = [...CHIMAP, "lca", file, "--k", K, "--no-survey-rules", ...flags];
  const times = range(RUNS).map(() => {
    const started = performance.now();
    outputOf(process.execPath, args);
    return (performance.now() - started) / 1000;
  });
  const json = outputOf(process.execPath, [...args, "--json", "--tables", "clusters"]);
  const { summary } = JSON.parse(json) as { summary: { logLikelihood: number } };
  return { seconds: times.sort((a, b) => a - b)[RUNS >> 1], logLikelihood: summary.logLikelihood };
}

const [peerSeconds, peerLikelihood] = outputOf("Rscript", [pathOf("../peers/lca.R"), file, K])
  .split(" ")
  .map(Number);
console.log(
  `poLCA, 3 starts, no standard errors: ${peerSeconds.toFixed(2)} s, log-likelihood ${peerLikelihood.toFixed(3)}`,
);
// The default prior gives up a little likelihood on purpose. Without it, the two maximise the same thing.
for (const flags of [[], ["--prior", "0"]]) {
  const { seconds, logLikelihood } = ours(...flags);
  const figures = `${seconds.toFixed(2)} s (${(peerSeconds / seconds).toFixed(1)} times as fast), log-likelihood ${logLikelihood.toFixed(3)}`;
  console.log(`${["chimap lca", ...flags].join(" ")}: ${figures}`);
}
