import type { OptionInput } from "@chimap/plugin";
import { usableNames, type Table } from "@chimap/table";
import { createDecoder } from "../binary/decoder.js";
import { withInput, type Input } from "../binary/input.js";
import { labelledTable } from "../binary/labelled.js";
import { readRows, type Coder } from "../binary/rows.js";
import { asFile, checkedOptions, type Bytes } from "../given.js";
import { checkColumnCount } from "../limits.js";
import { isEncryptedSav, isSav } from "../marks.js";
import * as declarations from "../messages/declared.js";
import * as messages from "../messages/labelled.js";
import { labelledOptions } from "../options.js";
import { expandBytecode } from "./bytecode.js";
import { coderOf, labelledColumns, textsOf, unpadded } from "./columns.js";
import { readDictionary, SLOT_BYTES, type Dictionary } from "./dictionary.js";
import { declaredEncoding, declaredRowCount, declaredSystemMissing } from "./extensions.js";
import { responseSetsOf, withResponseSets } from "./response-sets.js";
import { variablesOf } from "./variables.js";
import { inflateBlocks } from "./zlib-blocks.js";

/**
 * Reads an SPSS file (.sav or .zsav). Value labels become labels, in their codes' order, and user-missing values become null.
 * @example
 * ```js
 * import { readFile } from "node:fs/promises";
 * import { readSav } from "@chimap/io/spss";
 * const path = process.argv[2]; // such as survey.sav
 * if (path) console.log((await readSav(await readFile(path))).columns[0].title);
 * ```
 */
export async function readSav(file: Bytes, options: OptionInput<typeof labelledOptions> = {}): Promise<Table> {
  const { encoding } = checkedOptions(labelledOptions, options);
  return withInput(asFile(file).chunks, (input) => readSystemFile(input, encoding));
}

async function readSystemFile(input: Input, encoding?: string): Promise<Table> {
  const opening = await input.peek(64);
  if (isEncryptedSav(opening)) throw messages.encryptedSav();
  if (opening.length >= 4 && !isSav(opening)) throw messages.notThisFormat({ program: "SPSS" });
  const dictionary = await readDictionary(input);
  const { littleEndian } = input;
  const variables = variablesOf(dictionary, littleEndian);
  checkColumnCount(variables.length);
  const weight = variables.findIndex(({ slot, width }) => slot === dictionary.weightSlot && !width);
  if (weight < 0 && dictionary.weightSlot !== undefined) throw messages.damaged({ flaw: "textWeight" });

  const coders = variables.map((variable) => coderOf(variable, littleEndian));
  const rowCount = await withRows(input, dictionary, (rows) =>
    readAllRows(rows, dictionary, coders, declaredRowCount(dictionary, littleEndian)),
  );
  const cells = coders.map((coder) => coder.finish());

  const decoder = createDecoder(
    { chosen: encoding, declared: declaredEncoding(dictionary, littleEndian) },
    textsOf(variables, cells),
  );
  const { names, notes } = usableNames(variables.map(({ name }) => decoder.decode(unpadded(name))));
  const systemMissing = declaredSystemMissing(dictionary, littleEndian);
  const columns = labelledColumns(variables, names, cells, { decoder, littleEndian, systemMissing });
  const sets = responseSetsOf(dictionary, variables, names, decoder);
  if (weight >= 0) {
    // A weight is needed as numbers, even where some of them have labels.
    columns[weight].valueLabels = undefined;
    notes.push(declarations.weight({ column: names[weight] }));
  }
  const table = withResponseSets(labelledTable(columns, rowCount, [...notes, ...decoder.notes]), sets);
  return weight < 0 ? table : { ...table, weight: names[weight] };
}

/** Gives `read` the rows with their compression undone. */
function withRows(
  input: Input,
  { compression, bias }: Dictionary,
  read: (rows: Input) => Promise<number>,
): Promise<number> {
  const within = { part: "rows" as const, littleEndian: input.littleEndian };
  const expand = (codes: Input): Promise<number> => withInput(expandBytecode(Object.assign(codes, within), bias), read);
  Object.assign(input, within);
  if (compression === "none") return read(input);
  return compression === "bytecode" ? expand(input) : withInput(inflateBlocks(input), expand);
}

async function readAllRows(
  rows: Input,
  { slotCount, compression }: Dictionary,
  coders: readonly Coder<unknown>[],
  declared?: number,
): Promise<number> {
  const rowSize = slotCount * SLOT_BYTES;
  const rowCount = await readRows(rows, rowSize, coders, declared ?? Infinity);
  const extra = (await rows.peek(rowSize)).length;
  if (declared === undefined ? extra : rowCount < declared)
    throw messages.cutShortInRow({ row: rowCount + 1, rows: declared });
  // In compressed rows, even one slot too many shows that the values have slipped out of their columns.
  if (extra >= (compression === "none" ? rowSize : 1)) throw messages.damaged({ flaw: "extraRows", rows: rowCount });
  return rowCount;
}
