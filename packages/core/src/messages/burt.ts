import { fault, formatCount, option, quote, say, type InputError } from "@chimap/table";

export function needsRecords(): InputError {
  return fault(
    "needs-records",
    {},
    {
      text: "A Burt table has no rows, which numeric variables, ellipses, classes and the handling of missing answers all need.",
      advice: "Use the records.",
    },
  );
}

function notBurt(params: object, reason: string): InputError {
  return fault("not-a-burt-table", params, {
    text: `This is not a Burt table: ${reason}.`,
    advice: say`The burt analysis makes one; for records, leave out ${option("layout")}.`,
  });
}

export function notSquare(params: { rows: number; columns: number }): InputError {
  return notBurt(params, `it has ${formatCount(params.rows)} rows and ${formatCount(params.columns)} columns`);
}

export function rowWithoutColumn(params: { row: string }): InputError {
  return notBurt(params, `the row ${quote(params.row)} has no column of the same name`);
}

export function notSymmetric(params: { row: string; column: string; cell: number; mirrored: number }): InputError {
  const { row, column, cell, mirrored } = params;
  return notBurt(
    params,
    `it is not symmetric, as ${quote(row)} by ${quote(column)} is ${cell} one way and ${mirrored} the other`,
  );
}

export function oneVariable(): InputError {
  return notBurt({}, "it has fewer than two variables");
}

export function marginsDisagree(params: {
  row: string;
  diagonal: number;
  across: number;
  variable: string;
}): InputError {
  const { row, diagonal, across, variable } = params;
  return notBurt(
    params,
    `its margins disagree, as ${quote(row)} has ${diagonal} cases on the diagonal and ${across} across ${quote(variable)}`,
  );
}
