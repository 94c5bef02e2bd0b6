import type { Plugin } from "@chimap/plugin";
import { imagePlugin } from "@chimap/report/node";
import { sqlPlugin } from "@chimap/sql";
import { portablePlugins } from "./library/portable-plugins.js";

export const builtIns: Plugin[] = [...portablePlugins, sqlPlugin, imagePlugin];
