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

export function needsTwoColumns(): InputError {
  return fault(
    "bad-option",
    {},
    {
      text: say`${option("control")} needs records, with one other column for each of ${option("rows")} and ${option("columns")}, and it chooses its own ${option("test")}.`,
    },
  );
}

export function tooLarge(params: { df: number; groups: number }): InputError {
  return fault("too-many-cells", params, {
    text: `The Mantel-Haenszel test takes tables of up to ${params.df} degrees of freedom, in up to ${formatCount(params.groups)} groups.`,
    advice: say`Merge categories with ${option("lump")} or ${option("bin")}.`,
  });
}

export function unanswered(params: { column: string; leftOut: number }): Note {
  return note("missing-left-out", params, {
    text: `Left out ${plural(params.leftOut, "row")} with no answer to ${quote(params.column)}.`,
  });
}

export function chosen(params: { control: string }): { reason: string } {
  return { reason: `It compares cases within each group of ${quote(params.control)}.` };
}

export function untestable(params: { sparse: boolean }): { reason: string; advice: Text } {
  return {
    reason: params.sparse
      ? "Expected counts are too small for the Mantel-Haenszel test."
      : "In no group do both questions vary.",
    advice: say`Merge rare categories with ${option("lump")} or a recode.`,
  };
}

export function reverses(params: { control: string; everywhere: boolean }): Note {
  const groups = params.everywhere ? "each group" : "the groups";
  return note("link-reverses", params, {
    text: `The link reverses: within ${groups} of ${quote(params.control)}, it runs the other way from the table of everyone.`,
    detail: "This is Simpson's paradox. Do not report the overall table alone.",
  });
}
