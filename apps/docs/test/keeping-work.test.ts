// Choices that must outlast other choices, and the next wave's file.
import { open } from "chimap";
import { expect, test } from "vitest";
import { withColumns, withCuts, withRelabelled } from "../src/playground/project/codebook.js";
import { withAnswersFollowed, withoutShareFor, withSavedNames } from "../src/playground/project/references.js";
import { namesAmong, withNames } from "../src/playground/project/segment-names.js";
import { createJobs } from "../src/playground/worker/jobs.js";

const jobs = createJobs(() => undefined);
let files = 0;
const workOn = (rows, project) => ({ id: ++files, file: new File([rows.join("\n")], "wave.csv"), project });
const times = (length, row) => Array.from({ length }, (_, i) => row(i));

const PAY = ["Under 1,000", "1,000 to 2,000", "More"];
const byPay = {
  where: ["pay=Under 1,000,More", "area=More"],
  targets: { pay: { "Under 1,000": 0.1, "1,000 to 2,000": 0.2, More: 0.7 }, area: { More: 1 } },
  "classify.target": "pay",
  "classify.positive": "Under 1,000",
};
const replacing = (from, ...to) => withAnswersFollowed(byPay, ["pay"], PAY, (label) => (label === from ? to : [label]));

test("the filter, the targets and the answer to predict follow a renamed answer", () => {
  expect(replacing("Under 1,000", "Low")).toEqual({
    ...byPay,
    where: ["pay=Low,More", "area=More"],
    targets: { pay: { Low: 0.1, "1,000 to 2,000": 0.2, More: 0.7 }, area: { More: 1 } },
    "classify.positive": "Low",
  });
});

test("merged answers add up their targets, and a target cannot be divided again", () => {
  expect(replacing("Under 1,000", "More")).toMatchObject({
    where: ["pay=More", "area=More"],
    targets: { pay: { "1,000 to 2,000": 0.2, More: 0.8 } },
  });
  const divided = replacing("More", "More", "Most");
  expect(divided.where).toEqual(["pay=Under 1,000,More,Most", "area=More"]);
  expect(divided.targets).toEqual({ area: { More: 1 } });
});

test("saved segments take new names, and a filter follows them", () => {
  const project = { segmentColumns: { Segment: { names: ["Larks", "Owls"] } }, where: ["Segment=2. Owls"] };
  expect(withSavedNames(project, ["Larks", "Bats"])).toEqual({
    segmentColumns: { Segment: { names: ["Larks", "Bats"] } },
    where: ["Segment=2. Bats"],
  });
});

test("new ranges take off a filter on the old ones", () => {
  const project = { bin: ["age=35,50,"], where: ["age=under 35", "area=More"] };
  expect(withCuts(project, "age", [35, 50])).toEqual(project);
  expect(withCuts(project, "age", [30])).toEqual({ bin: ["age=30,"], where: ["area=More"] });
});

test("an answer that comes to count as none leaves its share to the others", () => {
  const targets = { pay: { Low: 0.2, High: 0.6, Secret: 0.2 } };
  expect(withoutShareFor({ targets }, "pay", "Secret")).toEqual({ targets: { pay: { Low: 0.25, High: 0.75 } } });
});

/** Walkers are the larger segment in all, and riders in the hills. */
const travellers = [
  "area,mode,bag,shoes,hat",
  ...times(300, (i) => {
    const area = i < 100 ? "Hills" : "Coast";
    const isWalker = area === "Hills" ? i % 4 === 0 : i % 4 > 0;
    const answers = isWalker ? ["Foot", "Pack", "Boots", "Cap"] : ["Bike", "Basket", "Clips", "Helmet"];
    return [area, ...answers.with(i % 4, i % 11 ? answers[i % 4] : "Varies")].join();
  }),
];
const twoSegments = { "segments.k": "2", "segments.vars": ["mode", "bag", "shoes", "hat"] };
async function named(project = twoSegments) {
  const { clusters } = await jobs.view(workOn(travellers, project), "segments");
  return withNames(
    project,
    "segments",
    clusters,
    new Map([
      [1, "Walkers"],
      [2, "Riders"],
    ]),
  );
}

test("a segment's name stays with its people when a filter changes the numbers", async () => {
  const work = workOn(travellers, { ...(await named()), where: ["area=Hills"] });
  const { clusters } = await jobs.view(work, "segments");
  expect(clusters.map(({ ownName, share }) => [ownName, share])).toEqual([
    ["Riders", expect.closeTo(0.75, 2)],
    ["Walkers", expect.closeTo(0.25, 2)],
  ]);
  expect(clusters[0].name).toMatch(/Bike|Basket|Clips|Helmet/);
  expect([...namesAmong(work.project, "segments", clusters).values()]).toEqual(["Riders", "Walkers"]);
  const { tables } = JSON.parse(await (await jobs.deliver(work, { extension: ".json" })).text());
  expect(tables["segments.clusters"].map(({ name }) => name)).toEqual(["Riders", "Walkers"]);
});

