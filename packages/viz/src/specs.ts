// Each chart as a plain function from a result to a Vega-Lite spec.
import { associationsChart } from "./association/matrix.js";
import { mosaicChart } from "./association/mosaic.js";
import { profilesChart } from "./association/profiles.js";
import { residualsChart } from "./association/residuals.js";
import { specFunction } from "./charts/chart.js";
import { contributionsChart } from "./charts/contributions.js";
import { individualsChart } from "./charts/individuals.js";
import { mapChart } from "./charts/map.js";
import { moonChart } from "./charts/moon.js";
import { movementChart } from "./charts/movement.js";
import { screeChart } from "./charts/scree.js";
import { thermometerChart } from "./charts/thermometer.js";
import { numbersChart, variablesChart } from "./charts/variables.js";
import { classifierChart } from "./classifier/classifier.js";
import { driversChart } from "./classifier/drivers.js";
import { clusterCountsChart } from "./clusters/curves.js";
import { dendrogramChart } from "./clusters/dendrogram.js";
import { clusterProfilesChart } from "./clusters/heat.js";
import { clustersChart } from "./clusters/map.js";
import { groupsChart } from "./mixed/groups.js";
import { partialsChart } from "./mixed/partials.js";
import { toplinesChart } from "./toplines/toplines.js";

/**
 * A map of rows and columns, or of categories, with equal scales and names that do not overlap.
 * @example
 * ```js
 * import { mapSpec } from "@chimap/viz";
 * import { open } from "chimap";
 * const study = await open("hair-eye.csv");
 * console.log(mapSpec(await study.run("ca"), { scaling: "biplot" }).title);
 * ```
 */
export const mapSpec = /* @__PURE__ */ specFunction(mapChart);

/**
 * Each axis's share of the inertia, and the running total.
 * @example
 * ```js
 * import { screeSpec } from "@chimap/viz";
 * import { open } from "chimap";
 * const study = await open("hair-eye.csv");
 * console.log(screeSpec(await study.run("ca")).title);
 * ```
 */
export const screeSpec = /* @__PURE__ */ specFunction(screeChart);

/**
 * The points that shape each axis most, on the side where they lie.
 * @example
 * ```js
 * import { contributionsSpec } from "@chimap/viz";
 * import { open } from "chimap";
 * const study = await open("hair-eye.csv");
 * console.log(contributionsSpec(await study.run("ca")).title);
 * ```
 */
export const contributionsSpec = /* @__PURE__ */ specFunction(contributionsChart);

/**
 * One side of a table inside a circle, with the other side around it.
 * @example
 * ```js
 * import { moonSpec } from "@chimap/viz";
 * import { open } from "chimap";
 * const study = await open("brands.csv");
 * console.log(moonSpec(await study.run("ca")).title);
 * ```
 */
export const moonSpec = /* @__PURE__ */ specFunction(moonChart);

/**
 * Each variable, placed by how strongly it is tied to each axis.
 * @example
 * ```js
 * import { variablesSpec } from "@chimap/viz";
 * import { open } from "chimap";
 * const study = await open("credit.csv");
 * console.log(variablesSpec(await study.run("mca")).title);
 * ```
 */
export const variablesSpec = /* @__PURE__ */ specFunction(variablesChart);

/**
 * Numeric variables as arrows, in the circle of correlations.
 * @example
 * ```js
 * import { numbersSpec } from "@chimap/viz";
 * import { open } from "chimap";
 * const study = await open("credit.csv");
 * console.log(numbersSpec(await study.run("mca")).title);
 * ```
 */
export const numbersSpec = /* @__PURE__ */ specFunction(numbersChart);

/**
 * The rows of the data, as dots or by density.
 * @example
 * ```js
 * import { individualsSpec } from "@chimap/viz";
 * import { open } from "chimap";
 * const study = await open("credit.csv");
 * console.log(individualsSpec(await study.run("mca")).title);
 * ```
 */
export const individualsSpec = /* @__PURE__ */ specFunction(individualsChart);

/**
 * The categories of ordered variables, in their order, against one axis.
 * @example
 * ```js
 * import { thermometerSpec } from "@chimap/viz";
 * import { open } from "chimap";
 * const study = await open("survey.csv");
 * console.log(thermometerSpec(await study.run("mca")).title);
 * ```
 */
export const thermometerSpec = /* @__PURE__ */ specFunction(thermometerChart);

/**
 * Which cells of a table are more and less common than independence would make them.
 * @example
 * ```js
 * import { residualsSpec } from "@chimap/viz";
 * import { open } from "chimap";
 * const study = await open("hair-eye.csv");
 * console.log(residualsSpec(await study.run("chisq")).title);
 * ```
 */
export const residualsSpec = /* @__PURE__ */ specFunction(residualsChart);

/**
 * How each row of a table, or each group, divides among the answers.
 * @example
 * ```js
 * import { profilesSpec } from "@chimap/viz";
 * import { open } from "chimap";
 * const study = await open("hair-eye.csv");
 * console.log(profilesSpec(await study.run("chisq")).title);
 * ```
 */
