import { quote, type InputError } from "@chimap/table";
import { API_VERSION, type Analysis, type Plugin } from "../contract.js";
import { resolveOptions, type OptionDeclaration } from "../options.js";
import {
  all,
  boolean,
  dictionary,
  fields,
  firstFault,
  is,
  list,
  matching,
  method,
  number,
  oneOf,
  optional,
  text,
  words,
  type Shape,
} from "./shapes.js";

const TYPES = [
  "text",
  "column",
  "columns",
  "list",
  "assignments",
  "integer",
  "number",
  "choice",
  "boolean",
  "object",
  "model",
  "file",
  "table",
] satisfies OptionDeclaration["type"][];

const option = all(
  fields({
    type: oneOf(...TYPES),
    help: (value, path) => (Array.isArray(value) ? undefined : words(value, path)),
    placeholder: optional(words),
    group: optional(words),
    required: optional(boolean),
    min: optional(number),
    max: optional(number),
  }),
  (value, path) => {
    const declaration = value as OptionDeclaration;
    return declaration.type === "choice" ? list(words)(declaration.choices, `${path}.choices`) : undefined;
  },
  (value, path) => {
    try {
      resolveOptions({ default: { ...(value as OptionDeclaration), required: false } }, {});
      return undefined;
    } catch (error) {
      const { wanted, value: given } = (error as InputError).params as Record<string, string>;
      return `${path}.default takes ${wanted}, but got ${quote(given)}`;
    }
  },
);

/** A flag that starts with --no- turns another off. */
const options = dictionary(option, matching('in camelCase, with no first word "no"', /^(?!no[A-Z])[a-z][a-zA-Z0-9]*$/));
const name = matching("one word, such as log-ratio", /^[a-z0-9][\w.-]*$/i);
const extensions = list(matching("in lower case, with the dot", /^\.[^\sA-Z/\\]+$/));
const part = { name, options: optional(options) };

function declaredIn(names: "mainTables" | "arguments", declarations: "tables" | "options"): Shape {
  return (value, path) => {
    const analysis = value as Analysis;
    return firstFault(analysis[names] ?? [], (item) =>
      Object.hasOwn(analysis[declarations], item)
        ? undefined
        : `${path}.${names} has ${quote(item)}, which is not among its ${declarations}`,
    );
  };
}

const tableKind = oneOf("summary", "detail", "on-request");
const tableShape = fields({ kind: tableKind, respondents: boolean });

export const analysisShape = all(
  fields({
    name,
    title: words,
    description: words,
    examples: optional(list(list(text))),
    options,
    arguments: optional(list(text)),
    needs: optional(method),
    tables: dictionary((value, path) => (typeof value === "object" ? tableShape : tableKind)(value, path)),
    mainTables: list(text),
    defaultOutput: optional(words),
    charts: optional(list(text)),
    recipes: optional(method),
    run: method,
    describe: method,
    report: optional(
      fields({
        layouts: list(oneOf("records", "crosstab")),
        order: optional(number),
        options: optional(method),
        write: optional(method),
      }),
    ),
    sheets: optional(method),
    asOptions: optional(method),
    apply: optional(method),
    scoring: optional(method),
  }),
  declaredIn("mainTables", "tables"),
  declaredIn("arguments", "options"),
);

/** Phrases stand in one text, between commas. A list of them is the steps of a scale, or several topics. */
const wordList: Shape = all(fields({ language: words }), (value, path) => {
  const shapes: Partial<Record<string, Shape>> = {
    demographicAnswers: list(text),
    education: list(text),
    ratings: list(list(text)),
    levels: list(list(text)),
    quantities: dictionary(text),
  };
  return firstFault(Object.entries(value as object), ([key, item]) => (shapes[key] ?? text)(item, `${path}.${key}`));
});

const PARTS: Record<Exclude<keyof Plugin, "name" | "apiVersion">, Shape> = {
  readers: fields({ ...part, extensions, recognises: optional(method), fallback: optional(boolean), read: method }),
  sources: fields({ ...part, connect: method, writeQuery: optional(method) }),
  preparers: fields({ ...part, appliesTo: method, prepare: method }),
  analyses: analysisShape,
  composites: method,
  charts: fields({ ...part, description: words, fits: method, draw: method }),
  writers: fields({ ...part, extensions, write: method }),
  words: wordList,
};

/** What a plugin declares. It runs none of the plugin's functions. */
export const pluginShape: Shape = all(
  fields({
    name: words,
    apiVersion: is(String(API_VERSION), (value) => value === API_VERSION),
    ...Object.fromEntries(Object.entries(PARTS).map(([kind, shape]) => [kind, optional(list(shape))])),
  }),
  // A misspelt list would otherwise add nothing, in silence.
  (value, path) =>
    firstFault(Object.entries(value as object), ([key, item]) =>
      Array.isArray(item) ? oneOf(...Object.keys(PARTS))(key, `the name of each list in ${path}`) : undefined,
    ),
);
