import type { OptionInput } from "@chimap/plugin";
import { usableNames, type Table } from "@chimap/table";
import { offsetsOf } from "@chimap/table/internal";
import { createDecoder, roughText } from "../binary/decoder.js";
import { byteString } from "../binary/fields.js";
import { withInput, type Input } from "../binary/input.js";
import { labelledTable, type LabelledColumn, type Value } from "../binary/labelled.js";
import { bytesCoder, numberCoder, readRows, type Coder } from "../binary/rows.js";
import { asFile, checkedOptions, type Bytes } from "../given.js";
import { isDta, STATA_TAG } from "../marks.js";
import * as messages from "../messages/labelled.js";
import { labelledOptions } from "../options.js";
import { declaredDesign } from "./design.js";
import { readDictionary, type Variable } from "./dictionary.js";
import { spellingOf } from "./formats.js";
import { expectTag, section, textLength } from "./layout.js";
import { asInSpss } from "./stored.js";
import { lookUpStrls, readStrls, readValueLabels } from "./tables.js";

/**
 * Reads a Stata file. Value labels become labels, in their codes' order, and . and .a to .z become null.
 * @example
 * ```js
 * import { readFile } from "node:fs/promises";
 * import { readDta } from "@chimap/io/stata";
 * const path = process.argv[2]; // such as survey.dta
 * if (path) console.log((await readDta(await readFile(path))).columns[0].title);
 * ```
 */
export async function readDta(file: Bytes, options: OptionInput<typeof labelledOptions> = {}): Promise<Table> {
  const { encoding } = checkedOptions(labelledOptions, options);
  return withInput(asFile(file).chunks, (input) => readDataset(input, encoding));
}

async function readDataset(input: Input, encoding?: string): Promise<Table> {
  const opening = await input.peek(STATA_TAG.length);
  if (opening.length === STATA_TAG.length && !isDta(opening)) throw messages.notThisFormat({ program: "Stata" });
  const { layout, rowCount, variables, characteristics } = await readDictionary(input);
  const { littleEndian } = input;
  const offsets = offsetsOf(variables.map(({ size }) => size));
  const coders = variables.map((variable, i) => coderOf(variable, offsets[i], littleEndian));

  input.part = "rows";
  await section(input, layout, "data", async () => {
    const found = await readRows(input, offsets[variables.length], coders, rowCount);
    if (found < rowCount) throw messages.cutShortInRow({ row: found + 1, rows: rowCount });
  });
  const strls = layout.tagged
    ? await section(input, layout, "strls", () => readStrls(input, layout))
    : new Map<string, Uint8Array>();
  const wanted = new Set(variables.map(({ labelSet }) => labelSet).filter(Boolean));
  const rawSets = await section(input, layout, "value_labels", () => readValueLabels(input, layout, wanted));
  if (layout.tagged) await expectTag(input, "</stata_dta>");

  const cells = coders.map((coder) => coder.finish());
  function* texts(): Generator<Uint8Array> {
    for (const { name, title } of variables) yield* [name, title];
    for (const set of rawSets.values()) yield* set.values();
    for (const [i, { type }] of variables.entries()) if (type === "string") yield* cells[i].values as Uint8Array[];
  }
  const encodings = { chosen: encoding, declared: layout.encoding };
  const decoder = createDecoder(encodings, texts());
  // pandas writes the long strings of version 117 in UTF-8, and all else in Latin-1.
  const strlDecoder = createDecoder(encodings, strls.values());
  const { names, notes } = usableNames(variables.map(({ name }) => decoder.decode(name)));
  const sets = new Map(
    [...rawSets].map(([name, set]) => [name, new Map([...set].map(([code, label]) => [code, decoder.decode(label)]))]),
  );

  function valuesOf({ type }: Variable, raw: (number | Uint8Array)[]): Value[] {
    if (type === "strL") return lookUpStrls(raw as Uint8Array[], strls, layout, littleEndian).map(strlDecoder.decode);
    // Up to version 105, this is the missing value of a double.
    if (type === "float64" && layout.version <= 105)
      return raw.map((value) => (value === 2 ** 333 ? NaN : (value as number)));
    return type === "string" ? (raw as Uint8Array[]).map(decoder.decode) : (raw as number[]);
  }
  const columns = variables.map((variable, i): LabelledColumn => {
    const { type, format, firstMissing = Infinity } = variable;
    const values = valuesOf(variable, cells[i].values);
    const valueLabels = sets.get(variable.labelSet);
    return {
      name: names[i],
      title: decoder.decode(variable.title),
      values,
      codes: cells[i].codes,
      valueLabels,
      isMissing: (value) => typeof value === "number" && !(Number.isFinite(value) && value < firstMissing),
      spell: spellingOf(format, type === "float32"),
      stored: asInSpss(variable, values, valueLabels),
    };
  });
  const unlabelled = names.filter((_, i) => variables[i].labelSet && !sets.has(variables[i].labelSet));
  if (unlabelled.length) notes.push(messages.labelsAbsent({ columns: unlabelled, mayBeCut: !layout.tagged }));
  const aboutText = [...decoder.notes, ...strlDecoder.notes.filter((one) => !("quiet" in one))];
  const design = declaredDesign(
    characteristics,
    (wanted) => names[variables.findIndex(({ name }) => byteString(name) === wanted)],
  );
  return { ...labelledTable(columns, rowCount, [...notes, ...aboutText]), ...design };
}

function coderOf({ name, type, size }: Variable, offset: number, littleEndian: boolean): Coder<number | Uint8Array> {
  if (type === "string") return bytesCoder(roughText(name), offset, (bytes, at) => textLength(bytes, at, size));
  if (type === "strL") return bytesCoder(roughText(name), offset, () => size);
  return numberCoder(roughText(name), offset, type, littleEndian);
}
