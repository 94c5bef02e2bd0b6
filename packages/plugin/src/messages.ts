import { fault, listOf, option, plural, quote, say, type InputError, type Text } from "@chimap/table";

export function missingOption(params: { option: string }, help: Text): InputError {
  return fault("missing-option", params, { text: say`${option(params.option)} is needed: ${help}` });
}

/** `wanted` is the kind of value that the option takes, such as "a whole number of 1 or more". */
export function badValue(params: { option: string; value: string; wanted: string }): InputError {
  return fault("bad-option", params, {
    text: say`${option(params.option)} takes ${params.wanted}, but got ${quote(params.value)}.`,
  });
}

export function pluginVersion(params: { plugin: string; written: unknown; supported: number }): InputError {
  const { plugin, written, supported } = params;
  return fault("plugin-version", params, {
    text: `The plugin ${quote(plugin)} is written for plugin API ${String(written)}, but this chimap has API ${supported}.`,
    advice: "Update the older of the two.",
  });
}

export function pluginClash(params: { plugins: string[]; kind: string; name: string; extension?: string }): InputError {
  const { plugins, kind, name, extension } = params;
  const claim = extension === undefined ? `the ${kind} ${quote(name)}` : `a ${kind} for ${extension} files`;
  return fault("plugin-clash", params, {
    text: `The plugins ${listOf(plugins.map(quote))} both add ${claim}.`,
    advice: "Load only one of them.",
  });
}

export function emptyFile(): InputError {
  return fault("empty-input", {}, { text: "The file is empty.", advice: "Check that it was saved whole." });
}

export function unknownFormat(): InputError {
  return fault("unknown-format", {}, { text: "No reader knows this file's format.", advice: "Save it as CSV." });
}

export function noChart(): InputError {
  return fault("no-chart", {}, { text: "No chart fits this result.", advice: "Write it as .html, .json or .csv." });
}

export function unknownOutput(params: { file: string; extensions: string[] }): InputError {
  return fault("unknown-output", params, {
    text: `The name ${quote(params.file)} does not say what to write.`,
    detail: `The extensions are ${listOf(params.extensions, 20)}.`,
  });
}

export function nothingToAppend(): InputError {
  const text = say`${option("append")} needs a result with a row for each input row, such as scores or clusters.`;
  return fault("nothing-to-append", {}, { text });
}

export function notAModel(): InputError {
  const advice = say`Save one with ${option("save")}; a JSON result is not a model.`;
  return fault("bad-model", {}, { text: "This is not a chimap model.", advice });
}

export function modelOfUnknownAnalysis(params: { analysis: string }): InputError {
  return fault("bad-model", params, {
    text: `The model is for ${quote(params.analysis)}, which no loaded plugin can apply.`,
  });
}

export function modelApplied(params: { rows: number }): { finding: string; advice: Text } {
  return {
    finding: `Applied the model to ${plural(params.rows, "row")}.`,
    advice: say`Use ${option("out")}, ${option("append")} or ${option("json")} for the results.`,
  };
}