export const profilesSpec = /* @__PURE__ */ specFunction(profilesChart);

/**
 * A table as tiles, each as large as its count.
 * @example
 * ```js
 * import { mosaicSpec } from "@chimap/viz";
 * import { open } from "chimap";
 * const study = await open("hair-eye.csv");
 * console.log(mosaicSpec(await study.run("chisq")).title);
 * ```
 */
export const mosaicSpec = /* @__PURE__ */ specFunction(mosaicChart);

/**
 * How strongly each pair of variables is related.
 * @example
 * ```js
 * import { associationsSpec } from "@chimap/viz";
 * import { open } from "chimap";
 * const study = await open("credit.csv");
 * console.log(associationsSpec(await study.run("screen")).title);
 * ```
 */
export const associationsSpec = /* @__PURE__ */ specFunction(associationsChart);

/**
 * The segments on the map, with an ellipse around each.
 * @example
 * ```js
 * import { clustersSpec } from "@chimap/viz";
 * import { open } from "chimap";
 * const study = await open("titanic.csv");
 * console.log(clustersSpec(await study.run("hcpc", { count: "People", k: 3 })).title);
 * ```
 */
export const clustersSpec = /* @__PURE__ */ specFunction(clustersChart);

/**
 * How common the distinguishing answers are in each segment.
 * @example
 * ```js
 * import { clusterProfilesSpec } from "@chimap/viz";
 * import { open } from "chimap";
 * const study = await open("titanic.csv");
 * console.log(clusterProfilesSpec(await study.run("hcpc", { count: "People", k: 3 })).title);
 * ```
 */
export const clusterProfilesSpec = /* @__PURE__ */ specFunction(clusterProfilesChart);

/**
 * The numbers of segments that were compared.
 * @example
 * ```js
 * import { clusterCountsSpec } from "@chimap/viz";
 * import { open } from "chimap";
 * const study = await open("titanic.csv");
 * console.log(clusterCountsSpec(await study.run("hcpc", { count: "People", k: "2:4" })).title);
 * ```
 */
export const clusterCountsSpec = /* @__PURE__ */ specFunction(clusterCountsChart);

/**
 * The top of the tree that the segments were cut from.
 * @example
 * ```js
 * import { dendrogramSpec } from "@chimap/viz";
 * import { open } from "chimap";
 * const study = await open("titanic.csv");
 * console.log(dendrogramSpec(await study.run("hcpc", { count: "People", k: 3 })).title);
 * ```
 */
export const dendrogramSpec = /* @__PURE__ */ specFunction(dendrogramChart);

/**
 * A classifier's probability over the individuals, on the first two axes.
 * @example
 * ```js
 * import { classifierSpec } from "@chimap/viz";
 * import { open } from "chimap";
 * const study = await open("credit.csv");
 * console.log(classifierSpec(await study.run("classify", { target: "risk" })).title);
 * ```
 */
export const classifierSpec = /* @__PURE__ */ specFunction(classifierChart);

/**
 * The shares of one question's answers, or of the first few.
 * @example
 * ```js
 * import { toplinesSpec } from "@chimap/viz";
 * import { open } from "chimap";
 * const study = await open("survey.csv");
 * console.log(toplinesSpec(await study.run("toplines"), { question: 1 }).title);
 * ```
 */
export const toplinesSpec = /* @__PURE__ */ specFunction(toplinesChart);

/**
 * How much each question helps a classifier, with intervals.
 * @example
 * ```js
 * import { driversSpec } from "@chimap/viz";
 * import { open } from "chimap";
 * const study = await open("credit.csv");
 * console.log(driversSpec(await study.run("classify", { target: "risk" })).title);
 * ```
 */
export const driversSpec = /* @__PURE__ */ specFunction(driversChart);

/**
 * How much each group of variables pulls on the axes of a multiple factor analysis.
 * @example
 * ```js
 * import { groupsSpec } from "@chimap/viz";
 * import { open } from "chimap";
 * const study = await open("credit.csv");
 * console.log(groupsSpec(await study.run("mfa", { group: ["home=housing,property", "work=job,employed"] })).title);
 * ```
 */
export const groupsSpec = /* @__PURE__ */ specFunction(groupsChart);

/**
 * Where each group of variables alone would put the leading answers.
 * @example
 * ```js
 * import { partialsSpec } from "@chimap/viz";
 * import { open } from "chimap";
 * const study = await open("credit.csv");
 * console.log(partialsSpec(await study.run("mfa", { group: ["home=housing,property", "work=job,employed"] })).title);
 * ```
 */
export const partialsSpec = /* @__PURE__ */ specFunction(partialsChart);

/**
 * The map of several waves, with an arrow from each wave to the next.
 * @example
 * ```js
 * import { movementSpec } from "@chimap/viz";
 * import { open } from "chimap";
 * const study = await open("survey.csv");
 * console.log(movementSpec(await study.run("ca", { rows: "age", columns: "place", wave: "gender" })).title);
 * ```
 */
export const movementSpec = /* @__PURE__ */ specFunction(movementChart);
