import { fault, formatCount, note, option, plural, quote, say, type InputError, type Note } from "@chimap/table";

export function fewerAxes(params: { found: number; asked?: number }): Note {
  const shortfall = params.asked === undefined ? "" : `, not the ${params.asked} asked for`;
  return note("fewer-axes", params, {
    text: `The data has only ${plural(params.found, "axis", "axes")}${shortfall}.`,
    detail: "Nothing is lost: there is no more to show.",
  });
}

export function axesDiffer(params: { dim: number; correlation: number; resembles?: number }): Note {
  return note("axes-differ", params, {
    text: `Axis ${params.dim} is not the model's axis ${params.dim}: they correlate ${params.correlation.toFixed(2)}.`,
    detail: params.resembles ? `It resembles the model's axis ${params.resembles}.` : undefined,
    advice: "To compare two waves on one map, apply the saved model to the new wave.",
  });
}

export function noSuchAxis(params: { value: string; dims: number }): InputError {
  return fault("bad-option", params, {
    text: say`${option("flip")} got ${quote(params.value)}, but takes axis numbers, and the result has ${plural(params.dims, "axis", "axes")}.`,
  });
}

export function cannotAlign(): InputError {
  return fault(
    "cannot-align",
    {},
    {
      text: say`${option("align")}: the model has no categories in common with this data.`,
      advice: "Use a model of the same questions.",
    },
  );
}

export function noEllipses(): Note {
  return note("no-ellipses", {}, { text: "There are no ellipses, because they need two axes." });
}

export function tooFewForEllipse(params: { points: number; least: number }): Note {
  return note("too-few-for-ellipse", params, {
    text: `No ellipse is given for ${plural(params.points, "point")} with fewer than ${params.least} cases.`,
  });
}

export function tooLargeForEllipses(params: { size: number; limit: number; noun: string }): InputError {
  return fault("too-large-for-ellipses", params, {
    text: say`${option("ellipses")} takes at most ${formatCount(params.limit)} ${params.noun}, and there are ${formatCount(params.size)}.`,
    advice: say`Merge rare ones with ${option("lump")}.`,
  });
}

export function optionsClash(params: { option: string; other: string; value?: string }): InputError {
  return fault("bad-option", params, {
    text: say`${option(params.option)} is not available with ${option(params.other, params.value)}.`,
    advice: "Leave one of them out.",
  });
}
