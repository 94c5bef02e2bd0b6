import { describe, expect, test } from "vitest";
import { codesOf } from "./files.js";
import {
  cellsOf,
  columnOf,
  commonCells,
  cutsNotRefused,
  essay,
  expectDamageIsSafe,
  fixture,
  patched,
  read,
} from "./labelled-files.js";

const FILES = ["plain.sav", "bytecode.sav", "zlib.zsav"];
const [WEIGHT_AT, ROW_COUNT_AT] = [76, 80];

function withInt(bytes: Buffer, at: number, value: number) {
  const copy = Buffer.from(bytes);
  copy.writeInt32LE(value | 0, at);
  return copy;
}

const int = (...values: number[]) => Buffer.from(Int32Array.from(values).buffer).swap32();
const float = (...values: number[]) => Buffer.from(Float64Array.from(values).buffer).swap64();
const text = (value: string, width = value.length) => Buffer.from(value.padEnd(width), "latin1");
const numeric = (name: string, formatType = 5) => [int(2, 0, 0, 0, formatType << 16, 0), text(name, 8)];
const string = (name: string) => [int(2, 8, 0, 0, 1 << 16, 0), text(name, 8)];
const extension = (subtype: number, body: Buffer) => [int(7, subtype, 1, body.length), body];

/** A big-endian file, which haven cannot write. */
function build(records: Buffer[][], rows: Buffer[], { rowCount = -1, compression = 0, bias = 100 } = {}) {
  const header = [text("$FL2", 64), int(2, -1, compression, 0, rowCount), float(bias), text("", 84)];
  return Buffer.concat([...header, ...records.flat(), int(999, 0), ...rows]);
}

describe.each(FILES)("%s", (name) => {
  test("gives the values that haven wrote", async () => {
    const table = await read(fixture(name));
    expect(cellsOf(table)).toEqual({
      ...commonCells,
      satisfaction_with_the_price: [null, "5", null, "1", "96"],
      clock: ["00:00:00", "01:02:05", null, "25:00:00", "00:00:59.500"],
      sex: ["Man", "Woman", null, "Woman", "d"],
      country: ["Holland", null, null, "Germany", "refused too"],
      essay: [essay, "short", null, "x".repeat(255), "y".repeat(256)],
      wt: ["0.5", "1.25", "Unweighted", "2", "0.25"],
    });
    expect(table).toMatchObject({ rowCount: 5, decimal: "." });
    expect(codesOf(table)).toEqual(["value-labels-repeated"]);
    expect(table.weight).toBeUndefined();
    expect(table.columns[0]).toMatchObject({
      title: "How was the café?",
      labels: ["Very poor", "Poor", "Très bien", null],
      ordered: true,
    });
    expect(columnOf(table, "partly")?.labels).toEqual(["-2", "Low", "4", "High", null]);
    expect(columnOf(table, "amount")?.ordered).toBeUndefined();
  });

  test("reads the same in small chunks, and with no row count", async () => {
    const table = await read(fixture(name));
    expect(await read(fixture(name), name, {}, 7)).toEqual(table);
    expect(await read(withInt(fixture(name), ROW_COUNT_AT, -1))).toEqual(table);
  });

  test("refuses a false row count", async () => {
    await expect(read(withInt(fixture(name), ROW_COUNT_AT, 2e9))).rejects.toThrow(/cut short.*row 6 of 2,000,000,000/);
    await expect(read(withInt(fixture(name), ROW_COUNT_AT, 4))).rejects.toThrow(/more rows than its header lists/);
  });

  test("refuses every cut", async () => expect(await cutsNotRefused(name)).toEqual([]));
  test("survives changed bytes", () => expectDamageIsSafe(name, 5));
});

test("reads rows that span zlib blocks", async () => {
  const { a, b, c } = cellsOf(await read(fixture("blocks.zsav")));
  expect(a).toHaveLength(240_000);
  expect(a.every((cell, i) => cell === `${i % 4}` && b[i] === `${i % 2}.5` && c[i] === ["x", "yy"][i % 2])).toBe(true);
});

