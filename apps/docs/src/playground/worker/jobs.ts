import { chartFonts, withFonts } from "@chimap/report/internal";
import type { Jobs, Progress } from "../protocol.js";
import { behindPeople, behindSpot } from "./behind.js";
import { createBench } from "./bench.js";
import { configOf, deliver, failingSections, newSearches, sectionsOf } from "./deliver.js";
import { fitWork } from "./fit.js";
import { menu } from "./menu.js";
import { pictureOf } from "./picture.js";
import { outlineOf, questionnaireOf } from "./understanding.js";
import { alternativeOf, viewOf } from "./view.js";

export function createJobs(tell: (progress: Progress) => void, signalNow?: () => AbortSignal): Jobs {
  const benchFor = createBench(tell, signalNow);
  return {
    menu: async () => menu,
    fonts: chartFonts,
    standalone: async (svg) => withFonts(svg, await chartFonts()),
    outline: async (work) => outlineOf(await benchFor(work)),
    fit: async (work, renamed) => fitWork(benchFor, work, renamed),
    questionnaire: async (work) => questionnaireOf(await benchFor(work)),
    view: async (work, name) => viewOf(await benchFor(work), name),
    picture: async (work, request) => pictureOf(await benchFor(work), request),
    behindSpot: async (work, view, spot) => behindSpot(await benchFor(work), view, spot),
    behindPeople: async (work, request, area) => behindPeople(await benchFor(work), request, area),
    alternative: async (work, view) => alternativeOf(await benchFor(work), view),
    sections: async (work) => sectionsOf(await benchFor(work)),
    failing: async (work) => failingSections(await benchFor(work)),
    newSearches: async (work) => newSearches(await benchFor(work)),
    config: async (work) => configOf(await benchFor(work)),
    deliver: async (work, delivery) => deliver(await benchFor(work), delivery),
  };
}
