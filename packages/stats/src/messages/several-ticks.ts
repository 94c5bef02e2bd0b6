import {
  fault,
  formatCount,
  note,
  option,
  plural,
  quote,
  say,
  type InputError,
  type Note,
  type Text,
} from "@chimap/table";

export function wrongTest(params: { test: string }): InputError {
  return fault("test-needs-counts", params, {
    text: say`${option("test", params.test)} is not valid where one person can tick several boxes.`,
    advice: say`Leave out ${option("test")} to get one that is.`,
  });
}

export function tooManyBoxes(params: { pairs: number; limit: number }): InputError {
  return fault("too-many-cells", params, {
    text: `The two sides make ${formatCount(params.pairs)} tables of boxes, and the limit is ${formatCount(params.limit)}.`,
    advice: "Name fewer boxes.",
  });
}

export function nothingVaries(): InputError {
  return fault(
    "table-too-small",
    {},
    { text: "Among those who answered both questions, one of them has the same answer from everyone." },
  );
}

export function chosen(): { reason: string } {
  return { reason: "One person can tick several boxes, so the boxes' chi-squares are summed and corrected for that." };
}

export function untestable(params: { sparse: boolean }): { reason: string; advice: Text } {
  return {
    reason: params.sparse
      ? "Expected counts are too small for every box."
      : "There are too many boxes and groups for one test.",
    advice: say`Merge categories with ${option("lump")} or a recode, or read the table of items, which tests each box.`,
  };
}

export function rareBoxes(params: { tables: number; of: number }): Note {
  return note("sparse-table", params, {
    text: `The test leaves out ${formatCount(params.tables)} of the ${formatCount(params.of)} tables of single boxes, whose expected counts are too small.`,
  });
}

export function unanswered(params: { columns: string[]; cases: number; leftOut?: number }): Note {
  return note("missing-left-out", params, {
    text: `Left out ${plural(params.cases, "case")} with no answer to ${params.columns.map(quote).join(" or ")}.`,
  });
}
