import type { ApplyOptions, Source, Steps } from "@chimap/plugin";
import { appliedResult, applyScoring, identityFields } from "@chimap/plugin/scoring";
import { columnTable, type Model, type Result } from "@chimap/table";
import { imputeNewRows } from "../fuzzy/impute.js";
import { placeFuzzy } from "../fuzzy/rows.js";
import { coordinateFields, qualityFields } from "./individuals.js";
import { parseMcaModel } from "./model.js";
import { mcaScoring } from "./scores.js";

/** Imputing is not linear in the answers, so it is the one thing that the model's description cannot do. */
export function* applyMca(saved: Model, input: Source, options: ApplyOptions): Steps<Result> {
  const model = parseMcaModel(saved);
  if (!model.imputation) return yield* applyScoring("mca", mcaScoring(model), input, options);
  const fuzzy = yield* imputeNewRows(input, model, model.imputation, options);
  const rows = placeFuzzy(fuzzy.rows, model);
  const fields = [
    ...identityFields(rows),
    ...coordinateFields(rows.coordinates),
    ...qualityFields(rows),
    ...fuzzy.fields,
  ];
  return appliedResult("mca", columnTable(fields), fuzzy.notes);
}
