import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, refusalOf, resultOf } from "./run.js";

function filesOf(contents) {
  const cwd = folder();
  for (const [name, text] of Object.entries(contents)) writeFileSync(join(cwd, name), text);
  return { cwd };
}

test("several files are waves, in the order given, with their columns matched by name", () => {
  const answers = (yes) =>
    Array.from({ length: 200 }, (_, i) => [i < yes ? "yes" : "no", ["tea", "milk", "soda"][i % 3]]);
  const place = filesOf({
    "spring.csv": `aware,drink\n${answers(60).join("\n")}\n`,
    "autumn.csv": `drink,aware\n${answers(100)
      .map((row) => row.reverse())
      .join("\n")}\n`,
  });
  const { changes } = resultOf(["toplines", "spring.csv", "autumn.csv"], place).tables;
  expect(changes.filter(({ mark }) => mark === "higher")).toMatchObject([
    { variable: "aware", label: "yes", previous: "spring", wave: "autumn", before: 0.3, after: 0.5 },
  ]);
  expect(refusalOf(["toplines", "spring.csv", "autumn.csv", "--out", "autumn.csv"], place)).toContain("autumn.csv");
});

test("ready tables of several waves share one map, on which each wave sits as a supplementary row would", () => {
  const place = filesOf({
    "2023.csv": "brand,cheap,fun,safe\nAcme,50,10,20\nBolt,10,40,20\nCore,15,15,60\nTotal,75,65,100\n",
    "2024.csv": "brand,fun,cheap,safe\nBolt,45,12,18\nAcme,30,35,20\nCore,15,15,60\n",
    "sum.csv": "brand,cheap,fun,safe\nAcme,85,40,40\nBolt,22,85,38\nCore,30,30,120\nlater,35,30,20\n",
  });
  const { waves } = resultOf(["ca", "2023.csv", "2024.csv"], place).tables;
  const later = resultOf(["ca", "sum.csv", "--sup-rows", "later"], place).tables.rows.at(-1);
  expect(waves).toHaveLength(6);
  expect(waves[1]).toMatchObject({
    label: "Acme",
    wave: "2024",
    dim1: expect.closeTo(later.dim1, 10),
    dim2: expect.closeTo(later.dim2, 10),
  });
});

test("the way to reorder waves is named as it is given, and works", () => {
  const rows = Array.from({ length: 60 }, (_, i) => `${i < 30 ? "before" : "after"},${i % 3 ? "yes" : "no"}`);
  const place = filesOf({
    "both.csv": `when,aware\n${rows.join("\n")}\n`,
    "order.json": '{ "order": { "when": ["before", "after"] } }',
  });
  const call = ["toplines", "both.csv", "--wave", "when"];
  expect(resultOf(call, place).notes.find(({ code }) => code === "wave-order").message).toContain(
    '"order" in --config',
  );
  expect(resultOf([...call, "--config", "order.json"], place).tables.changes[0].wave).toBe("after");
});
