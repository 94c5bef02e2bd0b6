import { expect, test } from "vitest";
import { folder, resultOf } from "./run.js";

/** Forty clusters in ten strata, in which nearly everyone gives the cluster's own answers. */
const rows = Array.from({ length: 400 }, (_, i) => {
  const cluster = Math.floor(i / 10);
  const pick = (answers, every) => answers[(cluster + Number(i % every === 0)) % 2];
  const answers = [pick(["tea", "milk"], 7), pick(["cat", "dog"], 11), pick(["bus", "car"], 13)];
  return [cluster >> 2, cluster, ...answers, cluster % 6 < 3 ? "north" : "south"];
});

test.each(["kmodes", "hcpc", "lca"])("clusters weaken the v-tests of the segments of %s", (command) => {
  const cwd = folder({ "people.csv": `area,village,drink,pet,travel,side\n${rows.join("\n")}\n` });
  const vtest = (...flags) => {
    const args = [command, "people.csv", "--vars", "drink,pet,travel", "--sup", "side", "--k", "2", ...flags];
    return Math.abs(resultOf(args, { cwd }).tables.profiles.find(({ variable }) => variable === "side").vtest);
  };
  expect(vtest("--strata", "area", "--psu", "village")).toBeLessThan(vtest() / 2);
});
