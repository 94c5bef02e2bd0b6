// The "@chimap/source/internal" entry: what only chimap's own packages need. It may change in any release.
export { complexDesign, designLabel } from "./design/design.js";
export { factorSteps } from "./design/raking.js";
export { cutDesign, MOST_DESIGN_CELLS } from "./design/variances.js";
export { tableSources } from "./memory/table-source.js";
export { twoWaySource } from "./memory/two-way-source.js";
export { needsOpen } from "./messages/memory.js";
export { accept, createCatalogue } from "./prepare/catalogue.js";
export { recipeInBands } from "./prepare/in-bands.js";
export { numbersOf, wordsAmong } from "./prepare/numbers.js";
export { withMissing } from "./prepare/requests.js";
export { rowRules } from "./rows/row-filter.js";
