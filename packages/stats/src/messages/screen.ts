import { fault, formatCount, note, option, plural, quote, say, type InputError, type Note } from "@chimap/table";
import type { TestOutcome } from "../inference/test-table.js";

export function noPairs(params: { column: string }): InputError {
  return fault("no-pairs", params, {
    text: `There is no other variable to test ${quote(params.column)} against.`,
    advice: say`Name more columns with ${option("vars")} or ${option("against")}.`,
  });
}

export function tooManyPairs(params: { pairs: number; limit: number }): InputError {
  return fault("too-many-pairs", params, {
    text: `There are ${formatCount(params.pairs)} pairs, and the limit is ${formatCount(params.limit)}.`,
    advice: say`Choose fewer columns with ${option("vars")}, or test them against a few with ${option("against")}.`,
  });
}

export function badFamily(params: { family: string }): InputError {
  return fault("bad-option", params, { text: `The family ${quote(params.family)} must be a list of columns.` });
}

export function basesVary(): Note {
  return note("missing-left-out", {}, { text: "Each pair uses the cases that answered both questions, so n varies." });
}

/** `a` and `b` are one of the pairs, and the outcome is theirs. */
export function notTestable(params: { pairs: number; a: string; b: string }, { reason, advice }: TestOutcome): Note {
  return note("not-testable", params, {
    text: `${plural(params.pairs, "pair")} could not be tested, which the adjustment does not count.`,
    detail: `The table of pairs gives each reason. For ${quote(params.a)} with ${quote(params.b)}: ${reason}`,
    advice,
  });
}

export function sparseTables(params: { pairs: number }): Note {
  return note("sparse-table", params, {
    text: `In ${plural(params.pairs, "pair")}, expected counts are too small for this test, so p-values may be far off.`,
    advice: say`Leave out ${option("test")} for a safe choice.`,
  });
}
