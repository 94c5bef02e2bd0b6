// The "@chimap/plugin/scoring" entry: applying saved models in memory, for chimap's own packages.
export { applyScoring } from "./apply-scoring.js";
export { appliedResult, matchCategories, matchLabels, reopen, UNSEEN } from "./new-data.js";
export { outputValues, type Field } from "./outputs.js";
export { identityFields, scoreRows } from "./records.js";
export { sourceWithoutNumbers } from "./messages.js";
