import { walkXml } from "./xml.js";

/** Gathers the text of a cell or of a shared string from its `v` or its runs of `t`, without their phonetic guides. */
export interface TextCollector {
  open(tag: string): void;
  close(tag: string): void;
  text(text: string): void;
  /** What was gathered since the last call. */
  take(): string;
}

export function createTextCollector(): TextCollector {
  let gathered = "";
  let inText = false;
  let inGuide = false;
  const turn = (tag: string, isOpen: boolean): void => {
    if (tag === "v" || tag === "t") inText = isOpen;
    else if (tag === "rPh") inGuide = isOpen;
  };
  return {
    open: (tag) => turn(tag, true),
    close: (tag) => turn(tag, false),
    text(text) {
      if (inText && !inGuide) gathered += text;
    },
    take() {
      const text = gathered;
      gathered = "";
      // A workbook may spell any character as _xHHHH_.
      return text.includes("_x")
        ? text.replace(/_x([\da-fA-F]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
        : text;
    },
  };
}

export function sharedStrings(xml: Uint8Array): string[] {
  const strings: string[] = [];
  const collector = createTextCollector();
  walkXml(xml, {
    ...collector,
    close: (tag) => (tag === "si" ? strings.push(collector.take()) : collector.close(tag)),
  });
  return strings;
}
