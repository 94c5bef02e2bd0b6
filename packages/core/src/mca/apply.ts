import type { ApplyOptions, Source, Steps } from "@chimap/plugin";
import { appliedResult, applyScoring, identityFields } from "@chimap/plugin/scoring";
import { columnTable, type Model, type Result } from "@chimap/table";
import { imputeNewRows } from "../fuzzy/impute.js";
import { readNewIndicatorRows } from "../fuzzy/indicator.js";
import { placeFuzzy } from "../fuzzy/rows.js";
import { coordinateFields, qualityFields } from "./individuals.js";
import { parseMcaModel } from "./model.js";
import { mcaScoring } from "./scores.js";

/** Rows of whole answers are scored from the model's description. Imputed rows, and rows of memberships, are not linear in answers. */
export function* applyMca(saved: Model, input: Source, options: ApplyOptions): Steps<Result> {
  const model = parseMcaModel(saved);
  const fuzzy = model.imputation
    ? yield* imputeNewRows(input, model, model.imputation, options)
    : yield* readNewIndicatorRows(input, model, options);
  if (!fuzzy) return yield* applyScoring("mca", mcaScoring(model), input, options);
  const rows = placeFuzzy(fuzzy.rows, model);
  const fields = [
    ...identityFields(rows),
    ...coordinateFields(rows.coordinates),
    ...qualityFields(rows),
    ...fuzzy.fields,
  ];
  return appliedResult("mca", columnTable(fields), fuzzy.notes);
}
