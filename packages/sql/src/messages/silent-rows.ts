import { plural, type Decision } from "@chimap/table";
import { decision, shown } from "@chimap/table/internal";

export function silentRows(params: { rows: number }): Decision {
  const text = `Kept ${plural(params.rows, "row")} with every cell empty, as respondents who answered nothing.`;
  return decision("silent-rows", params, { text }, shown("Every column has blanks, and other rows are nearly empty."));
}
