import type { Table } from "@chimap/table";
import { byteString } from "../binary/fields.js";
import { untilZero } from "./layout.js";

/** The dataset's own characteristics, by name. Each entry holds its owner's name, its own, and then its text. */
export function characteristicsOf(entries: readonly Uint8Array[], nameSize: number): Map<string, string> {
  const fields = entries.map((entry) =>
    [entry.subarray(0, nameSize), entry.subarray(nameSize, 2 * nameSize), entry.subarray(2 * nameSize)].map((bytes) =>
      byteString(untilZero(bytes)),
    ),
  );
  return new Map(fields.filter(([owner]) => owner === "_dta").map(([, name, text]) => [name, text.trim()]));
}

/** The first stage of the design that svyset declared. `columnNamed` gives nothing for "_n", which means no clusters. */
export function declaredDesign(
  characteristics: ReadonlyMap<string, string>,
  columnNamed: (name?: string) => string | undefined,
): Pick<Table, "weight" | "strata" | "psu"> {
  const names = { weight: "_svy_wvar", strata: "_svy_strata1", psu: "_svy_su1" };
  const found = Object.entries(names).map(([role, name]) => [role, columnNamed(characteristics.get(name))]);
  return Object.fromEntries(found.filter(([, column]) => column !== undefined));
}
