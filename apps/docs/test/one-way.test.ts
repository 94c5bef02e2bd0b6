// The command, the library and the workbench's worker, given one file and one set of choices.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRandom } from "@chimap/numeric";
import { open } from "chimap";
import { afterAll, expect, test } from "vitest";
import { formOf } from "../src/playground/form/fields.js";
import { withColumns, withCuts, withRelabelled } from "../src/playground/project/codebook.js";
import { withNames } from "../src/playground/project/segment-names.js";
import { createJobs } from "../src/playground/worker/jobs.js";
import { host, open as openReusing } from "../src/playground/worker/session.js";
import { runPlainCommand } from "../src/samples/command.js";
import { scratchFolder } from "../src/samples/run.js";
import { manyAnswers } from "./stand-ins.js";

const folder = scratchFolder();
afterAll(() => rmSync(folder, { recursive: true }));
const jobs = createJobs(() => undefined);
const fileOf = (name) => new File([readFileSync(join(folder, name))], name);

/** Each interface words a note in its own way. */
function comparable(json) {
  const { summary, tables, notes } = JSON.parse(json);
  return { summary, tables, notes: notes.map(({ code, params }) => ({ code, params })) };
}

const project = {
  ...withRelabelled(withColumns({}, ["brand"], { label: "Usual brand" }), ["region"], "East", "North"),
  where: ["gender=Female"],
  "mca.vars": ["place", "brand", "spend"],
  "segments.k": "3",
  "segments.name": ["1=Regulars"],
  "ca.rows": "brand",
  "ca.columns": "region",
  sections: ["mca", "segments", "ca"],
};
const work = { id: 1, file: fileOf("survey.csv"), project };
writeFileSync(join(folder, "project.json"), JSON.stringify(project));

test.each(["mca", "segments", "ca", "report"])("%s gives one result in all three", async (name) => {
  await runPlainCommand(["chimap", name, "survey.csv", "--config", "project.json", "--out", "result.json"], folder);
  const command = comparable(readFileSync(join(folder, "result.json"), "utf8"));
  const library = await (await open(join(folder, "survey.csv"), { config: project })).render(name, "result.json");
  const worker = await jobs.deliver(work, { view: name === "report" ? undefined : name, extension: ".json" });
  expect(comparable(await library.text())).toEqual(command);
  expect(comparable(await worker.text())).toEqual(command);
  expect(command.notes.length).toBeGreaterThan(0);
});

test("the report holds the tables of the views", async () => {
  const resultOf = async (view) => JSON.parse(await (await jobs.deliver(work, { view, extension: ".json" })).text());
  const { tables } = await resultOf();
  expect(tables["segments.clusters"]).toEqual((await resultOf("segments")).tables.clusters);
  expect(tables["ca.rows"]).toEqual((await resultOf("ca")).tables.rows);
  expect(tables["segments.clusters"][0].name).toBe("Regulars");
});

test("only what depends on a change is run again", async () => {
  let steps = 0;
  const counting = createJobs(() => steps++);
  const viewUnder = (changes) => counting.view({ ...work, project: { ...project, ...changes } }, "segments");
  await viewUnder({});
  steps = 0;
  await viewUnder({ "mca.dims": 2, title: "Another", chartTitles: { "mca.map": "Mine" } });
  expect(steps).toBe(0);
  await viewUnder({ "segments.k": "4" });
  expect(steps).toBeGreaterThan(0);
});

test("naming a segment keeps the profiles that were counted", async () => {
  const study = await openReusing(work.file);
  const [plain, named] = [await study.run("segments"), await study.run("segments", { name: "1=Early" })];
  expect(named.tables.profiles).toBe(plain.tables.profiles);
  expect([named.tables.clusters[0].name, named.model.names[0]]).toEqual(["Early", "Early"]);
  expect(plain.tables.clusters[0].name).toBe(named.tables.clusters[0].automaticName);
});

test("the heading's rows are those that were analysed", async () => {
  const { accounting } = await jobs.view({ ...work, project: { where: ["gender=Female"] } }, "mca");
  const { summary, tables } = await (await open(join(folder, "survey.csv"))).run("mca", { where: "gender=Female" });
  expect(accounting).toMatchObject({ read: 1200, analysed: tables.individuals.rowCount });
  expect(summary.n).toBeLessThan(1200);
});

