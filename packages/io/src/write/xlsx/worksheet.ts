// A worksheet's XML, after ECMA-376, part 1, 18.3.
import type { Cell } from "@chimap/table";
import { PIECE_LENGTH } from "../cells.js";
import { FIT_TO_PAGE, printingXml, type Printing } from "./printing.js";
import type { Strings } from "./strings.js";
import type { Look, Styles } from "./styles.js";
import { escapeXml, MAIN_NAMESPACE, XML_DECLARATION } from "./xml.js";

export interface RichCell {
  value: Cell;
  look?: Look;
  formula?: string;
  /** The range that a drop-down list offers. */
  choices?: string;
  /** How many columns it covers. */
  span?: number;
}

export interface Row {
  cells: readonly (Cell | RichCell | undefined)[];
  /** In points. */
  height?: number;
}

export interface Worksheet {
  name: string;
  columnWidths: readonly number[];
  frozenRows: number;
  frozenColumns: number;
  gridLines: boolean;
  printing?: Printing;
  rows: Iterable<Row>;
}

/** In pieces, so that a sheet is never whole in memory. */
export function* worksheetXml(sheet: Worksheet, strings: Strings, styles: Styles): Generator<string> {
  const letters: string[] = [];
  const dropDowns: string[] = [];
  const merges: string[] = [];

  function cellXml(address: string, value: Cell | undefined, style = ""): string {
    if (typeof value === "string")
      return `<c r="${address}"${style} t="s"><v>${strings.indexOf(value, sheet.name)}</v></c>`;
    if (typeof value === "boolean") return `<c r="${address}"${style} t="b"><v>${Number(value)}</v></c>`;
    if (Number.isFinite(value)) return `<c r="${address}"${style}><v>${value}</v></c>`;
    return style && `<c r="${address}"${style}/>`;
  }

  function richCellXml(address: string, { value, look, formula, choices }: RichCell): string {
    const style = look ? ` s="${styles.indexOf(look)}"` : "";
    if (choices) dropDowns.push(dropDownXml(address, choices));
    if (!formula) return cellXml(address, value, style);
    const isNumber = Number.isFinite(value);
    const cached = typeof value === "string" || isNumber ? escapeXml(String(value)) : "";
    return `<c r="${address}"${style}${isNumber ? "" : ' t="str"'}><f>${escapeXml(formula)}</f><v>${cached}</v></c>`;
  }

  let text = `${XML_DECLARATION}<worksheet xmlns="${MAIN_NAMESPACE}">${sheet.printing ? FIT_TO_PAGE : ""}${viewXml(sheet)}${columnsXml(sheet)}<sheetData>`;
  let number = 0;
  for (const { cells, height } of sheet.rows) {
    number++;
    text += height ? `<row r="${number}" ht="${height}" customHeight="1">` : `<row r="${number}">`;
    for (let j = 0; j < cells.length; j++) {
      const cell = cells[j];
      const address = (letters[j] ??= columnLetters(j)) + number;
      const span = typeof cell === "object" ? (cell?.span ?? 1) : 1;
      if (span > 1) merges.push(`<mergeCell ref="${address}:${columnLetters(j + span - 1)}${number}"/>`);
      text += typeof cell === "object" && cell !== null ? richCellXml(address, cell) : cellXml(address, cell);
    }
    text += "</row>";
    if (text.length < PIECE_LENGTH) continue;
    yield text;
    text = "";
  }
  const validations = dropDowns.length
    ? `<dataValidations count="${dropDowns.length}">${dropDowns.join("")}</dataValidations>`
    : "";
  const merged = merges.length ? `<mergeCells count="${merges.length}">${merges.join("")}</mergeCells>` : "";
  yield `${text}</sheetData>${merged}${validations}${sheet.printing ? printingXml(sheet.printing) : ""}</worksheet>`;
}

/** A, B, ..., Z, AA, for a column counted from 0. */
function columnLetters(column: number): string {
  const last = String.fromCharCode(65 + (column % 26));
  return column < 26 ? last : columnLetters(Math.floor(column / 26) - 1) + last;
}

function viewXml(sheet: Worksheet): string {
  return `<sheetViews><sheetView showGridLines="${Number(sheet.gridLines)}" workbookViewId="0">${paneXml(sheet)}</sheetView></sheetViews>`;
}

function paneXml({ frozenRows, frozenColumns }: Worksheet): string {
  if (!frozenRows && !frozenColumns) return "";
  const moving = (frozenRows ? "bottom" : "top") + (frozenColumns ? "Right" : "Left");
  const firstMoving = columnLetters(frozenColumns) + (frozenRows + 1);
  return `<pane xSplit="${frozenColumns}" ySplit="${frozenRows}" topLeftCell="${firstMoving}" activePane="${moving}" state="frozen"/>`;
}

function columnsXml({ columnWidths }: Worksheet): string {
  const columns = columnWidths.map(
    (width, j) => `<col min="${j + 1}" max="${j + 1}" width="${width}" customWidth="1"/>`,
  );
  return columns.length ? `<cols>${columns.join("")}</cols>` : "";
}

function dropDownXml(address: string, range: string): string {
  return `<dataValidation type="list" allowBlank="1" showErrorMessage="1" sqref="${address}"><formula1>${escapeXml(range)}</formula1></dataValidation>`;
}
