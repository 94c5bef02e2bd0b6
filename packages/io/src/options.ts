import type { OptionDeclarations } from "@chimap/plugin";

const encoding = {
  type: "text",
  placeholder: "NAME",
  help: "A text file's encoding, such as windows-1252. Default: detected.",
} as const;

const headerRow = {
  type: "integer",
  min: 0,
  placeholder: "LINE",
  help: "The line that names the columns, or 0 for none. Default: detected.",
} as const;

const delimiter = {
  type: "text",
  placeholder: "MARK",
  help: "A text file's separator, such as ; or tab. Default: detected.",
} as const;

const sheet = {
  type: "text",
  placeholder: "NAME",
  help: "A workbook's sheet, by name or number, or a JSON file's array. Default: the one with the data.",
} as const;

const sheetLabels = {
  type: "boolean",
  default: true,
  help: "Keep the codes, though another sheet of the workbook lists their labels and the question texts.",
} as const;

export const labelsFrom = {
  type: "file",
  placeholder: "FILE",
  help: "Value labels and question texts for a file of codes: an XLSForm, or a sheet or CSV of variable, code and label.",
} as const;

export const csvOptions = { delimiter, encoding, headerRow } as const satisfies OptionDeclarations;
export const workbookOptions = { sheet, headerRow, sheetLabels } as const satisfies OptionDeclarations;
export const jsonOptions = { encoding, sheet } as const satisfies OptionDeclarations;
/** For SPSS and Stata. */
export const labelledOptions = { encoding } as const satisfies OptionDeclarations;