test("a project opens on the next wave, less what no longer matches", async () => {
  const text = readFileSync(join(folder, "survey.csv"), "utf8")
    .replace(",brand,", ",make,")
    .replaceAll("Female", "Woman");
  const next = { id: 2, file: new File([text], "next.csv"), project };
  const { project: fitted, mismatches } = await jobs.fit(next);
  expect(mismatches).toEqual([
    expect.stringContaining('filter "gender=Female"'),
    expect.stringMatching(/no column "brand".*Questions to analyse/),
    expect.stringContaining('"Regulars" by number alone'),
  ]);
  expect(fitted).toMatchObject({ "mca.vars": ["place", "spend"], recode: { region: { East: "North" } } });
  expect((await jobs.view({ ...next, project: fitted }, "mca")).findings.length).toBeGreaterThan(0);
});

test("a target for an answer that the next wave lacks is named and taken off, and the others stay", async () => {
  const rows = Array.from({ length: 120 }, (_, i) => `${["Inner", "Outer"][i % 2]},${["Bus", "Tram", "Foot"][i % 3]}`);
  const file = new File([["area,travel", ...rows].join("\n")], "wave.csv");
  const area = { Inner: 0.3, Outer: 0.7 };
  const targets = { area, travel: { Bus: 0.5, Train: 0.3, Foot: 0.2 } };
  const { project: fitted, mismatches } = await jobs.fit({ id: 7, file, project: { targets } });
  expect(mismatches).toEqual([expect.stringContaining('The target for "travel"')]);
  expect(fitted).toEqual({ targets: { area } });
  expect((await jobs.fit({ id: 7, file, project: fitted })).mismatches).toEqual([]);
});

test("a column of numbers shows its spread, and keeps its role when it is cut into ranges", async () => {
  const rows = Array.from({ length: 100 }, (_, i) => `${"ab"[i % 2]},${"xyz"[i % 3]},${10 + (i >> 1)}`);
  const file = new File([["one,two,size", ...rows].join("\n")], "sizes.csv");
  const sizeUnder = async (choices) => (await jobs.questionnaire({ id: 3, file, project: choices })).columns[2];
  const { spread } = await sizeUnder({});
  expect(spread.cuts).toEqual([20, 30, 40, 50]);
  expect(spread.ranges.map(({ count }) => count)).toEqual([20, 20, 20, 20, 20]);
  const cut = withCuts({}, "size", [25]);
  expect(await sizeUnder(cut)).toMatchObject({ role: "active", answers: [{ count: 30 }, { count: 70 }] });
  expect((await sizeUnder(withColumns(cut, ["size"], { role: "demographic" }))).role).toBe("demographic");
});

test("the point of a number has its correlations behind it", async () => {
  const credit = { id: 4, file: fileOf("credit.csv"), project: {} };
  const { spots } = await jobs.picture(credit, { view: "famd", chart: "map", width: 760 });
  const arrow = spots.find(({ label }) => label === "amount");
  const { table } = await jobs.behindSpot(credit, "famd", arrow);
  const { tables } = await (await open(join(folder, "credit.csv"))).run("famd");
  const { corDim1 } = tables.variables.find(({ variable }) => variable === "amount");
  expect(Number(table.rows[0][1].replace("−", "-"))).toBeCloseTo(corDim1, 2);
});

test("what the worker reuses from earlier choices leaves no trace in a result", async () => {
  const resultOf = async (someJobs, choices, view) =>
    (await someJobs.deliver({ ...work, project: choices }, { view, extension: ".json" })).text();
  const lumped = { ...project, lump: 0.2, "mca.vars": ["place", "spend"], "ca.rows": "region", "ca.columns": "brand" };
  await resultOf(jobs, lumped);
  const segments = [{ "segments.k": "2" }, { "segments.k": "4" }, { "segments.k": "4", where: ["place=Work"] }];
  const others = [[{ sections: ["mca"] }], [{ "mca.dims": 1 }, "mca"], [{ sections: ["ca"] }]];
  for (const [changes, view] of [...others, ...segments.map((changed) => [changed, "segments"])]) {
    const afresh = createJobs(() => undefined);
    const choices = { ...lumped, ...changes };
    expect(await resultOf(jobs, choices, view)).toBe(await resultOf(afresh, choices, view));
  }
});

