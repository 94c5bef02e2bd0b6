import { twoWayOptions } from "@chimap/plugin";
import { alphaOptions } from "../inference/adjust.js";
import { testOptions } from "../inference/test-table.js";

/** What the test of one plain table takes. */
export const tableOptions = { ...twoWayOptions, ...testOptions, ...alphaOptions } as const;

export const tableShapes = {
  cells: { kind: "detail", respondents: false },
  drivers: { kind: "summary", respondents: false },
  rowMargins: { kind: "summary", respondents: false },
  columnMargins: { kind: "summary", respondents: false },
  rowDistances: { kind: "detail", respondents: false },
  columnDistances: { kind: "detail", respondents: false },
} as const;
