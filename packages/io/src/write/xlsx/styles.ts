// The styles part, after ECMA-376, part 1, 18.8.
import { escapeXml, MAIN_NAMESPACE, XML_DECLARATION } from "./xml.js";

/** How a cell looks. Colours are RRGGBB. */
export interface Look {
  bold?: boolean;
  italic?: boolean;
  color?: string;
  fill?: string;
  boxed?: boolean;
  centred?: boolean;
  top?: boolean;
  wrap?: boolean;
  /** A number format, such as 0%. */
  format?: string;
}

export interface Styles {
  indexOf(look: Look): number;
  xml(): Iterable<string>;
}

/** The lower numbers are Excel's own. */
const FIRST_FORMAT_ID = 164;
const SIDES = ["left", "right", "top", "bottom"];
const BOX = SIDES.map((side) => `<${side} style="thin"><color rgb="FF9AA5B1"/></${side}>`).join("");

export function createStyles(): Styles {
  // Each list holds distinct pieces of XML, which others refer to by position. Excel reserves the first two fills.
  const formats: string[] = [];
  const fonts: string[] = [];
  const fills = ["none", "gray125"].map((type) => `<fill><patternFill patternType="${type}"/></fill>`);
  const borders = ["<border/>", `<border>${BOX}</border>`];
  const cellStyles: string[] = [];

  function indexOf(look: Look): number {
    const format = look.format ? FIRST_FORMAT_ID + positionIn(formats, look.format) : 0;
    const fill = look.fill ? positionIn(fills, fillXml(look.fill)) : 0;
    const ids = `numFmtId="${format}" fontId="${positionIn(fonts, fontXml(look))}" fillId="${fill}" borderId="${look.boxed ? 1 : 0}"`;
    const applied = 'applyNumberFormat="1" applyFont="1" applyFill="1" applyBorder="1" applyAlignment="1"';
    return positionIn(cellStyles, `<xf ${ids} xfId="0" ${applied}>${alignmentXml(look)}</xf>`);
  }

  // The first style is that of a cell that names none.
  indexOf({});
  return {
    indexOf,
    xml: () => [
      `${XML_DECLARATION}<styleSheet xmlns="${MAIN_NAMESPACE}">`,
      listXml(
        "numFmts",
        formats.map((code, i) => `<numFmt numFmtId="${FIRST_FORMAT_ID + i}" formatCode="${escapeXml(code)}"/>`),
      ),
      listXml("fonts", fonts),
      listXml("fills", fills),
      listXml("borders", borders),
      listXml("cellStyleXfs", ['<xf numFmtId="0" fontId="0" fillId="0" borderId="0"/>']),
      listXml("cellXfs", cellStyles),
      listXml("cellStyles", ['<cellStyle name="Normal" xfId="0" builtinId="0"/>']),
      "</styleSheet>",
    ],
  };
}

/** Adds the item if it is new. */
function positionIn(list: string[], item: string): number {
  const position = list.indexOf(item);
  return position < 0 ? list.push(item) - 1 : position;
}

function listXml(tag: string, items: readonly string[]): string {
  return items.length ? `<${tag} count="${items.length}">${items.join("")}</${tag}>` : "";
}

function fontXml({ bold, italic, color = "000000" }: Look): string {
  const weight = bold ? "<b/>" : "";
  const slant = italic ? "<i/>" : "";
  return `<font>${weight}${slant}<sz val="11"/><color rgb="FF${color}"/><name val="Calibri"/><family val="2"/></font>`;
}

function fillXml(color: string): string {
  return `<fill><patternFill patternType="solid"><fgColor rgb="FF${color}"/></patternFill></fill>`;
}

function alignmentXml({ centred, top, wrap }: Look): string {
  return `<alignment horizontal="${centred ? "center" : "general"}" vertical="${top ? "top" : "bottom"}" wrapText="${wrap ? 1 : 0}"/>`;
}
