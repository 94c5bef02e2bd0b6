import { labelText, type Label } from "@chimap/table";

/** Splits names that are all `variable=label`, or all `variable:label` as R's ca writes them. */
export function splitNames(names: readonly string[]): { variable: string; label: Label }[] | undefined {
  // A mark in brackets, as in "Score (1=low)=3", is part of the name.
  const masked = names.map((name) => name.replace(/\([^()]*\)|\[[^[\]]*\]/g, (part) => " ".repeat(part.length)));
  const mark = ["=", ":"].find((candidate) => masked.every((name) => name.includes(candidate)));
  if (!mark) return undefined;
  return names.map((name, i) => {
    const cut = masked[i].indexOf(mark);
    const label = name.slice(cut + 1).trim();
    return { variable: name.slice(0, cut).trim(), label: label === "" || label === labelText(null) ? null : label };
  });
}
