import type { OptionInput } from "@chimap/plugin";
import { usableNames, type Table } from "@chimap/table";
import { offsetsOf } from "@chimap/table/internal";
import { createDecoder } from "../binary/decoder.js";
import { withInput, type Input } from "../binary/input.js";
import { labelledTable, type LabelledColumn, type Value } from "../binary/labelled.js";
import { bytesCoder, numberCoder, readRows, type Coder } from "../binary/rows.js";
import { asFile, checkedOptions, type Bytes } from "../given.js";
import { isDta, STATA_TAG } from "../marks.js";
import * as messages from "../messages/labelled.js";
import { labelledOptions } from "../options.js";
import { readDictionary } from "./dictionary.js";
import { spellingOf } from "./formats.js";
import { expectTag, section, textLength } from "./layout.js";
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
  const { layout, rowCount, variables } = await readDictionary(input);
  const { littleEndian } = input;
  const decoder = createDecoder(encoding ?? layout.encoding);
  const { names, notes } = usableNames(variables.map(({ name }) => decoder.decode(name)));
  const offsets = offsetsOf(variables.map(({ size }) => size));
  const coders = variables.map(({ type, size }, i): Coder<Value> | Coder<Uint8Array> => {
    if (type === "string")
      return bytesCoder(names[i], offsets[i], (bytes, at) => textLength(bytes, at, size), decoder.decode);
    if (type === "strL")
      return bytesCoder(
        names[i],
        offsets[i],
        () => size,
        (cell) => cell,
      );
    return numberCoder(names[i], offsets[i], type, littleEndian);
  });

  input.part = "rows";
  await section(input, layout, "data", async () => {
    const found = await readRows(input, offsets[variables.length], coders, rowCount);
    if (found < rowCount) throw messages.cutShortInRow({ row: found + 1, rows: rowCount });
  });
  const strls = layout.tagged
    ? await section(input, layout, "strls", () => readStrls(input, layout, decoder))
    : new Map<string, string>();
  const wanted = new Set(variables.map(({ labelSet }) => labelSet).filter(Boolean));
  const sets = await section(input, layout, "value_labels", () => readValueLabels(input, layout, decoder, wanted));
  if (layout.tagged) await expectTag(input, "</stata_dta>");

  const columns = variables.map(({ type, title, format, labelSet, firstMissing = Infinity }, i): LabelledColumn => {
    const { values, codes } = coders[i].finish();
    return {
      name: names[i],
      title: decoder.decode(title),
      values: type === "strL" ? lookUpStrls(values as Uint8Array[], strls, layout, littleEndian) : (values as Value[]),
      codes,
      valueLabels: sets.get(labelSet),
      isMissing: (value) => typeof value === "number" && !(Number.isFinite(value) && value < firstMissing),
      spell: spellingOf(format, type === "float32"),
    };
  });
  const unlabelled = names.filter((_, i) => variables[i].labelSet && !sets.has(variables[i].labelSet));
  if (unlabelled.length) notes.push(messages.labelsAbsent({ columns: unlabelled, mayBeCut: !layout.tagged }));
  return labelledTable(columns, rowCount, [...notes, ...decoder.notes]);
}
