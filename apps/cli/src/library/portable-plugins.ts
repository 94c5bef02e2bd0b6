import { classifyPlugin } from "@chimap/classify";
import { clusterPlugin } from "@chimap/cluster";
import { corePlugin } from "@chimap/core";
import { ioPlugin } from "@chimap/io";
import type { Plugin } from "@chimap/plugin";
import { reportPlugin } from "@chimap/report";
import { statsPlugin } from "@chimap/stats";
import { surveyPlugin } from "@chimap/survey";
import { vizPlugin } from "@chimap/viz";

/** The built-in plugins that run in a browser too. */
export const portablePlugins: Plugin[] = [
  corePlugin,
  statsPlugin,
  clusterPlugin,
  classifyPlugin,
  surveyPlugin,
  ioPlugin,
  vizPlugin,
  reportPlugin,
];
