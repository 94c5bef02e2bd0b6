import { resolveOptions } from "@chimap/plugin";
import { commandLine, sourceOptions } from "@chimap/plugin/internal";
import { viewOf, viewOptions } from "@chimap/report/internal";
import { pick, stemOf } from "@chimap/session/internal";
import { runAsync } from "@chimap/source";
import type { Result } from "@chimap/table";
import { version } from "chimap/package.json";
import { MAPS, PROJECT_FILE, scoped } from "../project/project.js";
import type { Delivery, Project } from "../protocol.js";
import { optionsFor, type Bench } from "./bench.js";
import { menu } from "./menu.js";
import { analysisNamed } from "./session.js";
import { asSection, isNewSearch, resultOf, writing } from "./show.js";

/** Until some are ticked, they are those that the command would choose, without any plugin. */
export async function sectionsOf(bench: Bench): Promise<string[]> {
  if (bench.project.sections) return [bench.project.sections].flat().flatMap((names) => String(names).split(","));
  const key = optionsFor("report", bench.project, { title: undefined });
  const usual = await bench.once("sections", key, () => usualSections(bench));
  const own = usual.some((name) => MAPS.includes(name)) ? await ownMaps(bench) : [];
  return own.length ? usual.flatMap((name) => (MAPS.includes(name) ? own : name)) : usual;
}

/** Those that the visitor has opened or edited, and that can be made. They take the place of the command's choice. */
async function ownMaps(bench: Bench): Promise<string[]> {
  const keys = [...Object.keys(bench.project), ...Object.keys(bench.project.chartTitles ?? {})];
  const own: string[] = [];
  for (const name of MAPS) {
    const isOwn = bench.maps.includes(name) || keys.some((key) => key.startsWith(scoped(name, "")));
    if (isOwn && (await resultOf(bench, name).catch(() => undefined))) own.push(name);
  }
  // A map whose run was given up has not failed, and a page without it must not be kept.
  bench.control.signal?.throwIfAborted();
  return own;
}

async function usualSections(bench: Bench): Promise<string[]> {
  const usual: string[] = [];
  for (const { name } of menu.offers.filter(({ plugin }) => !plugin)) {
    const { options, isUsual } = await asSection(bench, name);
    if (!isUsual) continue;
    const { report } = analysisNamed(name);
    const other = await runAsync(report?.instead?.(await bench.study.source(pick(options, sourceOptions)), options));
    usual.push(other?.analysis.name ?? name);
  }
  return usual;
}

export async function failingSections(bench: Bench): Promise<string[]> {
  const failing: string[] = [];
  for (const name of await sectionsOf(bench)) await resultOf(bench, name).catch(() => failing.push(name));
  return failing;
}

export async function newSearches(bench: Bench): Promise<string[]> {
  const sections = await sectionsOf(bench);
  const found: string[] = [];
  for (const { name } of menu.offers.filter((offer) => offer.groups && sections.includes(offer.name)))
    if (await resultOf(bench, name).then(isNewSearch, () => false)) found.push(name);
  return found;
}

/** It names its sections, so that the command makes the same report whatever plugins it has, and holds them as on the screen. */
export async function configOf(bench: Bench): Promise<Project> {
  return { asShown: true, ...bench.project, sections: await sectionsOf(bench) };
}

/** Their writers are given the title, so a new one needs no new analysis. */
const DOCUMENTS = [".html", ".pptx", ".docx", ".pdf"];

async function reportOf(bench: Bench, extension: string): Promise<Result> {
  const title = DOCUMENTS.includes(extension) ? undefined : bench.project.title;
  const config = optionsFor("report", await configOf(bench), { title });
  return bench.once("result", config, () => bench.study.run("report", bench.control, { config }));
}

/** The report's page is kept, since it is often made ahead of the press that asks for it. */
export function deliver(bench: Bench, delivery: Delivery): Promise<File> {
  const make = (): Promise<File> => fileOf(bench, delivery);
  const isPreview = !delivery.view && delivery.extension === ".html";
  return isPreview ? bench.once("page", [bench.project, bench.maps], make) : make();
}

async function fileOf(bench: Bench, { view, append, extension }: Delivery): Promise<File> {
  const { study, project } = bench;
  // A name that starts with a dash would be taken for a flag.
  const words = [view ?? "report", study.name.replace(/^-/, "./-"), "--config", PROJECT_FILE];
  const origin = { command: commandLine(words, {}, {}), versions: [`chimap ${version}, in the workbench`] };
  const whole = await (view ? resultOf(bench, view) : reportOf(bench, extension));
  const result = !view && extension === ".xlsx" ? await withSharedTables(bench, whole) : whole;
  const name = `${stemOf(study.name)}-${append ? "with-" : ""}${view ?? "report"}${extension}`;
  return study.render(result, name, { ...pick(project, writing), append, origin });
}

/** A workbook's plain tables hide nothing by themselves, but this one is sent on like the report's other files. */
async function withSharedTables({ study, project }: Bench, report: Result): Promise<Result> {
  const { output } = await viewOf(study.output(report), resolveOptions(viewOptions, project));
  const tables = Object.keys(report.tables).map((name) => [name, output.result.tables[name]]);
  return { ...report, tables: Object.fromEntries(tables) };
}
