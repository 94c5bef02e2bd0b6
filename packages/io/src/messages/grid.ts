// What is said of the lines of a text file, and of the rows of any grid of cells.
import { fault, formatCount, option, plural, quote, say, type Decision, type InputError } from "@chimap/table";
import { decision, declared, shown } from "@chimap/table/internal";

export function separatorDeclared(params: { delimiter: string; by: "option" | "file" }): Decision {
  const reason = params.by === "option" ? "An option names it." : "The file's first line names it.";
  return {
    ...decision("separator", params, { text: `Cells are separated by ${quote(params.delimiter)}.` }, declared(reason)),
    quiet: true,
  };
}

export function separatorFound(params: { delimiter: string; columns: number }): Decision {
  const { delimiter, columns } = params;
  const [text, reason] =
    columns > 1
      ? [`Cells are separated by ${quote(delimiter)}.`, "It cuts the lines into the same number of cells."]
      : ["Each line is one cell.", "No separator cuts the lines into the same number of cells."];
  const advice = say`Name another separator with ${option("delimiter")}.`;
  return { ...decision("separator", params, { text, advice }, shown(reason)), quiet: true };
}

export function badDelimiter(params: { value: string }): InputError {
  return fault("bad-option", params, {
    text: say`${option("delimiter")} takes a separator such as ";" or tab, but got ${quote(params.value)}.`,
  });
}

export function rowTooLong(params: { line: number; limit: number }): InputError {
  return fault("row-too-long", params, {
    text: `The row on line ${params.line} has over ${formatCount(params.limit)} characters, which is the limit.`,
    advice: "Look there for a quote that is never closed.",
  });
}

export function unclosedQuote(params: { line: number }, textAfter: string): InputError {
  return fault("unclosed-quote", params, {
    text: `On line ${params.line}, the quote before ${quote(textAfter)} is not closed at the end of its cell.`,
    advice: 'Close it, and write a quote inside a cell twice (""). If the file was cut short, export it again.',
  });
}

export function noSuchHeaderRow(params: { line: number }): InputError {
  return fault("bad-option", params, {
    text: say`${option("headerRow")}: line ${params.line} is empty, or lies past the end of the file.`,
  });
}

export function raggedRow(
  params: { line: number; cells: number; expected: number; delimiter: string },
  shownRow: string,
): InputError {
  const { line, cells, expected, delimiter } = params;
  const cure =
    cells > expected
      ? `Put quotes around a cell that holds ${quote(delimiter)}`
      : "If the file was cut short, export it again; otherwise add the missing cells";
  return fault("ragged-row", params, {
    text: `Line ${line} has ${plural(cells, "cell")}, but the header has ${expected}: ${shownRow}.`,
    advice: say`${cure}. If the layout was misjudged, use ${option("delimiter")} or ${option("headerRow")}.`,
  });
}

export function emptyRows(params: { rows: number }): Decision {
  const text = `Left out ${plural(params.rows, "row")} with every cell empty.`;
  return decision("empty-rows", params, { text }, shown("No cell of them holds anything."));
}

export function silentRows(params: { rows: number }): Decision {
  const text = `Kept ${plural(params.rows, "row")} with every cell empty, as respondents who answered nothing.`;
  return decision("silent-rows", params, { text }, shown("Every column has blanks, and other rows are nearly empty."));
}

export function headerRepeated(params: { rows: number; firstLine: number }): Decision {
  const text = `Left out ${plural(params.rows, "repeat")} of the header, starting on line ${params.firstLine}.`;
  return decision("header-repeated", params, { text }, shown("Every cell of them is its column's name."));
}