test("a name outlasts new labels for the answers that mark its segment", async () => {
  const changes = { mode: ["Foot", "Legs"], bag: ["Pack", "Sack"], shoes: ["Boots", "Soles"], hat: ["Cap", "Hood"] };
  const project = Object.entries(changes).reduce(
    (earlier, [column, [from, to]]) =>
      withAnswersFollowed(withRelabelled(earlier, [column], from, to), [column], [from], (label) => [
        label === from ? to : label,
      ]),
    await named(),
  );
  const { clusters } = await jobs.view(workOn(travellers, project), "segments");
  expect(clusters.map(({ ownName }) => ownName)).toEqual(["Walkers", "Riders"]);
});

test("the next wave is told of a name that has lost its segment, or never had marks", async () => {
  const swapped = travellers.map((row) => row.replace(/Bike|Basket|Clips|Helmet/g, "New $&"));
  const { mismatches } = await jobs.fit(workOn(swapped, await named()));
  expect(mismatches).toEqual([expect.stringContaining('"Riders" is not used')]);
  const byNumber = await jobs.fit(workOn(travellers, { ...twoSegments, "segments.name": ["1=Walkers"] }));
  expect(byNumber.mismatches).toEqual([expect.stringContaining("by number alone")]);
});

test("a project can be pointed at a column that has a new name", async () => {
  const project = {
    ...withRelabelled(withColumns({}, ["zone"], { label: "Where" }), ["zone"], "Hills", "Uplands"),
    where: ["zone=Uplands"],
    targets: { zone: { Uplands: 0.5, Coast: 0.5 } },
    "toplines.by": ["zone", "hat"],
    title: "zone",
  };
  const work = workOn(travellers, project);
  expect(await jobs.fit(work)).toMatchObject({ lost: ["zone"], mismatches: [expect.stringContaining("not weighted")] });
  const moved = JSON.parse(JSON.stringify(project).replaceAll("zone", "area"));
  expect(await jobs.fit(work, { zone: "area" })).toEqual({
    project: { ...moved, title: "zone" },
    mismatches: [],
    lost: [],
  });
});

const STEPS = ["Disagree", "Neutral", "Agree", "Strongly agree"];
const grid = withColumns({}, ["q1", "q2"], {
  question: "Views",
  questionType: "grid",
  scale: "rating",
  order: STEPS,
  declined: [],
  unsure: [],
});
const gridOf = (answers) => [
  "q1,q2,Do you walk?,Do you swim?,What is your gender?",
  ...times(100, (i) => [
    ...[i, i >> 2].map((j) => answers[j % answers.length]),
    ...[3, 7].map((step) => (i % step ? "Yes" : "No")),
    i % 9 < 4 ? "Female" : "Male",
  ]),
];

test("a reworded step keeps its place on the scale, and a grid is told of once", async () => {
  const work = workOn(gridOf(STEPS.with(2, "Tend to agree")), grid);
  const { project, mismatches } = await jobs.fit(work);
  expect(mismatches).toEqual(['In "Views", a new answer takes the place of "Agree". Check it under Questions.']);
  const toplines = await jobs.deliver({ ...work, project }, { view: "toplines", extension: ".json" });
  expect(JSON.parse(await toplines.text()).tables.nets[0].answers).toBe("Tend to agree | Strongly agree");
});

test("a new “Don't know” does not become the top of a saved scale", async () => {
  const work = workOn(gridOf([...STEPS, "Don't know"]), grid);
  const { project } = await jobs.fit(work);
  const { columns } = await jobs.questionnaire({ ...work, project });
  expect(columns[0].answers.at(-1)).toMatchObject({ label: "Don't know", meaning: "unsure" });
});

const ages = [
  "age,school,drink,place",
  ...Array.from({ length: 120 }, (_, i) => [
    20 + (i % 60),
    i ? ["Law", "Arts"][i % 2] : "Music",
    ["Tea", "Milk", "Juice"][(i >> 2) % 3],
    ["Home", "Work"][(i >> 3) % 2],
  ]),
].join("\n");
const onAges = (project) => ({ id: 90, file: new File([ages], "ages.csv"), project });

test("a project that is opened again keeps its filter on a range of a number", async () => {
  const project = { ...withCuts({}, "age", [30, 50]), where: ["age=under 30"] };
  expect(await jobs.fit(onAges(project))).toMatchObject({ project, mismatches: [] });
});

test("the report's workbook has no figure of a group of one, unless small groups are kept", async () => {
  async function groupsIn(project) {
    const file = await jobs.deliver(onAges({ "toplines.by": ["school"], ...project }), { extension: ".xlsx" });
    const { table } = await open(file, { sheet: "toplines.answers" });
    return table.columns
      .find(({ name }) => name === "group")
      .labels.filter(Boolean)
      .sort();
  }
  expect(await groupsIn({})).toEqual(["Arts", "Law"]);
  expect(await groupsIn({ keepSmallGroups: true })).toEqual(["Arts", "Law", "Music"]);
});
