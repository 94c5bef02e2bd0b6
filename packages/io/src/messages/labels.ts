// What is said of labels that come from outside the data.
import { fault, option, plural, quote, say, type Decision, type InputError } from "@chimap/table";
import { decision, declared, shown } from "@chimap/table/internal";

/** `source` is a file that the user named, or else a sheet of the data's own workbook. */
export function labelsRead(params: { source: string; named: boolean; columns: string[]; titles: number }): Decision {
  const { source, named, columns, titles } = params;
  const found = `the labels of ${plural(columns.length, "column")} and ${plural(titles, "question text")}`;
  if (named)
    return decision(
      "labels-read",
      params,
      { text: `Took ${found} from ${quote(source)}.` },
      declared("An option names the file."),
    );
  const wording = {
    text: `Took ${found} from the sheet ${quote(source)}.`,
    advice: say`Use ${option("sheetLabels", false)} to keep the codes.`,
  };
  return decision(
    "labels-read",
    params,
    wording,
    shown("That sheet lists the data's columns, with the codes that they hold."),
  );
}

export function noLabels(params: { file: string }): InputError {
  return fault("no-labels", params, {
    text: say`${option("labelsFrom")}: this file has no labels or questions for any column of the data.`,
    advice:
      "Give an XLSForm, or a table with the columns variable, code and label, whose variables are named as in the data.",
  });
}
