// What is said of a workbook that is read.
import { fault, option, quote, quoteAll, say, type Decision, type InputError } from "@chimap/table";
import { decision, shown } from "@chimap/table/internal";

export function severalSheets(params: { sheets: string[] }): InputError {
  return fault("ambiguous-sheet", params, {
    text: `The workbook has several sheets with data: ${quoteAll(params.sheets, 12)}.`,
    advice: say`Choose one with ${option("sheet")}.`,
  });
}

export function sheetChosen(params: { sheet: string; others: string[] }): Decision {
  const wording = {
    text: `Read the sheet ${quote(params.sheet)}, and not ${quoteAll(params.others)}.`,
    advice: say`Use ${option("sheet")} for another.`,
  };
  return decision("sheet-chosen", params, wording, shown("It has several times the cells of any other."));
}

export function uncalculatedFormula(params: { sheet: string; cell: string }): InputError {
  return fault("uncalculated-formula", params, {
    text: `Cell ${params.cell} of sheet ${quote(params.sheet)} holds a formula without its value.`,
    advice: "Open the workbook in a spreadsheet, and save it again.",
  });
}
