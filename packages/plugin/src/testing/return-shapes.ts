import type { ColumnTable, Table } from "@chimap/table";
import {
  all,
  dictionary,
  fields,
  firstFault,
  is,
  list,
  number,
  object,
  oneOf,
  optional,
  text,
  words,
  type Shape,
} from "./shapes.js";
import type { Block } from "../report.js";

const cell = is(
  "text, a number, a boolean or null",
  (value) => value === null || ["string", "number", "boolean", "undefined"].includes(typeof value),
);

function ofLength(length: number): Shape {
  return is(`an array of length ${length}`, (value) => (value as ArrayLike<unknown> | null)?.length === length);
}

const columnTable = all(fields({ rowCount: number, fields: list(text), columns: object }), (value, path) => {
  const { rowCount, fields: names, columns } = value as ColumnTable;
  return firstFault(names, (name) => ofLength(rowCount)(columns[name], `${path}.columns.${name}`));
});

const records = list(dictionary(cell));

const result = fields({
  formatVersion: is("1", (value) => value === 1),
  analysis: words,
  summary: dictionary(cell),
  tables: dictionary(optional((value, path) => (Array.isArray(value) ? records : columnTable)(value, path))),
  notes: list(fields({ code: words, message: words })),
  model: optional(fields({ kind: oneOf("chimap-model"), formatVersion: number, analysis: words })),
});

const block = all(fields({ type: oneOf("heading", "text", "table") }), (value, path) => {
  const given = value as Block;
  if (given.type !== "table") return text(given.text, `${path}.text`);
  return fields({ head: list(text), rows: list(all(list(text), ofLength(given.head?.length))) })(value, path);
});

const OTHER_PARTS = new Map<unknown, Shape>([
  ["list", fields({ items: list(text) })],
  ["chart", fields({ name: words })],
  ["data", fields({ name: words })],
]);

const chapter = fields({
  title: words,
  findings: list(words),
  parts: list(all(object, (value, path) => (OTHER_PARTS.get((value as Block).type) ?? block)(value, path))),
  methods: list(words),
});

const label = is("text or null", (value) => value === null || typeof value === "string");

const table = all(
  fields({ rowCount: number, columns: list(fields({ name: text, labels: list(label) })) }),
  (value, path) => {
    const { rowCount, columns } = value as Table;
    if (new Set(columns.map(({ name }) => name)).size < columns.length) return `${path} has two columns of one name`;
    return firstFault(columns.entries(), ([j, { labels, codes }]) => {
      const place = `${path}.columns[${j}]`;
      if (![Uint8Array, Uint16Array, Uint32Array].some((kind) => codes instanceof kind) || codes.length !== rowCount)
        return `${place}.codes must be an unsigned typed array with a code for each row`;
      if (new Set(labels).size < labels.length) return `${place}.labels holds a label twice`;
      return codes.some((code) => code >= labels.length) ? `${place}.codes holds a code that has no label` : undefined;
    });
  },
);

/** What a plugin's functions must give back. */
export const returnShapes = {
  result,
  /** What `describe` gives. */
  blocks: (value, path) => (Array.isArray(value) ? list(block) : chapter)(value, path),
  chapter,
  table,
  figure: fields({ title: words, caption: text, spec: object }),
  /** One piece of a writer's file. */
  piece: is("text or bytes", (value) => typeof value === "string" || value instanceof Uint8Array),
} satisfies Record<string, Shape>;