test("segments that a second thread helps to find are the library's", async () => {
  const file = new File([manyAnswers()], "colours.csv");
  const study = await open(file);
  for (const choices of [{}, { k: "4" }, { k: "2", where: ["q0=red,green,blue"], seed: 2 }]) {
    const made = await jobs.deliver({ id: 99, file, project: choices }, { view: "segments", extension: ".json" });
    const { summary, tables } = await study.run("segments", choices);
    expect(summary.method).toBe("lca");
    expect(JSON.parse(await made.text())).toMatchObject({
      summary: JSON.parse(JSON.stringify(summary)),
      tables: { clusters: tables.clusters, separation: tables.separation },
    });
  }
});

test("unticking a section runs no analysis again", async () => {
  const steps = new Set();
  const counting = createJobs(({ text }) => steps.add(text));
  const reportWith = (sections) => counting.deliver({ ...work, project: { sections } }, { extension: ".html" });
  await reportWith(["mca", "segments"]);
  const atFirst = steps.size;
  steps.clear();
  await reportWith(["segments"]);
  expect([...steps].filter((text) => !host.analyses.some(({ title }) => title === text))).toEqual([]);
  expect(atFirst).toBeGreaterThan(steps.size + 1);
});

test("a filter on one box of a list keeps the boxes and the people that the questionnaire shows", async () => {
  const cells = ["tea", "milk", "juice", "tea;milk", "tea;juice", "milk;juice", "tea;milk;juice", "-"];
  const rows = Array.from(
    { length: 160 },
    (_, i) => `${["Agree", "Disagree", "Strongly agree"][i % 3]},${cells[i % 8]}`,
  );
  const file = new File([["Do you like it here?,What do you drink?", ...rows].join("\n")], "drinks.csv");
  const filtered = { id: 5, file, project: { where: ["What do you drink?: tea=no"] } };
  const { columns } = await jobs.questionnaire(filtered);
  expect(columns.slice(1).map(({ name }) => name.split(": ")[1])).toEqual(["juice", "milk", "tea"]);
  expect((await jobs.view(filtered, "toplines")).accounting).toMatchObject({ read: 160, analysed: 60 });
  expect((await jobs.fit(filtered)).mismatches).toEqual([]);
});

test("a filter on Other keeps those who typed an answer, and shows none of their words", async () => {
  const typed = ["my aunt told me of it", "saw it on a bus", "by sheer luck", "from the parish letter", "a dream"];
  const rows = Array.from({ length: 200 }, (_, i) =>
    [["Agree", "Disagree", "Strongly agree"][i % 3], typed[i] ?? ["Radio", "Web", "Prefer not to say"][i % 3]].join(),
  );
  const file = new File([["Do you like it here?,How did you hear of us?", ...rows].join("\n")], "heard.csv");
  const where = ["How did you hear of us?=Other,Prefer not to say"];
  const view = await jobs.view({ id: 6, file, project: { where } }, "toplines");
  expect(view.accounting).toMatchObject({ read: 200, analysed: 70 });
  expect(JSON.stringify(view)).not.toContain("aunt");
});

test("an answer that is renamed twice holds only the file's own", async () => {
  const twice = withRelabelled(withRelabelled({}, ["region"], "East", "Dawn"), ["region"], "Dawn", "Sunrise");
  const { columns } = await jobs.questionnaire({ ...work, project: twice });
  const { answers } = columns.find(({ name }) => name === "region");
  expect(answers.find(({ label }) => label === "Sunrise").holds).toEqual(["East"]);
});

