// A workbook is written here, not by a library, because it needs formulas with their values, and must stream.
import { Zip, ZipDeflate } from "fflate";
import { createStrings } from "./strings.js";
import { createStyles } from "./styles.js";
import { worksheetXml, type Worksheet } from "./worksheet.js";
import { escapeXml, MAIN_NAMESPACE, XML_DECLARATION } from "./xml.js";

const SCHEMAS = "http://schemas.openxmlformats.org";
const LINK_TYPES = `${SCHEMAS}/officeDocument/2006/relationships`;
/** The same input must give the same bytes on any day. */
const STAMP = new Date(2000, 0, 1);
/** About a fiftieth of a second's work. */
const PIECES_PER_TURN = 8;

/** A file within the workbook. */
interface Part {
  path: string;
  /** The last word of its content type, and of the type of the link to it. */
  type: string;
  xml(): Iterable<string>;
}

/** An .xlsx file, as a stream. It gives the event loop a turn now and then, so that a signal can stop it. */
export async function* packWorkbook(sheets: readonly Worksheet[]): AsyncGenerator<Uint8Array> {
  const packed: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    packed.push(chunk);
  });
  const encoder = new TextEncoder();
  let pieceCount = 0;
  for (const [path, pieces] of filesOf(sheets)) {
    const file = Object.assign(new ZipDeflate(path, { level: 3 }), { mtime: STAMP });
    zip.add(file);
    for (const piece of pieces) {
      file.push(encoder.encode(piece));
      yield* packed.splice(0);
      if (++pieceCount % PIECES_PER_TURN === 0) await new Promise((resume) => setTimeout(resume));
    }
    file.push(new Uint8Array(0), true);
  }
  zip.end();
  yield* packed;
}

/** The strings and the styles come last, because the sheets add to them. */
function* filesOf(sheets: readonly Worksheet[]): Generator<[path: string, pieces: Iterable<string>]> {
  const strings = createStrings();
  const styles = createStyles();
  const parts: Part[] = [
    ...sheets.map((sheet, i) => ({
      path: `worksheets/sheet${i + 1}.xml`,
      type: "worksheet",
      xml: () => worksheetXml(sheet, strings, styles),
    })),
    { path: "sharedStrings.xml", type: "sharedStrings", xml: strings.xml },
    { path: "styles.xml", type: "styles", xml: styles.xml },
  ];
  yield ["[Content_Types].xml", [contentTypesXml([{ path: "workbook.xml", type: "sheet.main" }, ...parts])]];
  yield ["_rels/.rels", [linksXml([{ path: "xl/workbook.xml", type: "officeDocument" }])]];
  yield ["xl/workbook.xml", [workbookXml(sheets)]];
  yield ["xl/_rels/workbook.xml.rels", [linksXml(parts)]];
  for (const { path, xml } of parts) yield [`xl/${path}`, xml()];
}

function contentTypesXml(parts: readonly Omit<Part, "xml">[]): string {
  const types = parts.map(
    ({ path, type }) =>
      `<Override PartName="/xl/${path}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`,
  );
  const usual =
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>';
  return `${XML_DECLARATION}<Types xmlns="${SCHEMAS}/package/2006/content-types">${usual}${types.join("")}</Types>`;
}

function linksXml(parts: readonly Omit<Part, "xml">[]): string {
  const links = parts.map(
    ({ path, type }, i) => `<Relationship Id="rId${i + 1}" Type="${LINK_TYPES}/${type}" Target="${path}"/>`,
  );
  return `${XML_DECLARATION}<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${links.join("")}</Relationships>`;
}

function workbookXml(sheets: readonly Worksheet[]): string {
  const listed = sheets.map(
    ({ name }, i) => `<sheet name="${escapeXml(name)}" sheetId="${i + 1}" r:id="rId${i + 1}"/>`,
  );
  return `${XML_DECLARATION}<workbook xmlns="${MAIN_NAMESPACE}" xmlns:r="${LINK_TYPES}"><bookViews><workbookView/></bookViews><sheets>${listed.join("")}</sheets>${printTitlesXml(sheets)}</workbook>`;
}

/** What stays in view on a screen is repeated on every page. A sheet's name holds no apostrophe. */
function printTitlesXml(sheets: readonly Worksheet[]): string {
  const titles = sheets.flatMap(({ name, printing, frozenRows, frozenColumns }, i) => {
    const ranges = [frozenColumns && "$A:$A", frozenRows && `$1:$${frozenRows}`].filter(Boolean);
    if (!printing || !ranges.length) return [];
    const named = ranges.map((range) => `'${escapeXml(name)}'!${range}`).join(",");
    return [`<definedName name="_xlnm.Print_Titles" localSheetId="${i}">${named}</definedName>`];
  });
  return titles.length ? `<definedNames>${titles.join("")}</definedNames>` : "";
}
