import { API_VERSION, type Plugin } from "@chimap/plugin";
import { associationsChart } from "./association/matrix.js";
import { mosaicChart } from "./association/mosaic.js";
import { profilesChart } from "./association/profiles.js";
import { residualsChart } from "./association/residuals.js";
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

export const vizPlugin: Plugin = {
  name: "@chimap/viz",
  apiVersion: API_VERSION,
  // prettier-ignore
  charts: [
    movementChart,
    mapChart,
    screeChart,
    contributionsChart,
    moonChart,
    variablesChart,
    numbersChart,
    individualsChart,
    thermometerChart,
    residualsChart,
    profilesChart,
    mosaicChart,
    associationsChart,
    clustersChart,
    clusterProfilesChart,
    clusterCountsChart,
    dendrogramChart,
    classifierChart,
    driversChart,
    groupsChart,
    partialsChart,
    toplinesChart,
  ],
};

export { mapScene } from "./charts/map.js";
export { drawMap, type MapDrawing } from "./map/draw.js";
export { frameSpec, mapFrame, position, type Frame, type Zoom } from "./map/frame.js";
export type { MapPoint, MapScene, MapView } from "./map/scene.js";
export { drawing, WIDTH, widthOption, type Drawing, type Spec } from "./spec.js";
export * from "./specs.js";
export { fitNames } from "./text/distinct.js";
export { textWidth } from "./text/measure.js";
export { FONT, PALETTE, THEME } from "./theme.js";
