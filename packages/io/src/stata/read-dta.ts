import { formatCount, quoteAll, usableNames, type Note, type Table } from "@chimap/table";
import { offsetsOf } from "@chimap/table/internal";
import { createDecoder } from "../binary/decoder.js";
import { cutShort } from "../binary/faults.js";
import type { Input } from "../binary/input.js";
import { labelledTable, type LabelledColumn, type Value } from "../binary/labelled.js";
import { bytesCoder, numberCoder, readRows, type Coder } from "../binary/rows.js";
import { readDictionary } from "./dictionary.js";
import { spellingOf } from "./formats.js";
import { expectTag, section, textLength } from "./layout.js";
import { lookUpStrls, readStrls, readValueLabels } from "./tables.js";

export async function readDta(input: Input, encoding?: string): Promise<Table> {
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

  input.part = "its rows";
  await section(input, layout, "data", async () => {
    const found = await readRows(input, offsets[variables.length], coders, rowCount);
    if (found < rowCount) throw cutShort(`row ${formatCount(found + 1)} of ${formatCount(rowCount)}`);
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
  return labelledTable(columns, rowCount, [...notes, ...decoder.notes, ...absentLabelNotes(unlabelled, layout.tagged)]);
}

/** Stata allows a variable to name labels that were never defined. An untagged file has no end mark to tell that from a cut. */
function absentLabelNotes(names: readonly string[], tagged: boolean): Note[] {
  if (!names.length) return [];
  const doubt = tagged ? "" : " If Stata shows labels for the original, this copy is cut short.";
  const message = `The value labels of ${quoteAll(names)} are not in the file, so the codes are shown.${doubt}`;
  return [{ code: "value-labels-absent", message }];
}
