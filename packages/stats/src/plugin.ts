import { API_VERSION, type Plugin } from "@chimap/plugin";
import { chisqAnalysis } from "./chisq/analysis.js";
import { pairedAnalysis } from "./paired/paired.js";
import { profileAnalysis } from "./profile/profile.js";
import { screenAnalysis } from "./screen/screen.js";
import { burtAnalysis } from "./tables/burt.js";
import { crosstabAnalysis } from "./tables/crosstab.js";
import { indicatorAnalysis } from "./tables/indicator.js";
import { weightAnalysis } from "./weight/weight.js";

export const statsPlugin: Plugin = {
  name: "@chimap/stats",
  apiVersion: API_VERSION,
  analyses: [
    chisqAnalysis,
    screenAnalysis,
    profileAnalysis,
    pairedAnalysis,
    weightAnalysis,
    crosstabAnalysis,
    indicatorAnalysis,
    burtAnalysis,
  ],
};
