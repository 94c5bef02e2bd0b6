// Why a table got the test that it did, or none.
import { fault, option, say, type InputError, type Wording } from "@chimap/table";

export const asked = (): Wording => ({ text: "It was asked for." });
export const largeEnough = (): Wording => ({ text: "Expected counts are large enough." });
export const tooSmallForPearson = (): Wording => ({ text: "Expected counts are too small for Pearson's test." });
export const weighted = (): Wording => ({ text: "The cases have sampling weights." });
export const designed = (): Wording => ({ text: "The sample has strata or clusters." });
export const fixedByDesign = (): Wording => ({ text: "The table does not vary between the clusters of any stratum." });
export const yatesNeedsTwoByTwo = (): Wording => ({ text: "Yates's correction is for 2 x 2 tables only." });
export const nobodyAnswered = (): Wording => ({ text: "No case answered both questions." });
export const tooFewCarryWeight = (): Wording => ({ text: "Too few cases carry the weight for the Rao-Scott test." });

export function singleAnswer(): Wording {
  return { text: "One question has a single answer among the cases that answered both." };
}

export function tooSparseForRaoScott(): Wording {
  return {
    text: "Expected counts at the effective sample size are too small for the Rao-Scott test.",
    advice: say`Merge rare categories with ${option("lump")} or a recode, or test without the weights.`,
  };
}

export function tooLargeForRaoScott(): Wording {
  return {
    text: "The table is too large for the Rao-Scott test.",
    advice: say`Merge rare categories with ${option("lump")} or a recode.`,
  };
}

export function notWholeCounts(): Wording {
  return {
    text: "An exact test needs whole counts, and these are not.",
    advice: say`If they are weighted, give the records with ${option("weight")}; ${option("test", "pearson")} takes them as they are.`,
  };
}

export function tooLargeForFisher(): Wording {
  return {
    text: "The table is too large for an exact test.",
    advice: say`Merge rare categories with ${option("lump")} or a recode, or use ${option("test", "pearson")}.`,
  };
}

export function simulated(params: { draws: number; extrapolated: boolean }): Wording {
  const rough = " None was as extreme, so the p-value is a rough one, from their fitted tail.";
  return {
    text: `There are too many tables to list, so ${params.draws} were drawn at random.${params.extrapolated ? rough : ""}`,
  };
}

export function testNeedsCounts(params: { test: string }): InputError {
  return fault("test-needs-counts", params, {
    text: say`${option("test", params.test)} is not valid with sampling weights or a design.`,
    advice: say`Leave out ${option("test")} to get the Rao-Scott test, use ${option("count")} if the weights are numbers of cases, or test without them (leave out ${option("weight")}; ${option("unweighted", true)} ignores a file's own weight).`,
  });
}
