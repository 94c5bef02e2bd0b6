import { fault, quote, type InputError } from "@chimap/table";

export function newerModel(params: { version: number; newest: number }): InputError {
  return fault("newer-model", params, {
    text: `The model has format version ${params.version}, and this chimap reads up to ${params.newest}.`,
    advice: "A newer chimap saved it: upgrade to use it.",
  });
}

export function modelOfOtherAnalysis(params: { found: string; needed: string }): InputError {
  return fault("bad-model", params, {
    text: `The model was saved by ${quote(params.found)}, but one saved by ${quote(params.needed)} is needed here.`,
  });
}

/** `problem` is what the schema reports. */
export function damagedModel(params: { path: string | null; problem: string }): InputError {
  const where = params.path ? ` at ${params.path}` : "";
  return fault("bad-model", params, {
    text: `The model is damaged${where} (${params.problem}).`,
    advice: "Fit and save it again.",
  });
}

export function badPosition(params: { dims: number; position: string[] }): InputError {
  return fault("bad-position", params, {
    text: `A position is up to ${params.dims} numbers, one for each axis of the model, but got [${params.position.join(", ")}].`,
  });
}
