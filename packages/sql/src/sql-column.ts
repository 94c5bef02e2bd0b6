import type { ColumnLabels, Label } from "@chimap/table";

/** Values travel as the engine spells them, and become labels here, so that they are those of the file readers. */
export interface SqlColumn extends Omit<ColumnLabels, "labels"> {
  /** Its name in queries. */
  sql: string;
  /** The text of a value of this column's type. */
  textOf(value: string): string;
  labelOf(text: unknown): Label;
  /** For a numeric type: the value as a double. */
  number?: string;
  /** Its texts are SQL literals too. */
  isInteger?: boolean;
}
