import * as messages from "../../messages/writing.js";
import { PIECE_LENGTH } from "../cells.js";
import { escapeXml, MAIN_NAMESPACE, XML_DECLARATION } from "./xml.js";

/** Excel's own limit. */
const MAX_TEXT = 32_767;

/** The texts of all sheets, each stored once. A cell that refers to one can never run as a formula. */
export interface Strings {
  /** `sheet` is for the message. */
  indexOf(text: string, sheet: string): number;
  xml(): Iterable<string>;
}

export function createStrings(): Strings {
  const indexes = new Map<string, number>();
  return {
    indexOf(text, sheet) {
      const known = indexes.get(text);
      if (known !== undefined) return known;
      if (text.length > MAX_TEXT)
        throw messages.tooBigForExcel({ table: sheet, excess: "characters", limit: MAX_TEXT });
      return indexes.set(text, indexes.size).size - 1;
    },
    *xml() {
      let piece = `${XML_DECLARATION}<sst xmlns="${MAIN_NAMESPACE}">`;
      for (const text of indexes.keys()) {
        piece += `<si><t xml:space="preserve">${escapeXml(text)}</t></si>`;
        if (piece.length < PIECE_LENGTH) continue;
        yield piece;
        piece = "";
      }
      yield `${piece}</sst>`;
    },
  };
}