test("saved segments are a banner and a filter, as in the command, and change nothing else", async () => {
  const plain = { "segments.k": "3", "segments.name": ["1=Regulars, mostly"] };
  const under = (choices) => ({ ...work, project: choices });
  const resultOf = async (choices, view) =>
    JSON.parse(await (await jobs.deliver(under(choices), { view, extension: ".json" })).text());
  const { segmentModel } = await jobs.view(under(plain), "segments");
  const saved = { ...plain, segmentColumns: { Segment: segmentModel } };
  for (const view of ["toplines", "screen", "mca", "segments"])
    expect((await resultOf(saved, view)).tables).toEqual((await resultOf(plain, view)).tables);

  const { clusters } = (await resultOf(plain, "segments")).tables;
  const { answers } = (await jobs.questionnaire(under(saved))).columns[0];
  expect(answers.map(({ label }) => label)).toEqual(clusters.map(({ cluster, name }) => `${cluster}. ${name}`));
  const used = { ...saved, where: ["Segment=1. Regulars, mostly"], "toplines.by": ["gender"] };
  expect((await jobs.view(under(used), "toplines")).accounting.analysed).toBe(clusters[0].size);

  for (const [i, choices] of [used, { ...saved, "toplines.by": ["Segment"] }].entries()) {
    writeFileSync(join(folder, `saved${i}.json`), JSON.stringify(await jobs.config(under(choices))));
    await runPlainCommand(
      ["chimap", "report", "survey.csv", "--config", `saved${i}.json`, "--out", "made.json"],
      folder,
    );
    expect((await resultOf(choices)).tables).toEqual(JSON.parse(readFileSync(join(folder, "made.json"))).tables);
  }

  const banner = await resultOf({ ...saved, "toplines.by": ["Segment"] });
  expect(banner.tables["toplines.groups"].map(({ group }) => group)).toEqual(answers.map(({ label }) => label));
  expect(banner.tables["segments.clusters"]).toEqual(clusters);
  expect(banner.notes.map(({ code }) => code)).toContain("segment-column");

  const other = new File([readFileSync(join(folder, "survey.csv"), "utf8").replace(",brand,", ",make,")], "next.csv");
  const { project: fitted, mismatches } = await jobs.fit({ id: 8, file: other, project: used });
  expect(mismatches[0]).toContain("The saved segments do not fit");
  expect(Object.keys(fitted)).not.toContain("where");
});

test("a search that finds other segments than the saved ones takes none of their names, and stays out of the report", async () => {
  const under = (choices) => ({ ...work, project: choices });
  const found = await jobs.view(under({ "segments.k": "3" }), "segments");
  const own = ["Larks", "Owls", "Wrens"];
  const named = withNames(
    { "segments.k": "3" },
    "segments",
    found.clusters,
    new Map(own.map((name, c) => [c + 1, name])),
  );
  const { segmentModel } = await jobs.view(under(named), "segments");
  const saved = { ...named, segmentColumns: { Segment: segmentModel }, "toplines.by": ["Segment"] };
  expect(await jobs.newSearches(under(saved))).toEqual([]);

  const changed = under({ ...saved, "segments.k": "4", where: ["gender=Female"] });
  expect(await jobs.newSearches(changed)).toEqual(["segments"]);
  expect((await jobs.view(changed, "segments")).isNewSearch).toBe(true);
  writeFileSync(join(folder, "changed.json"), JSON.stringify(await jobs.config(changed)));
  const command = (name, ...rest) =>
    runPlainCommand(["chimap", name, "survey.csv", "--config", "changed.json", ...rest], folder);
  await command("report", "--out", "changed-report.json");
  const { tables, notes } = JSON.parse(readFileSync(join(folder, "changed-report.json")));
  expect(tables["toplines.groups"].map(({ group }) => group)).toEqual(["1. Larks", "2. Owls", "3. Wrens"]);
  expect(tables["segments.clusters"]).toBeUndefined();
  expect(notes.map(({ code }) => code)).toContain("other-segments");

  await command("segments", "--append", "changed.csv");
  const { columns } = (await open(join(folder, "changed.csv"))).table;
  const names = columns.find(({ name }) => name === "clusterName").labels.filter(Boolean);
  expect(names).toEqual(Array(4).fill(expect.stringMatching(/^(?!Larks|Owls|Wrens).* \(new search\)$/)));
});

test("no finding compares saved segments on a question that made them", async () => {
  const random = createRandom(2);
  const asked = ["park", "pool", "market", "library", "museum", "harbour"].map((place) => `Do you visit the ${place}?`);
  const rows = Array.from({ length: 1000 }, (_, i) => asked.map(() => (random() < 0.3 + 0.4 * (i % 2) ? "Yes" : "No")));
  const file = new File([[asked, ...rows].join("\n")], "visits.csv");
  const made = { "segments.k": "2", "segments.vars": asked.slice(0, -1), "segments.name": ["1=Larks", "2=Owls"] };
  const { segmentModel } = await jobs.view({ id: 10, file, project: made }, "segments");
  const banner = { segmentColumns: { Segment: segmentModel }, "toplines.by": ["Segment"], sections: ["toplines"] };
  const report = await jobs.deliver({ id: 10, file, project: banner }, { extension: ".json" });
  const differences = JSON.parse(await report.text()).tables.findings.filter(({ kind }) => kind === "difference");
  expect(differences.map(({ variable }) => variable)).toEqual(asked.slice(-1));
  const page = await jobs.deliver({ id: 10, file, project: { ...banner, asShown: true } }, { extension: ".html" });
  expect(await page.text()).toMatch(/Segment: Larks \(A\)<.*>Owls \(B\)</);
});

