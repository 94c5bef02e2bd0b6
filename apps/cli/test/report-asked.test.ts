import { createRandom } from "@chimap/numeric";
import { range } from "@chimap/table";
import { expect, test } from "vitest";
import { open } from "../dist/chimap-library.js";

const random = createRandom(3);
const anyOf = (answers) => answers[Math.floor(random() * answers.length)];
const unrelated = range(400).map(() => ({
  ...Object.fromEntries(
    ["swim", "row", "sail", "dive", "fish"].map((sport) => [`Where do you ${sport}?`, anyOf(["Lake", "River", "Bay"])]),
  ),
  Gender: anyOf(["Female", "Male"]),
}));
const study = await open(unrelated);
const pageOf = async (analysis, options) => (await study.render(analysis, "p.html", options)).text();
const sceneOf = (page) => JSON.parse(/<script[^>]*>(\{"scene".*?)<\/script>/s.exec(page)[1]).scene;
const sections = "toplines,screen,mca,segments";

test("a report of chance has a map and segments only if they are named, and then warns of them", async () => {
  expect(await pageOf("report")).not.toMatch(/id="(contrast|segments)"|Read (this|these)/);
  const page = await pageOf("report", { sections });
  expect(page).toMatch(/id="contrast"[^]*Read this map with care: its pattern may be chance/);
  expect(page).toMatch(/id="segments"[^]*Read these segments with care: they are one way to divide the sample/);
  expect(page).toMatch(/Which answers go together<\/h2>[^]*No two different questions are linked/);
});

test("as shown, it has the analyses' own points, names and banner tables", async () => {
  const page = await pageOf("report", { sections, asShown: true, by: "Gender" });
  const places = ({ points }) => points.map(({ label, xy }) => [label, xy]);
  expect(places(sceneOf(page))).toEqual(places(sceneOf(await pageOf("mca"))));
  for (const { cluster, name } of (await study.run("segments")).tables.clusters)
    expect(page).toContain(`Segment ${cluster} – ${name}`);
  expect(page).toContain("The answers, by group");
  expect(page).toContain("Which questions are related");
});

test("the map of a table of two questions does not displace that of all the answers", async () => {
  const crossed = { "ca.rows": "Where do you swim?", "ca.columns": "Where do you row?" };
  const { sections: made } = await study.run("report", { sections: "ca,mca", ...crossed });
  expect(made.map(({ analysis }) => analysis.name).slice(-2)).toEqual(["mca", "ca"]);
});

test("a banner table has no line for an answer that the charts hide", async () => {
  const jobs = (i) => (i < 2 ? "Harbour pilot" : ["Nurse", "Teacher", "Driver"][i % 3]);
  const rare = await open(unrelated.map((row, i) => ({ ...row, Occupation: jobs(i) })));
  const asked = { sections: "toplines", asShown: true, by: "Gender" };
  const tablesOf = async (options) =>
    /The answers, by group<\/h2>[^]*/.exec(await (await rare.render("report", "p.html", options)).text())[0];
  expect(await tablesOf(asked)).toContain("Teacher");
  expect(await tablesOf(asked)).not.toContain("Harbour pilot");
  expect(await tablesOf({ ...asked, keepSmallGroups: true })).toContain("Harbour pilot");
});

test("as shown in French, a segment's name has no English in it", async () => {
  const rows = range(300).map((i) =>
    Object.fromEntries(
      ["Thé", "Café", "Lait", "Jus"].map((drink) => [drink, random() < 0.1 + 0.8 * (i % 2) ? "Oui" : "Non"]),
    ),
  );
  const drinks = await open(rows);
  const [{ name }] = (await drinks.run("segments", { k: 2 })).tables.clusters;
  expect(name).toContain(" and ");
  const page = await (await drinks.render("report", "p.html", { sections, asShown: true, k: 2, lang: "fr" })).text();
  expect(page).toContain(name.replace(" and ", " et "));
  expect(page).not.toContain(name);
});

test("a banner's letters stand apart from its labels, and a few who skipped it need no caution", async () => {
  const some = await open(unrelated.map((row, i) => ({ ...row, Term: i % 8 ? `${1 + (i % 2)}. Semester` : null })));
  const page = await (
    await some.render("report", "p.html", { sections: "toplines", asShown: true, by: "Term" })
  ).text();
  expect(page).toMatch(/Term: 1\. Semester \(A\)<.*>2\. Semester \(B\)</);
  expect(page).not.toContain("covers only");
});

test("a banner that leaves many out says so", async () => {
  const some = await open(
    unrelated.map((row, i) => ({ ...row, Crew: i % 4 ? null : ["Port", "Starboard"][(i / 4) % 2] })),
  );
  const page = await (
    await some.render("report", "p.html", { sections: "toplines", asShown: true, by: "Crew,Gender" })
  ).text();
  expect(page).toContain("“Crew” covers only 25% of the total. C–D: “Gender”. ▲");
});

test("a banner table gives only the total of an answer that few gave", async () => {
  const boats = unrelated.map((row, i) => ({ ...row, "Which boat?": i < 3 ? "Punt" : ["Canoe", "Dinghy"][i % 2] }));
  const page = await (await (await open(boats)).render("report", "p.html", { asShown: true, by: "Gender" })).text();
  const rows = page.split(/<tr|<\/table>/).filter((piece) => piece.startsWith(">"));
  const figuresOf = (boat) => rows.find((row) => row.includes(boat)).match(/\d+%/g).length;
  expect(["Canoe", "Punt"].map(figuresOf)).toEqual([3, 1]);
});

test("a model that tells who is likelier, but is right no more often than a guess, is not said to be", async () => {
  // One in four at the lake capsizes, and one in fifty elsewhere, so "No" is always the better guess.
  const capsizes = (row, i) => i % (row["Where do you sail?"] === "Lake" ? 4 : 50) === 0;
  const rows = unrelated.map((row, i) => ({ ...row, Capsized: capsizes(row, i) ? "Yes" : "No" }));
  const { tables } = await (await open(rows)).run("report", { target: "Capsized" });
  const { text } = tables.findings.find(({ kind }) => kind === "prediction");
  expect(text).toMatch(/help to tell who is likelier.*picks the right one [67]\d% of the time/);
});
