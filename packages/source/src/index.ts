export type { MixedSums } from "./mix.js";
export { tableSource } from "./memory/table-source.js";
export { binLabels, quantileCuts, type BinRule } from "./prepare/bins.js";
export type { Catalogue, FilterVariable } from "./prepare/catalogue.js";
export type { Recipe } from "./prepare/recipe.js";
export type { Levels, Prepared, Variable } from "./prepare/variable.js";
export { parseCondition, selectCategories } from "./rows/conditions.js";
export type { RowRule, SettledFilters } from "./rows/row-filter.js";
export { resolveRoles } from "./rows/weighting.js";
export type {
  Groups,
  NumberProducts,
  NumberSums,
  QuestionSet,
  RowFacts,
  RowFilter,
  RowRequest,
  SettledSteps,
  Source,
  SourceSettings,
  Totals,
} from "./source.js";
export { perform, runAsync, runSync, wait, type Awaitable, type Steps } from "./steps.js";
export { allGuesses } from "./prepare/guesses.js";
export { combine, covarianceOf, varianceOf, type Combination, type Covariance } from "./design/covariance.js";
export { hasWeights, isComplex, isWeighted, type Design } from "./design/design.js";
export type { GroupedRequest, GroupedSums, GroupKey } from "./design/grouped-sums.js";
export type { RakedMargin, Raking } from "./design/raking.js";
export {
  designOf,
  effectiveSizeOf,
  mapGroupedSums,
  sumsByUnit,
  tableDesigns,
  type TableDesign,
} from "./design/variances.js";
export type { TwoWaySource } from "./memory/two-way-source.js";
