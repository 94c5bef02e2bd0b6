import type { Source, Steps } from "@chimap/source";
import { columnTable, toRecords, type Result } from "@chimap/table";
import type { Scoring, ApplyOptions } from "../engine.js";
import { appliedResult } from "./new-data.js";
import { outputValues } from "./outputs.js";
import { scoreRecords } from "./records.js";
import { scoreTable } from "./table.js";

/** Applies a model's description to a source. An engine's `writeQuery` says the same in SQL. */
export function* applyScoring(analysis: string, scoring: Scoring, input: Source, options: ApplyOptions): Steps<Result> {
  const { terms, sumBy, outputs } = scoring;
  const isRecords = "variables" in terms && !sumBy;
  const scored = yield* isRecords ? scoreRecords(scoring, terms, input, options) : scoreTable(scoring, input, options);
  const fields = outputs.map((output) => [output.field, outputValues(output, scored)] as const);
  const individuals = columnTable([...scored.identity, ...fields]);
  const notes = [...scored.notes, ...(scoring.notes ?? [])];
  return appliedResult(analysis, isRecords ? individuals : toRecords(individuals), notes, scoring.summary);
}
