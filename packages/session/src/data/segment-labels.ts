/** The labels of a column of saved segments. The numbers keep two of one name apart. */
export function segmentLabels(names: readonly string[]): string[] {
  return names.map((name, c) => `${c + 1}. ${name}`);
}
