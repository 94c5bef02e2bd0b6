import { createRandom } from "@chimap/numeric";
import { runAnalysis, tableSource } from "@chimap/plugin";
import { chisqAnalysis, paired, profile } from "@chimap/stats";
import { toplines } from "@chimap/survey";
import { toTable } from "@chimap/table";
import { drawSample, TRUTH } from "./population.js";

const DESIGN = { weight: "weight", strata: "stratum", psu: "psu" };
const BOXES = "box1,box2,box3";

/** @typedef {Record<string, boolean>} Outcomes */

/**
 * The share of samples in which each 95% interval holds the truth, and each test rejects its true null at 5%.
 * @param {import("./population.js").Plan} plan
 * @param {number} samples
 * @param {{ weight: string, strata?: string, psu?: string }} design
 */
export async function simulate(plan, samples, design = DESIGN, seed = 1) {
  const random = createRandom(seed);
  const outcomes = [];
  while (outcomes.length < samples) outcomes.push(await analyse(toTable(drawSample(plan, random)), design));
  return {
    coverage: ratesOf(outcomes.map(({ covered }) => covered)),
    rejection: ratesOf(outcomes.map(({ rejected }) => rejected)),
  };
}

/** @param {Outcomes[]} outcomes */
function ratesOf(outcomes) {
  const names = Object.keys(outcomes[0]);
  return Object.fromEntries(names.map((name) => [name, outcomes.filter((one) => one[name]).length / outcomes.length]));
}

/**
 * @param {import("@chimap/table").Table} table
 * @param {object} design
 * @returns {Promise<{ covered: Outcomes, rejected: Outcomes }>}
 */
async function analyse(table, design) {
  const source = tableSource(table, design);
  /** @type {(options: object) => Promise<Record<string, any>>} */
  const chisq = async (options) =>
    (await runAnalysis(chisqAnalysis, source, { ...options, tables: "drivers" })).summary;
  /** @type {(truth: number, low?: number | null, high?: number | null) => boolean} */
  const holds = (truth, low, high) => Number(low) <= truth && truth <= Number(high);
  /** @type {(pValue?: number | null) => boolean} */
  const rejects = (pValue) => typeof pValue === "number" && pValue < 0.05;

  const { answers, means, changes } = toplines(table, {
    vars: "likes,spend",
    wave: "group",
    surveyRules: false,
    ...design,
  }).tables;
  const [share, shareInGroup] = answers.filter(({ label }) => label === "yes");
  const table3by4 = await chisq({ rows: "group", columns: "rating", ordered: true });
  const controlled = await chisq({ rows: "owns", columns: "likes", control: "young" });
  const groups = profile(table, { by: "group", vars: "owns", ...design }).tables.categories;
  return {
    covered: {
      share: holds(TRUTH.share, share.low, share.high),
      "share in a group": holds(TRUTH.share, shareInGroup.low, shareInGroup.high),
      mean: holds(TRUTH.mean, means[0].low, means[0].high),
      "mean in a group": holds(TRUTH.mean, means[1].low, means[1].high),
      "odds ratio": holds(1, controlled.oddsRatioLow, controlled.oddsRatioHigh),
      "common odds ratio": holds(1, controlled.commonOddsRatioLow, controlled.commonOddsRatioHigh),
    },
    rejected: {
      "Rao-Scott, 2 x 2": rejects(controlled.crudePValue),
      "Rao-Scott, 3 x 4": rejects(table3by4.pValue),
      trend: rejects(table3by4.trendPValue),
      "Mantel-Haenszel": rejects(controlled.pValue),
      "v-test": rejects(groups.find(({ group }) => group === "a")?.pValue),
      "multi-select": rejects((await chisq({ rows: BOXES, columns: "group" })).pValue),
      "Cochran's Q": rejects(paired(table, { vars: BOXES, ...design }).summary.pValue),
      "any letter of a question": answers.some(({ above }) => above !== null),
      "change in a mean": rejects(changes.find((change) => change.table === "means")?.pValue),
    },
  };
}
