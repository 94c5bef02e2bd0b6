import { gzipSync, strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { CROSSTAB, csvOf, refusal, rowsIn } from "./files.js";

const data = strToU8(csvOf(CROSSTAB));

test.each(["./d.csv", "/d.csv", "a\\d.csv"])("finds %s in a zip archive, beside its documents", async (path) => {
  expect(await rowsIn(zipSync({ [path]: data, "README.txt": data, "questions.pdf": data }))).toEqual(CROSSTAB);
});

test("refuses an archive whose checksum is wrong, that understates its size, or that has a password", async () => {
  const stored = Buffer.from(zipSync({ "d.csv": data }, { level: 0 }));
  stored.write("9", stored.indexOf("118"));
  expect(await refusal(stored, { name: "d.zip" })).toMatch(/zip file is damaged/);

  // In the directory, the unpacked size stands 22 bytes before an entry's name, and the flags 38.
  const packed = () => Buffer.from(zipSync({ "d.csv": new Uint8Array(1e6).fill(65) }));
  const [understated, locked] = [packed(), packed()];
  understated.writeUInt32LE(10, understated.lastIndexOf("d.csv") - 22);
  expect(await refusal(understated)).toMatch(/damaged/);
  locked[locked.lastIndexOf("d.csv") - 38] |= 1;
  expect(await refusal(locked)).toMatch(/has a password/);
});

test.each([
  ["\0".repeat(12) + "\xc2\xea\x81\x60\xb3\x14\x11\xcf", /SAS data file.*read_sas/],
  ["HEADER RECORD*******LIBRARY HEADER RECORD!!!!!!!", /SAS transport file.*read_xpt/],
  ["X\n\0\0\0\x03", /R data file.*write_sav/],
  ["RDX3\nX\n\0\0\0\x03", /R data file/],
])("names the format that starts with %j, also within gzip", async (opening, message) => {
  const bytes = Buffer.from(opening, "latin1");
  for (const file of [bytes, gzipSync(bytes)]) expect(await refusal(file)).toMatch(message);
});

test("names such a format by its extension, where its first bytes do not tell", async () => {
  expect(await refusal(Buffer.from("\xfd7zXZ\0", "latin1"), { name: "survey.RDS" })).toMatch(/R data file/);
});
