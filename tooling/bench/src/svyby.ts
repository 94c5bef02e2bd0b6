// node dist/svyby.js FILE WEIGHT BANNER: times a banner of every question of a CSV file beside R's svyby, and compares them.
import { execFileSync } from "node:child_process";
import { pathOf } from "./runners.js";

interface Cell {
  variable: string;
  label: string;
  by: string | null;
  group: string | null;
  share: number | null;
  standardError: number | null;
}

const RUNS = 5;
const [file, weight, banner] = process.argv.slice(2);
if (!banner) throw new Error("Give a CSV file, its weight, and the banner's columns with commas between them.");

const output = (program: string, args: string[]): unknown =>
  JSON.parse(execFileSync(program, args, { encoding: "utf8", maxBuffer: 1 << 30 }));

/** The whole command: start-up, reading, the tests and the letters, none of which R's time includes. */
function chimap(...flags: string[]): { seconds: number; answers: Cell[] } {
  const args = [
    "toplines",
    file,
    "--weight",
    weight,
    "--by",
    banner,
    "--no-survey-rules",
    "--tables",
    "answers",
    "--json",
  ];
  const started = performance.now();
  const result = output(process.execPath, [pathOf("../../../apps/cli/bin/chimap.js"), ...args, ...flags]);
  return {
    seconds: (performance.now() - started) / 1000,
    answers: (result as { tables: { answers: Cell[] } }).tables.answers,
  };
}

// R cannot take a column with one answer as a factor.
const totals = chimap().answers.filter(({ by, share }) => by === null && share !== 1);
const questions = [...new Set(totals.map(({ variable }) => variable))].filter(
  (name) => !banner.split(",").includes(name),
);
const runs = Array.from({ length: RUNS }, () => chimap("--vars", questions.join())).sort(
  (a, b) => a.seconds - b.seconds,
);
const ours = runs[RUNS >> 1];
const theirs = output("Rscript", [pathOf("../peers/svyby.R"), file, weight, banner, questions.join()]) as {
  seconds: number;
  cells: Cell[];
};

const keyOf = ({ variable, label, by, group }: Cell): string => JSON.stringify([variable, label, by, group]);
const found = new Map(ours.answers.map((cell) => [keyOf(cell), cell]));
// Tick boxes become yes and no among those who ticked any, which R does not know. They are timed, and not compared.
const boxes = new Set(totals.filter(({ label }) => label === "yes").map(({ variable }) => variable));
const compared = theirs.cells.filter(({ variable }) => !boxes.has(variable));
const gaps = compared.flatMap((cell) =>
  (["share", "standardError"] as const).map((field) =>
    Math.abs((found.get(keyOf(cell))?.[field] ?? NaN) - Number(cell[field])),
  ),
);
const largest = gaps.reduce((a, b) => Math.max(a, b));
console.log(
  `${questions.length} questions, ${compared.length} shares with their errors. The largest difference is ${largest.toExponential(1)}.`,
);
console.log(
  `chimap ${ours.seconds.toFixed(2)} s, svyby ${theirs.seconds.toFixed(1)} s: ${(theirs.seconds / ours.seconds).toFixed(0)} times as fast.`,
);
if (!(largest < 1e-9)) process.exitCode = 1;
