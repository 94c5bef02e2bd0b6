import { API_VERSION, type Plugin } from "@chimap/plugin";
import { caAnalysis } from "./ca/ca.js";
import { mcaAnalysis } from "./mca/mca.js";
import { famdAnalysis } from "./mixed/famd.js";
import { mfaAnalysis } from "./mixed/mfa.js";

export const corePlugin: Plugin = {
  name: "@chimap/core",
  apiVersion: API_VERSION,
  analyses: [caAnalysis, mcaAnalysis, famdAnalysis, mfaAnalysis],
};

export { toRecords } from "@chimap/table";
export { apply } from "./apply.js";
export { ca, caAnalysis, type CaOptions } from "./ca/ca.js";
export { caOptions } from "./ca/options.js";
export type { CaModel } from "./ca/model.js";
export type * from "./ca/result.js";
export { mca, mcaAnalysis, type McaOptions } from "./mca/mca.js";
export type { McaModel } from "./mca/model.js";
export { reconstruct, type Membership } from "./mca/reconstruct.js";
export { famd, famdAnalysis, type FamdOptions, type FamdResult } from "./mixed/famd.js";
export { mfa, mfaAnalysis, type MfaOptions } from "./mixed/mfa.js";
export type { MfaResult } from "./mixed/group-tables.js";
export type {
  AxisAngle,
  McaCategory,
  McaDimension,
  McaResult,
  McaSummary,
  McaTables,
  McaVariable,
} from "./mca/result.js";
export type { Dimension, PerAxis, Role } from "./axes/fields.js";
export type { AxisPoint } from "./axes/sides.js";
export type { Ellipse } from "./uncertainty/ellipse.js";