test("refuses a zlib block that is past the limit, or larger than it says", async () => {
  const bytes = fixture("zlib.zsav");
  await expect(read(withInt(bytes, bytes.length - 8, 4e9))).rejects.toThrow(/unpacks to over .* GB/);
  await expect(read(withInt(bytes, bytes.length - 8, 8))).rejects.toThrow(/does not have the size/);
});

test("names the weight, and keeps it as numbers", async () => {
  const bytes = fixture("bytecode.sav");
  const lastSlot = bytes.readInt32LE(68);
  const table = await read(withInt(bytes, WEIGHT_AT, lastSlot));
  expect(table.weight).toBe("wt");
  expect(cellsOf(table).wt).toEqual(["0.5", "1.25", "1", "2", "0.25"]);
  await expect(read(withInt(bytes, WEIGHT_AT, lastSlot - 1))).rejects.toThrow(/weight is not a numeric variable/);
});

test("reads big-endian bytecode with another bias, a document, shared labels and an end code", async () => {
  const labels = [int(3, 1), float(1), text("\x03Yes", 8), int(4, 2, 1, 2)];
  const rows = [Buffer.from([51, 253, 0, 255, 51, 252, 0, 0]), float(2.5), text("ignored")];
  const bytes = build([numeric("A"), numeric("B"), labels, [int(6, 1), text("", 80)]], rows, {
    compression: 1,
    bias: 50,
  });
  expect(cellsOf(await read(bytes))).toEqual({ A: ["Yes", null], B: ["2.5", "Yes"] });
});

test("sees a cut when the header has no row count", async () => {
  await expect(read(build([numeric("A"), numeric("B")], [float(1, 2, 3)]))).rejects.toThrow(/cut short.*row 2/);
  const count = extension(16, int(0, 1, 0, 3));
  await expect(read(build([numeric("A"), count], [float(1, 2)]))).rejects.toThrow(/cut short.*row 3 of 3/);
});

test("keeps over 65,536 distinct numbers and strings apart", async () => {
  const ids = Array.from({ length: 70_000 }, (_, i) => i);
  const { N, S } = cellsOf(
    await read(build([numeric("N"), string("S")], [Buffer.concat(ids.flatMap((i) => [float(i), text(`r${i}`, 8)]))])),
  );
  expect(ids.every((i) => N[i] === `${i}` && S[i] === `r${i}`)).toBe(true);
});

test("spells months and quarters", async () => {
  const seconds = (Date.UTC(2024, 7, 1) - Date.UTC(1582, 9, 14)) / 1000;
  const bytes = build([numeric("M", 28), numeric("Q", 29), numeric("FAR", 20)], [float(seconds, seconds, 1e20)]);
  expect(cellsOf(await read(bytes))).toEqual({ M: ["2024-08"], Q: ["2024-Q3"], FAR: ["100000000000000000000"] });
});

