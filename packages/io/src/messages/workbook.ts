// What is said of a workbook that is read.
import { fault, option, quote, quoteAll, say, type Decision, type InputError, type Question } from "@chimap/table";
import { decision, declared, question, shown } from "@chimap/table/internal";

export function whichSheet(params: { sheets: string[] }): Question {
  const wording = {
    text: `The workbook has several sheets with data: ${quoteAll(params.sheets, 12)}.`,
    advice: say`Choose one with ${option("sheet")}.`,
  };
  const choices = params.sheets.map((name) => ({ label: name, options: [option("sheet", name)] }));
  return question("ambiguous-sheet", params, wording, "They are of a like size, or have the same columns.", choices);
}

export function sheetNamed(params: { sheet: string }): Decision {
  const text = `Read the sheet ${quote(params.sheet)}.`;
  return { ...decision("sheet-chosen", params, { text }, declared("An option names it.")), quiet: true };
}

export function sheetChosen(params: { sheet: string; others: string[] }): Decision {
  const wording = {
    text: `Read the sheet ${quote(params.sheet)}, and not ${quoteAll(params.others)}.`,
    advice: say`Use ${option("sheet")} for another.`,
  };
  return decision(
    "sheet-chosen",
    params,
    wording,
    shown("The others are hidden, list its columns, or are much smaller and have other columns."),
  );
}

export function uncalculatedFormula(params: { sheet: string; cell: string }): InputError {
  return fault("uncalculated-formula", params, {
    text: `Cell ${params.cell} of sheet ${quote(params.sheet)} holds a formula without its value.`,
    advice: "Open the workbook in a spreadsheet, and save it again.",
  });
}
