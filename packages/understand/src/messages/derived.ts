import { listOf, option, quote, say, type Decision, type Question } from "@chimap/table";
import { decision, declared, question, shown } from "@chimap/table/internal";

/** What a line is taken for, and what was seen of it. "#" stands for "row" or "column". */
const SIGNS = {
  total: { role: "a total", seen: "equals the sum of the other #s" },
  subtotal: { role: "a subtotal", seen: "equals the sum of some other #s" },
  uncounted: { role: "part of another #", seen: "fits within an earlier #, and the total does not count it" },
  pooled: { role: "a total", seen: "holds the shares of the other #s' counts, added up" },
  everyone: { role: "a total", seen: "lies at a weighted mean of other #s" },
  mean: { role: "a mean", seen: "equals the mean of the other #s" },
  share: { role: "percentages", seen: "equals another # as a share of a sum" },
  cumulative: { role: "a running total", seen: "adds up an earlier # step by step" },
  signed: { role: "percentages", seen: "has percent signs, beside #s of counts" },
  unsigned: { role: "a base or a score", seen: "has no percent signs, beside #s that do" },
  base: { role: "a base, a total or a score", seen: "stands beside #s that add up to 100% without it" },
  "other-base": { role: "a base", seen: "is named so, and stands beside the sum of the other #s, at about its size" },
  fractions: { role: "a score or a share", seen: "holds fractions, beside #s of whole counts" },
  "named-total": { role: "a total", seen: "is named like one, but the other #s do not add up to it" },
  "named-net": { role: "a net", seen: "is named like one and large enough, but is no sum of other #s" },
  "named-figure": { role: "a statistic", seen: "is named like one, and stands after the counts" },
  "named-share": { role: "percentages", seen: "is named so, and has no cell over 100" },
  "named-part": { role: "part of another #", seen: "is named so, and fits within an earlier #" },
};

export type Sign = keyof typeof SIGNS;

interface Lines {
  side: "row" | "column";
  sign: Sign;
  labels: string[];
  /** Counted from 1, among the table's rows or its columns of amounts. */
  positions: number[];
}

function wordsFor({ side, sign, labels, positions }: Lines): { lines: string; role: string; seen: string } {
  const names = new Set(labels.map((label, i) => (label ? quote(label) : `number ${positions[i]}`)));
  const isOne = labels.length === 1;
  return {
    lines: `${isOne ? side : `${side}s`} ${listOf([...names])}`,
    role: SIGNS[sign].role.replace("#", side),
    seen: `${isOne ? "it" : "each"} ${SIGNS[sign].seen.replace("#", side)}`,
  };
}

function codeOf({ sign }: Lines): string {
  return ["total", "subtotal", "pooled", "everyone", "named-total"].includes(sign)
    ? "total-left-out"
    : "derived-left-out";
}

function withRowCount(params: Lines): Lines & { leftOut?: number } {
  return params.side === "row" ? { ...params, leftOut: params.labels.length } : params;
}

const asSentence = (words: string): string => `${words[0].toUpperCase()}${words.slice(1)}.`;

export function linesLeftOut(params: Lines, totals?: "keep" | "drop"): Decision {
  const { lines, role, seen } = wordsFor(params);
  const keepAll = totals ? option("clean", false) : option("totals", "keep");
  const wording = { text: `Left out the ${lines}, as ${role}: ${seen}.`, advice: say`Use ${keepAll} to analyse all.` };
  return decision(codeOf(params), withRowCount(params), wording, shown(asSentence(seen)));
}

export function linesDropped(params: Lines): Decision {
  const { lines, role } = wordsFor(params);
  const text = `Left out the ${lines}, as ${role}.`;
  return decision(
    codeOf(params),
    withRowCount(params),
    { text },
    declared("Lines that may be totals were to be left out."),
  );
}

export function linesInDoubt(params: Lines): Question {
  const { lines, role, seen } = wordsFor(params);
  const it = params.labels.length === 1 ? "it" : "them";
  const drop = option("totals", "drop");
  const keep = option("totals", "keep");
  return question(
    "ambiguous-total",
    params,
    {
      text: `The ${lines} may be ${role}: ${seen}.`,
      advice: say`Use ${drop} to leave ${it} out, or ${keep} to analyse ${it}.`,
    },
    asSentence(seen),
    [
      { label: `Leave ${it} out`, options: [drop] },
      { label: `Analyse ${it}`, options: [keep] },
    ],
  );
}
