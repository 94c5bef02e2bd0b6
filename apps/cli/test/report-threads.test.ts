import { expect, test } from "vitest";
import { madeUpSurvey } from "./made-up-survey.js";
import { folder, resultOf } from "./run.js";

test.each(["lca", "kmodes"])(
  "a report's segments by %s are the same with a second thread, and by themselves",
  (using) => {
    const cwd = folder({ "survey.json": JSON.stringify(madeUpSurvey(1, 6000, 0.5)) });
    const reportWith = (threads) =>
      resultOf(["report", "survey.json", "--using", using], { cwd, env: { ...process.env, CHIMAP_THREADS: threads } });
    const report = reportWith("2");
    expect(report).toEqual(reportWith("1"));
    const { tables } = resultOf(["segments", "survey.json", "--using", using], { cwd });
    expect(report.tables["segments.candidates"]).toEqual(tables.candidates);
    expect(report.tables["segments.clusters"]).toEqual(tables.clusters);
  },
);
