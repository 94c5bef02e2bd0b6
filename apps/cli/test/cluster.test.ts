import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { chimap, example, folder, refusalOf, resultOf } from "./run.js";

const credit = example("credit.csv");

test.each(["segments", "kmodes", "hcpc"])(
  "%s appends its clusters, and apply gives them back from the saved model",
  (command) => {
    const cwd = folder();
    const args = [command, credit, "--k", "3", "--sup", "risk", "--save", "model.json", "--append", "rows.csv"];
    const { status, stdout, stderr } = chimap(args, { cwd });
    expect(status, stderr).toBe(0);
    expect(stdout).toMatch(/What sets them apart.*risk = bad.*1,000\s+cases\s+in\s+3\s+segments/s);

    const applied = resultOf(["apply", "model.json", credit], { cwd }).tables.individuals;
    const lines = readFileSync(join(cwd, "rows.csv"), "utf8").trim().split("\n").slice(1);
    expect(applied).toHaveLength(1000);
    expect(
      applied.filter(
        ({ cluster, clusterName }, i) => !lines[i].replaceAll('"', "").includes(`,${cluster},${clusterName}`),
      ),
    ).toEqual([]);
  },
);

test("hcpc asks what a crosstab is, and then lists each cluster's rows", () => {
  expect(refusalOf(["hcpc", example("hair-eye.csv")])).toMatch(/--layout crosstab/);
  const { stdout } = chimap(["hcpc", example("hair-eye.csv"), "--layout", "crosstab", "--no-consolidate"]);
  expect(stdout).toMatch(/1: Black, Brown and Red\s+Group 2: Blond/);
});

test("a page does not hold the answers of a cluster of one", () => {
  const cwd = folder({ "few.csv": `pet,drink,town\n${"cat,tea,Leeds\n".repeat(7)}cat,tea,York\niguana,mead,Wick\n` });
  expect(chimap(["kmodes", "few.csv", "--k", "2", "--out", "page.html"], { cwd }).status).toBe(0);
  const page = readFileSync(join(cwd, "page.html"), "utf8");
  expect(page).toContain("pet: cat");
  expect(page).not.toContain("iguana");
});
