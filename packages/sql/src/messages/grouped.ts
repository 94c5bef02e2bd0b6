import { fault, formatCount, option, say, type InputError } from "@chimap/table";

export function tooManyUnits(params: { limit: number }): InputError {
  return fault("too-many-units", params, {
    text: `An engine takes up to ${formatCount(params.limit)} strata and clusters.`,
    advice: say`If each row is a cluster of its own, leave out ${option("psu")}.`,
  });
}

export function tooManyGroups(params: { limit: number }): InputError {
  return fault("too-many-groups", params, {
    text: `This needs the sums of over ${formatCount(params.limit)} groups of rows, which is the most that an engine sends.`,
    advice: say`Choose fewer columns with ${option("vars")}, or run without ${option("engine")}.`,
  });
}
