// The codebook's nets and derived variables.

/** A net and the answers that it adds up, or a derived variable's group and its conditions. */
export interface NamedParts {
  name: string;
  parts: string[];
}

/**
 * Reads `{ "Positive": ["Good", "Excellent"] }`, or as one cell of a sheet, `Positive: Good | Excellent; Negative: Poor`.
 * `split` takes a text's parts apart. Null, for a value that is neither.
 */
export function parseDefinitions(value: unknown, split: (text: string) => string[]): NamedParts[] | null {
  if (typeof value !== "string" && (typeof value !== "object" || value === null || Array.isArray(value))) return null;
  const entries: [string, unknown][] = typeof value === "string" ? definitionsIn(value) : Object.entries(value);
  if (!entries.every(([name, parts]) => name !== "" && (typeof parts === "string" || Array.isArray(parts))))
    return null;
  if (new Set(entries.map(([name]) => name)).size < entries.length) return null;
  return entries.map(([name, parts]) => ({
    name,
    parts: Array.isArray(parts) ? parts.map(String) : split(parts as string),
  }));
}

function definitionsIn(text: string): [string, string][] {
  const definitions = text.split(/[;\n]/).filter((one) => one.trim() !== "");
  return definitions.map((one) => {
    const colon = one.indexOf(":");
    return [colon < 0 ? "" : one.slice(0, colon).trim(), one.slice(colon + 1)];
  });
}

export function splitConditions(text: string): string[] {
  return text
    .split(" & ")
    .map((part) => part.trim())
    .filter((part) => part !== "");
}