// The records are laid out as in the GNU PSPP Developers Guide.
describe("what the dictionary declares", () => {
  test("measurement levels, with or without display widths", async () => {
    for (const display of [int(1, 8, 0, 2, 8, 0, 3, 8, 0), int(1, 0, 2, 0, 3, 0)]) {
      const table = await read(
        build([numeric("A"), numeric("B"), numeric("C"), extension(11, display)], [float(2, 10, 2, 1, 9, 1)]),
      );
      expect(table.columns.map(({ level }) => level)).toEqual(["nominal", "ordinal", "scale"]);
      expect(table.columns[1]).toMatchObject({ labels: ["9", "10"], ordered: true });
    }
  });

  const boxes = (set: string, rows: number[], subtype = 7) =>
    build([numeric("A"), numeric("B"), extension(subtype, text(set))], [float(...rows)]);
  const EMPTY = -Number.MAX_VALUE;

  test.each([
    ["$m=D1 2 9 Tea or no a b\n", 7],
    ["\n$gone=C 0  x y\n$m=E 1 1 2 9 Tea or no A B\n", 19],
  ])("the dichotomy set %j is yes and no", async (set, subtype) => {
    const table = await read(boxes(set, [2, 1, 1, 1, EMPTY, EMPTY, 2, EMPTY], subtype));
    expect(cellsOf(table)).toEqual({ A: ["yes", "no", null, "yes"], B: ["no", "no", null, null] });
    expect(table.columns[1].box).toEqual({ tick: "2", question: ["A", "B"], stem: "Tea or no", declared: true });
    expect(table.responseSets).toEqual([{ name: "m", title: "Tea or no", columns: ["A", "B"], counted: 2 }]);
  });

  test("a set that has no code for no takes an empty cell beside a tick for it", async () => {
    const table = await read(boxes("$m=D1 1 0  a b\n", [1, EMPTY, EMPTY, 1, EMPTY, EMPTY]));
    expect(cellsOf(table)).toEqual({ A: ["yes", "no", null], B: ["no", "yes", null] });
  });

  test("a category set keeps its mentions, and adds a box for each answer", async () => {
    const table = await read(boxes("$m=C 0  a b\n", [1, 2, 2, EMPTY, EMPTY, EMPTY]));
    expect(cellsOf(table)).toEqual({
      A: ["1", "2", null],
      B: ["2", null, null],
      "m: 1": ["yes", "no", null],
      "m: 2": ["yes", "yes", null],
    });
  });

  test("a set that counts the top step of a scale leaves the scale as it is", async () => {
    expect(cellsOf(await read(boxes("$top=D1 3 0  a b\n", [1, 3, 2, 2, 3, 1]))).A).toEqual(["1", "2", "3"]);
  });

  test("a label or a missing code that is wider than its string matches nothing", async () => {
    const variable = [int(2, 1, 0, 1, 1 << 16, 0), text("S", 8), text("99", 8)];
    const labels = [int(3, 2), text("1", 8), text("\x03One", 8), text("10", 8), text("\x03Ten", 8), int(4, 1, 1)];
    expect(cellsOf(await read(build([variable, labels], [text("1", 8), text("9", 8)]))).S).toEqual(["One", "9"]);
  });

  test("the file's own system-missing value is missing, and zero bytes are no part of a string", async () => {
    const special = extension(4, float(-99, Number.MAX_VALUE, -1e300));
    const bytes = build([numeric("N"), string("S"), special], [float(-99), text("a\0b", 8), float(1), text("ab", 8)]);
    expect(cellsOf(await read(bytes))).toEqual({ N: [null, "1"], S: ["ab", "ab"] });
  });
});

describe("encodings", () => {
  const file = (cell: string, ...records: Buffer[][]) => build([string("S"), ...records], [text(cell, 8)]);
  const codePage = (page: number) => extension(3, int(1, 0, 0, 0, 1, 1, 1, page));
  const named = (name: string) => extension(20, text(name));

  test.each([
    ["Да", file("\xC4\xE0", named("windows-1251")), 0],
    ["Да", file("\xC4\xE0", codePage(1251)), 0],
    ["Łódź", file("\xA3\xF3d\xBC", codePage(28592)), 0],
    ["東京", file("\x93\x8C\x8B\x9E", codePage(932)), 0],
    ["5 €", file("5 \x80", codePage(2)), 1],
    ["é\uFFFD", file("\xC3\xA9\xE6\x9D", named("UTF-8")), 1],
  ])("%s", async (expected, bytes, noteCount) => {
    const table = await read(bytes);
    expect(cellsOf(table).S).toEqual([expected]);
    expect(codesOf(table)).toHaveLength(noteCount);
  });

  test("a false or unknown one is refused until --encoding settles it", async () => {
    for (const bytes of [file("K\xF6ln", named("UTF-8")), file("K\xF6ln", named("martian"))]) {
      await expect(read(bytes)).rejects.toThrow(/`encoding/);
      expect(cellsOf(await read(bytes, "-", { encoding: "latin1" })).S).toEqual(["Köln"]);
    }
  });
});

test("refuses what it cannot read, with the way out", async () => {
  await expect(read(text("\x1C\0\0\0\0\0\0\0ENCRYPTEDSAV", 99))).rejects.toThrow(/without a password/);
  await expect(read(text(`${"@".repeat(40)}ASCII SPSS PORT FILE`, 99))).rejects.toThrow(/save it as \.sav/);
  await expect(read(patched(fixture("plain.sav"), "$FL2", "a,b\n"), "a.sav")).rejects.toThrow(/not an SPSS data file/);
});
