// How each format shows itself in a file's first bytes.
export const GZIP_MARK = "\x1f\x8b\x08";
export const ZIP_MARK = "PK\x03\x04";
export const STATA_TAG = "<stata_dta>";

/** Whether the bytes spell the mark, whose characters stand for bytes. A negative offset counts from the end. */
export function hasMark(bytes: Uint8Array, mark: string, offset = 0): boolean {
  return (
    bytes.length >= Math.abs(offset) && [...mark].every((letter, i) => bytes.at(offset + i) === letter.charCodeAt(0))
  );
}

/** The container of Office before 2007, which also holds a later workbook that has a password; or Excel 2003's XML. */
export function isOldWorkbook(opening: Uint8Array): boolean {
  if (hasMark(opening, "\xd0\xcf\x11\xe0")) return true;
  const text = new TextDecoder().decode(opening.subarray(0, 1024));
  return text.startsWith("<?xml") && text.includes("urn:schemas-microsoft-com:office:spreadsheet");
}

export function isSav(opening: Uint8Array): boolean {
  return hasMark(opening, "$FL2") || hasMark(opening, "$FL3");
}

export function isEncryptedSav(opening: Uint8Array): boolean {
  return hasMark(opening, "ENCRYPTEDSAV", 8);
}

/** Before version 117 there is no tag: a file starts with its version, its byte order and a 1. */
export function isDta(opening: Uint8Array): boolean {
  const [version, byteOrder, fileType] = opening;
  return hasMark(opening, STATA_TAG) || (version >= 102 && version <= 115 && byteOrder <= 2 && fileType === 1);
}

/** An object, or an array of objects or of rows. A CSV cell may start with a bracket, but does not go on like this. */
export function isJson(opening: Uint8Array): boolean {
  return /^\s*(?:(?:\[\s*)?\{\s*"(?:[^"\\\n]|\\.)*"\s*:|\[\s*\[\s*")/.test(new TextDecoder().decode(opening));
}
