import { fault, formatCount, note, option, say, type InputError, type Note } from "@chimap/table";

export function percentages(): Note {
  return note(
    "percentages",
    {},
    {
      text: "The cells are percentages, so the number of cases is unknown and there is no chi-square.",
      advice: say`If they are counts, use ${option("values", "counts")}.`,
    },
  );
}

export function weighted(): Note {
  return note(
    "weighted",
    {},
    {
      text: "Under sampling weights, the chi-square describes the table and is no test.",
      advice: "The chisq analysis gives one.",
    },
  );
}

export function leadingAxesOnly(params: { dims: number }): Note {
  return note("leading-axes-only", params, {
    text: `The table is large, so only its first ${params.dims} axes were computed.`,
    detail: "Their shares are of the whole inertia.",
    advice: say`Use ${option("dims")} for more.`,
  });
}

export function noAssociation(): Note {
  return note(
    "no-association",
    {},
    { text: "Every row has the same profile, so there is no association and there are no axes." },
  );
}

export function disconnected(params: { blocks: number; orMore: boolean }): Note {
  const blocks = params.orMore ? `at least ${params.blocks}` : params.blocks;
  return note("disconnected", params, {
    text: `The table falls into ${blocks} blocks that share no row or column.`,
    detail: "An axis of inertia 1 only tells the blocks apart: analyse each by itself.",
  });
}

export function tooFewActive(params: { option: string }): InputError {
  return fault("table-too-small", params, {
    text: say`${option(params.option)} leaves fewer than two active ones.`,
    advice: "Name fewer.",
  });
}

export function tooManyAxes(params: { limit: number }): InputError {
  return fault("table-too-large", params, {
    text: `A table with over ${formatCount(params.limit)} rows and columns can have up to 100 axes computed.`,
    advice: say`Lower ${option("dims")}.`,
  });
}

export function tooManyCells(params: { limit: number }): InputError {
  return fault("table-too-large", params, {
    text: `The cells table may have ${formatCount(params.limit)} rows, and this one would have more.`,
    advice: say`Leave it out of ${option("tables")}.`,
  });
}

export function ellipsesOfPercentages(): InputError {
  return fault(
    "percentages",
    {},
    {
      text: say`${option("ellipses")} needs counts, but the cells are percentages.`,
      advice: say`If they are counts after all, use ${option("values", "counts")}.`,
    },
  );
}

export function subsetTooSmall(params: { option: string }): InputError {
  return fault("table-too-small", params, {
    text: say`${option(params.option)} names fewer than two active ones.`,
    advice: "Name more.",
  });
}

export function cellsOfVariant(): InputError {
  return fault(
    "bad-option",
    {},
    {
      text: "The cells are rebuilt only from a symmetric analysis of the whole table.",
      advice: say`Leave them out of ${option("tables")}.`,
    },
  );
}
