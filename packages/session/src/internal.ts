// The "@chimap/session/internal" entry: what only chimap's own apps need. It may change in any release.
export { withAnswer } from "./answers.js";
export { checkConfig, configFor, optionsOfConfig } from "./config.js";
export { concerning } from "./concerning.js";
export { declarationsOf, layered, pick, type Options } from "./options.js";
export { modelQuery } from "./query.js";
export { stemOf } from "./output.js";
export { chooseEngine } from "./data/engine.js";
export { engineCannotAppend, systemFault } from "./messages.js";
export { smallFilePaths, withSmallFiles } from "./small-files.js";
export { segmentLabels } from "./data/segment-labels.js";
