import type { Analysis, Layout, OptionDeclarations } from "@chimap/plugin";
import { optionsOf, ROW_TABLE } from "@chimap/plugin/internal";
import { declarationsOf } from "@chimap/session/internal";
import type { Menu, Offer } from "../protocol.js";
import { addedPlugins, analysisNamed, host } from "./session.js";

function without(declared: OptionDeclarations, isLeftOut: (name: string) => boolean): OptionDeclarations {
  return Object.fromEntries(Object.entries(declared).filter(([name]) => !isLeftOut(name)));
}

const { opening, running } = declarationsOf(host);
const rules = optionsOf(host.plugins.flatMap(({ preparers = [] }) => preparers));
const plain = host.plugins.flatMap(({ analyses = [] }) => analyses);
const ofSections = optionsOf(plain.map(({ name }) => analysisNamed(name)));
const reportsOwn = without(analysisNamed("report").options, (name) => name.includes(".") || name in ofSections);

function layoutsOf({ rows, layout }: Partial<OptionDeclarations>): Layout[] {
  if (!rows) return ["records"];
  return layout?.type === "choice" && layout.choices.includes("records") ? ["records", "crosstab"] : ["crosstab"];
}

/** No form has a field for a model or a table. Targets are set, and their weights told of, among the questions. */
function hasForm({ options }: Analysis): boolean {
  return !Object.values(options).some(({ type, required }) => required && ["model", "table"].includes(type));
}

function offerOf({ name, title, description, options, tables, report }: Analysis): Offer {
  return {
    name,
    title,
    description,
    options: without(options, (option) => option in rules || option === "layout"),
    layouts: report?.layouts ?? layoutsOf(options),
    groups: "k" in options && "clusters" in tables,
    scoresRows: ROW_TABLE in tables,
    plugin: Object.keys(addedPlugins).find((added) => addedPlugins[added].analyses?.some((own) => own.name === name)),
  };
}

export const menu: Menu = {
  offers: plain.filter(hasForm).map(offerOf),
  shared: {
    reading: opening,
    preparing: {
      ...without(running, (name) => name === "tables"),
      clean: { type: "boolean", default: true, help: "Take labels exactly as they are, with no trimming or merging." },
    },
    rules,
    // The page lays out its own charts.
    charts: without(optionsOf(host.charts), (name) => name === "width"),
    report: { ...optionsOf(host.writers), ...reportsOwn },
  },
};
