import { range, sum, type Score } from "@chimap/table";
import { memberCodes, offsetsOf, planBlocks } from "@chimap/table/internal";
import type { Dialect } from "../dialect.js";
import { argmax, double, numbered, sumOf, type Layer } from "../syntax.js";
import { blockSql, type CodedSql } from "./cross.js";

/** About 500,000 characters: half of what Trino takes. */
const MAX_CONSTANTS = 20_000;

/** Layers that give the scores `s0`, `s1`, ..., with one look-up for each block of variables. */
export function scoreLayers(dialect: Dialect, variables: readonly CodedSql[], scores: readonly Score[]): Layer[] {
  const offsets = offsetsOf(variables.map(({ size }) => size));
  const plans = [256, 64, 16, 1].map((capacity) => planBlocks(variables, capacity));
  const blocks =
    plans.find((plan) => scores.length * sum(plan.map(({ size }) => size)) <= MAX_CONSTANTS) ?? plans[plans.length - 1];
  const codes = blocks.map((block) => block.members.map((member) => memberCodes(block, member)));
  const totals = scores.map(({ constant, values }) => {
    const lookups = blocks.map(({ size, members }, b) => {
      const table = range(size).map((code) =>
        sum(members.map(({ index }, m) => values[offsets[index] + codes[b][m][code]])),
      );
      return `(${dialect.array(table.map(double))})[g${b}]`;
    });
    return sumOf([double(constant), ...lookups]);
  });
  const packed = blocks.map((block) => `${blockSql(block, variables)} + 1`);
  return [numbered("g", packed), numbered("s", totals)];
}

/** Layers that give `best`, the position of each row's highest score. */
export function bestScoreLayers(dialect: Dialect, variables: readonly CodedSql[], scores: readonly Score[]): Layer[] {
  const groups = range(scores.length);
  const best = argmax(
    groups.map((k) => `s${k}`),
    groups.map(String),
  );
  return [...scoreLayers(dialect, variables, scores), [["best", best]]];
}