test("the map that was opened or edited is the one that is ticked", async () => {
  const random = createRandom(4);
  const score = () => 1 + Math.floor(5 * random());
  const rows = Array.from({ length: 200 }, (_, i) => [["Bus", "Tram", "Foot"][i % 3], score(), score(), score()]);
  const asked = ["How do you travel?", ...["seats", "fares", "staff"].map((part) => `How would you rate the ${part}?`)];
  const file = new File([[asked, ...rows].join("\n")], "scores.csv");
  const mapsUnder = async (choices, maps) =>
    (await jobs.sections({ id: 12, file, project: choices, maps })).filter((name) => ["mca", "famd"].includes(name));
  expect(await mapsUnder({})).toEqual(["famd"]);
  expect(await mapsUnder({}, ["mca"])).toEqual(["mca"]);
  expect(await mapsUnder({ chartTitles: { "mca.map": "Mine" } })).toEqual(["mca"]);
  expect(await mapsUnder({}, ["famd", "mca"])).toEqual(["mca", "famd"]);
});

test("a point that nothing sets apart still has a table", async () => {
  const rows = Array.from({ length: 120 }, (_, i) => `${["Inner", "Outer"][i % 2]},${["Bus", "Tram", "Foot"][i % 3]}`);
  const flat = { id: 11, file: new File([["area,travel", ...rows].join("\n")], "flat.csv"), project: {} };
  const { about, table } = await jobs.behindSpot(flat, "mca", { label: "Inner", owner: "area" });
  expect(about).toContain("No answer sets them apart");
  expect(table.rows.map((row) => row.slice(2))).toEqual(Array(3).fill(["33%", "33%"]));
});

test("a job that is given up stops part-way, and the next one gets the usual result", async () => {
  let controller = new AbortController();
  const stoppable = createJobs(
    () => undefined,
    () => controller.signal,
  );
  await stoppable.outline(work);
  // Only a run that pauses can hear of an event.
  setTimeout(() => controller.abort());
  await expect(stoppable.deliver(work, { extension: ".json" })).rejects.toMatchObject({ name: "AbortError" });
  controller = new AbortController();
  const [again, usual] = [
    await stoppable.deliver(work, { extension: ".json" }),
    await jobs.deliver(work, { extension: ".json" }),
  ];
  expect(comparable(await again.text())).toEqual(comparable(await usual.text()));
});

test("the report repeats no fit that the view of drivers has made", async () => {
  const steps = [];
  const counting = createJobs(({ text }) => steps.push(text));
  const own = { ...work, project: { "classify.target": "subscriber" } };
  await counting.view(own, "classify");
  expect(steps.splice(0)).toContain("Cross-validating");
  const { tables } = JSON.parse(await (await counting.deliver(own, { extension: ".json" })).text());
  expect(tables["classify.drivers"].length).toBeGreaterThan(0);
  expect(steps).not.toContain("Cross-validating");
});

test("every view of records can be run from its own form", async () => {
  const { offers } = await jobs.menu();
  expect(offers.map(({ name }) => name).filter((name) => ["weight", "typing"].includes(name))).toEqual([]);
  const needs = (offer) =>
    formOf(offer, "records")
      .main.filter(({ required }) => required)
      .map(({ name }) => name);
  const found = ["hcpc", "ca", "paired"].map((name) => needs(offers.find((offer) => offer.name === name)));
  expect(found).toEqual([[], ["rows", "columns"], ["vars"]]);
});

test("a map whose run is given up is not taken for one that cannot be made", async () => {
  let signal = new AbortController().signal;
  const stoppable = createJobs(
    () => undefined,
    () => signal,
  );
  const plain = { ...work, project: {} };
  await stoppable.deliver(plain, { extension: ".html" });
  const withMap = { ...plain, maps: ["famd"] };
  signal = AbortSignal.abort();
  await expect(stoppable.deliver(withMap, { extension: ".html" })).rejects.toMatchObject({ name: "AbortError" });
});
