import { describe, expect, test } from "vitest";
import { open } from "../dist/chimap-library.js";
import { exportOf, LAYOUTS } from "./questionnaire/layouts.js";
import { PEOPLE, surveyIn } from "./questionnaire/survey.js";
import { WORDING } from "./questionnaire/wording.js";

const studyOf = (csv, options) => open(new TextEncoder().encode(csv), { name: "export.csv", ...options });
const rounded = (share) => share.toFixed(9);

/** Each column's shares and base, without the labels, which differ by language and tool. */
async function toplinesOf(study) {
  const { answers } = (await study.run("toplines")).tables;
  const names = [...new Set(answers.map(({ variable }) => variable))];
  return names
    .map((name) => answers.filter(({ variable }) => variable === name))
    .map((own) => `${own.map(({ share }) => rounded(share)).sort()} of ${own[0].base}`)
    .sort();
}

/** The same, counted straight from the people. */
function countedToplines() {
  const sharesOf = (given, answers) =>
    `${answers.map((answer) => rounded(given.filter((one) => one === answer).length / given.length)).sort()} of ${given.length}`;
  const single = (answerOf) => {
    const given = PEOPLE.map(answerOf).filter((answer) => answer !== undefined);
    return sharesOf(given, [...new Set(given)]);
  };
  return [
    ...["travel", "overall", "cycles", "rides", "gender", "age"].map((name) => single((person) => person[name])),
    ...[0, 1, 2].map((item) => single(({ views }) => views[item])),
    ...[0, 1, 2, 3].map((option) =>
      sharesOf(
        PEOPLE.map(({ reasons }) => reasons.includes(option)),
        [true, false],
      ),
    ),
  ].sort();
}

async function mapOf(study) {
  const { summary, tables } = await study.run("mca", { tables: "dimensions" });
  return [summary.n, ...tables.dimensions.map(({ eigenvalue }) => rounded(eigenvalue))];
}

describe("one questionnaire, as each tool exports it", async () => {
  const usualMap = await mapOf(await studyOf(exportOf("LimeSurvey", surveyIn("en", { ranking: false }))));

  test.each(Object.keys(LAYOUTS).flatMap((tool) => Object.keys(WORDING).map((language) => [tool, language])))(
    "%s, in %s, gives the same toplines and map",
    async (tool, language) => {
      const study = await studyOf(exportOf(tool, surveyIn(language, { ranking: false })));
      expect(await toplinesOf(study)).toEqual(countedToplines());
      expect(await mapOf(study)).toEqual(usualMap);
    },
  );

  const ranking = surveyIn("en", { ranking: true });
  test.each(Object.keys(LAYOUTS).filter((tool) => LAYOUTS[tool](ranking).ranking))(
    "%s has its ranking",
    async (tool) => {
      const { columns } = (await (await studyOf(exportOf(tool, ranking))).run("inspect")).tables;
      expect(columns.filter(({ questionType }) => questionType === "ranking")).toHaveLength(3);
    },
  );
});

describe("words", () => {
  const labelsOf = (result, name) =>
    result.tables.answers.filter(({ variable }) => variable === name).map(({ label }) => label);
  const codesOf = (result) => result.notes.map(({ code }) => code);

  /** A grid of four items that follow one attitude. */
  function gridOf(steps, heading = (item) => `How was it? [${item}]`) {
    const items = ["Seats", "Staff", "Food", "Noise"];
    const stepOf = (row, item) =>
      Math.min(
        steps.length - 1,
        Math.max(0, (row % steps.length) + ((row * (item + 2)) % 7 === 0) - ((row + item) % 11 === 0)),
      );
    const rows = Array.from({ length: 200 }, (_, row) => items.map((_, item) => steps[stepOf(row, item)]));
    return [items.map(heading), ...rows].map((cells) => cells.join("\t")).join("\n");
  }

  test("an unfamiliar step is placed by the rest of its grid, and the result says so", async () => {
    const steps = ["Never", "Rarely", "When it suits", "Often", "Always"];
    const result = await (await studyOf(gridOf(steps))).run("toplines");
    expect(labelsOf(result, "How was it? [Food]")).toEqual(steps);
    expect(codesOf(result)).toContain("order-guessed");
  });

  test("a way out is never placed", async () => {
    const result = await (await studyOf(gridOf(["Never", "Rarely", "Did not try", "Often", "Always"]))).run("toplines");
    expect(labelsOf(result, "How was it? [Food]")).toEqual(["Never", "Rarely", "Often", "Always", "Did not try"]);
    expect(codesOf(result)).not.toContain("order-guessed");
  });

  test("markup is no part of a label or an answer", async () => {
    const heading = (item) => `How was <b>\${e://Field/line}</b>? [<i>${item}</i>]`;
    const result = await (await studyOf(gridOf(["<b>Poor</b>", "Fair&nbsp;", "Good"], heading))).run("toplines");
    expect(labelsOf(result, heading("Food"))).toEqual(["Poor", "Fair", "Good"]);
    expect(result.labels[heading("Food")]).toBe("Food");
  });

  test('a comment under "Other" beside an answer is no answer itself', async () => {
    const rows = Array.from(
      { length: 60 },
      (_, row) => `${["Tea", "Juice", ""][row % 3]},${row % 10 ? "" : `my remark ${row}`}`,
    );
    const result = await (await studyOf(["What do you drink?,Other", ...rows].join("\n"))).run("toplines");
    expect(labelsOf(result, "What do you drink?")).toEqual(["Juice", "Tea"]);
  });

  test("a legacy Qualtrics file has its items, and loses its previews", async () => {
    const header = [
      "V1,V2,V7,Q1_1,Q1_2,Q1_3",
      "ResponseID,ResponseSet,Status,How was it?-Seats,How was it?-Staff,How was it?-Food",
    ];
    const rows = PEOPLE.map(
      ({ row, views }) => `R_${row},Default Response Set,${row < 10 ? 1 : 0},${views.map((view) => view + 1)}`,
    );
    const result = await (await studyOf([...header, ...rows].join("\n"))).run("toplines");
    expect([result.summary.n, result.labels.Q1_3]).toEqual([150, "Food"]);
  });

  test("the plan has the language", async () => {
    const { decisions } = (await studyOf(exportOf("Google Forms", surveyIn("pt", { ranking: false })))).plan;
    expect(decisions.find(({ code }) => code === "language")).toMatchObject({
      params: { language: "pt" },
      quiet: true,
    });
  });

  test("a plugin adds a language", async () => {
    const steps = ["Mai", "Raramente", "A volte", "Spesso", "Sempre"];
    const words = [{ language: "it", declined: "non rispondo", ratings: [steps] }];
    const csv = gridOf([...steps, "Non rispondo"]);
    const plugins = [{ name: "italian", apiVersion: 1, words }];
    const study = await studyOf(csv, { plugins });
    expect(labelsOf(await study.run("toplines"), "How was it? [Food]").slice(0, 5)).toEqual(steps);
    const refusalsOf = ({ plan }) => plan.decisions.find(({ code }) => code === "non-answer-labels")?.params.declined;
    expect([refusalsOf(study), refusalsOf(await studyOf(csv))]).toEqual([["Non rispondo"], undefined]);
  });
});
