import {
  readTwoWay,
  twoWayNeeds,
  type AnalysisInput,
  type Source,
  type StepAnalysis,
  type Steps,
  type TwoWay,
} from "@chimap/plugin";
import { cutDesign, tableDesigns, type TableDesign } from "@chimap/source";
import { categoriesOf } from "../blocks.js";
import { describeChisq } from "./describe.js";
import { tableOptions, tableShapes } from "./options.js";
import { chisqOfTable, type ChisqResult } from "./result.js";

const options = tableOptions;

export type ChisqAnalysisOptions = AnalysisInput<typeof options>;

export const chisqAnalysis: StepAnalysis<typeof options, ChisqResult> = {
  name: "chisq",
  title: "Test of association",
  description: "Test whether the rows and columns of one table are related, and show how.",
  examples: [
    ["hair-eye.csv", "Test a ready crosstab"],
    ["credit.csv --rows housing --columns risk", "Cross two columns of records"],
  ],
  options,
  needs: twoWayNeeds,
  tables: tableShapes,
  mainTables: ["cells"],
  charts: ["residuals", "profiles", "mosaic"],
  *run(source, values, context) {
    const twoWay = yield* readTwoWay(source, values);
    return chisqOfTable({ ...twoWay, design: yield* designOfTable(source, twoWay) }, values, context);
  },
  describe: describeChisq,
  report: { layouts: ["crosstab"], order: 30 },
};

function* designOfTable(source: Source, { variables }: TwoWay): Steps<TableDesign | undefined> {
  if (!variables) return undefined;
  const [rows, columns] = variables;
  const designs = yield* tableDesigns(source, { key: rows.name, size: rows.labels.length }, [columns]);
  return designs && cutDesign(designs[0], columns.labels.length, categoriesOf(rows), categoriesOf(columns));
}
