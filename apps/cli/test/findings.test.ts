import { range, toRecords } from "@chimap/table";
import { expect, test } from "vitest";
import { open } from "../dist/chimap-library.js";
import { madeUpSurvey } from "./made-up-survey.js";
import { example } from "./run.js";

const reportOn = async (input, options) => (await open(input)).run("report", options);

/** The weighted share of rows that gave one of some answers, among those in some groups who answered at all. */
function recount(rows, variable, answers, by, groups) {
  const asked = rows.filter(
    (row) => row[variable] !== null && (!groups || groups.split(" | ").includes(String(row[by]))),
  );
  const total = (some) => some.reduce((sum, { weight = 1 }) => sum + weight, 0);
  return {
    share: total(asked.filter((row) => answers.split(" | ").includes(row[variable]))) / total(asked),
    base: asked.length,
  };
}

/** The figures of a sentence, less those inside its quotations. */
const figuresIn = (text) => text.replace(/“[^”]*”/g, "").match(/\d[\d,]*\d%?|\d%?/g);
const percent = (share) => `${Math.round(100 * share + 1e-9)}%`;

test.each([
  [1, false],
  [2, true],
])("every number of every finding is what the raw rows give (seed %i, weighted: %s)", async (seed, weighted) => {
  const raw = madeUpSurvey(seed, 700, 0.8, weighted);
  const { tables } = await reportOn(raw, { k: 3, tables: ["findings", "segments.individuals"] });
  const segmentOf = new Map(toRecords(tables["segments.individuals"]).map(({ row, cluster }) => [row, cluster]));
  const rows = raw.map((row, i) => ({ ...row, cluster: segmentOf.get(i + 1) ?? null }));

  expect(new Set(tables.findings.map(({ kind }) => kind))).toEqual(
    new Set(["said", "difference", "link", "contrast", "segments"]),
  );
  expect(tables.findings.length).toBeLessThanOrEqual(7);
  for (const finding of tables.findings) {
    const { kind, text, variable, answers, by, groups } = finding;
    const own = recount(rows, variable, answers, by, groups);
    const isSegment = kind === "segments";
    const segmented = rows.filter(({ cluster }) => cluster !== null);
    const other = isSegment
      ? recount(segmented, variable, answers)
      : recount(rows, finding.otherVariable, finding.otherAnswers, by, finding.otherGroups);
    expect(finding.share, text).toBeCloseTo(own.share, 10);
    expect(finding.otherShare, text).toBeCloseTo(other.share, 10);
    expect([finding.base, finding.otherBase], text).toEqual([own.base, isSegment ? null : other.base]);

    const size =
      isSegment &&
      recount(
        segmented.map((row) => ({ ...row, cluster: String(row.cluster) })),
        "cluster",
        groups,
      ).share;
    const opening = isSegment ? [String(new Set(segmented.map(({ cluster }) => cluster)).size), percent(size)] : [];
    const oneBase = isSegment || (!by && own.base === other.base);
    const bases = (oneBase ? [own] : [own, other]).map(({ base }) => base.toLocaleString("en"));
    expect(figuresIn(text), text).toEqual([...opening, percent(own.share), percent(other.share), ...bases]);
    // "The rest" must be everybody else who answered both.
    if (by && !isSegment)
      expect(own.base + other.base).toBe(rows.filter((row) => row[by] !== null && row[variable] !== null).length);
  }
  expect(tables.findings.find(({ kind }) => kind === "difference")).toMatchObject({ answers: "Tea", groups: "Female" });
});

test("a crosstab's findings are its own arithmetic", async () => {
  const { findings } = (await reportOn(example("hair-eye.csv"))).tables;
  // Snee (1974): 94 of the 127 with blond hair have blue eyes, as do 121 of the other 465.
  expect(findings.find(({ code }) => code === "cell-stands-out")).toMatchObject({
    share: 94 / 127,
    base: 127,
    otherShare: 121 / 465,
    otherBase: 465,
  });
});

test("on pure noise, at most 5% of reports claim a link, a difference, a contrast or segments", async () => {
  const reports = Number(process.env.NOISE_REPORTS ?? 20);
  let claiming = 0;
  for (const seed of range(reports)) {
    const { findings } = (await reportOn(madeUpSurvey(100 + seed, 200, 0, seed % 2 === 1), { k: 2 })).tables;
    expect(findings.filter(({ kind }) => kind === "said").length).toBeGreaterThanOrEqual(3);
    if (!findings.some(({ code }) => code === "nothing-clear")) claiming++;
    else expect(findings.filter(({ kind }) => !["said", "nothing"].includes(kind))).toEqual([]);
  }
  if (process.env.NOISE_REPORTS) console.log(`${claiming} of ${reports} reports made a claim.`);
  expect(claiming / reports).toBeLessThanOrEqual(0.05);
}, 600_000);
