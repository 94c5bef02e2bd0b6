import { range } from "@chimap/table";
import { expect, test } from "vitest";
import { open } from "../dist/chimap-library.js";

const cycling = (labels, i) => labels[i % labels.length];
/** Each answer as often as is given. */
const given = (counts) => Object.entries(counts).flatMap(([label, count]) => Array(count).fill(label));
const fruit = (i) => ({ "Which fruit do you like best?": cycling(["Pear", "Plum", "Pear", "Fig", "Pear"], i) });

async function reportOn(rows, options = { sections: "toplines,screen" }) {
  const study = await open(rows);
  const report = await study.run("report", options);
  const html = await (await study.render(report, "p.html")).text();
  const page = html
    .replace(/<(script|style)[^]*?<\/\1>/g, "")
    .replace(/<[^>]+>/g, " ")
    .replace(/\s+/g, " ");
  return { told: report.tables.findings.map(({ text }) => text).join("\n"), page, html };
}

/** For each group, how many say yes and how many no. */
const splitBy = (name, groups) =>
  Object.entries(groups)
    .flatMap(([group, [Yes, No]]) => given({ Yes, No }).map((answer) => ({ [name]: group, "Do you swim?": answer })))
    .map((row, i) => ({ ...row, ...fruit(i) }));

test.each([
  [
    "one side is like it",
    { "18-24": [20, 25], "25-34": [68, 2], "35-44": [40, 0], "45-64": [6, 0] },
    "those aged 18–24 are far less likely than the rest to swim: 44% against 98%",
  ],
  [
    "both sides are lower",
    { "18-24": [20, 40], "25-34": [50, 10], "35-44": [22, 38] },
    "those aged 25–34 are far more likely than the rest to swim: 83% against 35%",
  ],
  [
    "a small side can join it",
    { "18-24": [8, 2], "25-34": [50, 10], "35-44": [20, 40], "45-64": [22, 38] },
    "those aged 18–34 are far more likely than the rest to swim: 83% against 35%",
  ],
])("a run from the middle of the ages, where %s", async (_, groups, sentence) => {
  expect((await reportOn(splitBy("Age", groups))).told).toContain(sentence);
});

test("counts that are not next to each other make no group", async () => {
  const name = "How many times a week do you cook?";
  const { told } = await reportOn(splitBy(name, { 0: [50, 10], 1: [20, 40], 2: [20, 40], 3: [50, 10], 4: [20, 40] }));
  expect(told).toContain("swim");
  expect(told).not.toMatch(/“0” or “3”|“3” or “0”/);
});

test("of two answers that are no yes and no, a link names the one that goes with more", async () => {
  const { told } = await reportOn(splitBy("Where do you spend your holidays?", { Coast: [20, 60], Hills: [40, 20] }));
  expect(told).toMatch(/those who answer “Hills” .* far more likely than the rest to swim: 67% against 25%/);
});

test("a fact beside the demographics that is off the survey's subject is not compared", async () => {
  const rows = range(300).map((i) => ({
    Gender: cycling(["Female", "Male"], i),
    "What kind of building is yours?":
      (i % 2 === 0) === i % 7 > 1 ? "Tower" : cycling(["Cottage", "Barge", "Barge"], i),
    "Where do you buy your coffee?": (i % 2 === 0) === i % 11 > 3 ? "Market" : cycling(["Online", "Kiosk", "Kiosk"], i),
    "When do you drink coffee?": cycling(["Morning", "Morning", "Noon", "Morning", "Night"], i),
    "Would you grow your own coffee?": i % 13 > 3 ? "Yes" : "No",
  }));
  const { told } = await reportOn(rows);
  expect(told).toMatch(/buy your coffee\?”, (?:wo)?men are/);
  expect(told).not.toMatch(/building is yours\?”, (?:wo)?men are/);
});

test("a verdict on one's department is no fact about the sample", async () => {
  const rows = given({ Yes: 80, No: 20 }).map((answer, i) => ({
    ...fruit(i),
    "Would you recommend your department to a friend?": answer,
    "Which day suits you?": cycling(["Monday", "Friday", "Monday"], i),
    "Which drink suits you?": cycling(["Tea", "Tea", "Cola", "Milk"], i),
    "Which colour is the nicest?": cycling(["Red", "Red", "Red", "Blue", "Blue", "Red", "Green"], i),
  }));
  expect((await reportOn(rows)).told).toMatch(/^.*80% would recommend their department/);
});

test("an answer that only says that the question does not apply leads no report", async () => {
  const rows = given({ "I did not move": 70, Rent: 15, Work: 10, Family: 5 }).map((answer, i) => ({
    "Why did you move?": answer,
    ...fruit(i),
  }));
  const { told } = await reportOn(rows);
  expect(told).toContain("“Pear” comes first (60%)");
  expect(told).not.toContain("I did not move");
});

test("a follow-up that leans on the question before leads no report", async () => {
  const rows = range(100).map((i) => ({
    ...fruit(i),
    "If your answer is yes, how ripe?": cycling(["Green", "Soft", "Soft"], i),
  }));
  expect((await reportOn(rows)).told).not.toContain("ripe");
});

test("a numbered scale is halved at its question's middle, though nobody gave its top", async () => {
  const counts = { "1 (very mild)": 10, "2 (mild)": 20, "3 (quite mild)": 25, "4 (medium)": 30, "5 (quite hot)": 15 };
  const rows = given(counts).map((answer, i) => ({
    "How hot is the sauce, from very mild (1) to very hot (7)?": answer,
    ...fruit(i),
  }));
  expect((await reportOn(rows)).told).toContain(
    "55% answer “1 (very mild)” to “3 (quite mild)”, while 15% answer “5 (quite hot)”;",
  );
});

test("a scale that is worded only at its ends needs no codebook", async () => {
  const rows = given({ "1 = awful": 5, 2: 10, 3: 15, 4: 30, "5 = superb": 40 }).map((answer, i) => ({
    "How was the soup?": answer,
    ...fruit(i),
  }));
  expect((await reportOn(rows)).told).toContain("70% answer “5 = superb” or “4”");
});

test("where every choice is exported as its number, a count is not taken at its word", async () => {
  const rows = range(120).map((i) => ({
    "How many hours a day do you read?": cycling(["2", "2", "1", "3", "2", "4"], i),
    ...Object.fromEntries(["swim", "row", "sail", "dive"].map((sport, k) => [`Do you ${sport}?`, i % (k + 3) ? 1 : 2])),
    "How satisfied are you with the library?": cycling([5, 4, 4, 3, 5, 2, 1], i),
  }));
  const { told, page } = await reportOn(rows);
  expect(page).toContain("The data file gives the answers as numbers, without their words.");
  expect(told).toContain("library");
  expect(told).not.toContain("hours");
});

test("a band that a spreadsheet made a date of is not quoted", async () => {
  const rows = given({ "1/10/2020": 60, "11-50": 25, "51+": 15 }).map((answer, i) => ({
    "What size is the orchard?": answer,
    ...fruit(i),
  }));
  expect((await reportOn(rows)).told).not.toContain("2020");
});

test("a heading has no prompt to the form's author, and does not open with a “This” that points to nothing", async () => {
  const risk = "Some people like to take risks with their savings, and some do not.";
  const rows = range(100).map((i) => ({
    "Click to write the question text - Which day suits you?": cycling(["Monday", "Friday", "Monday"], i),
    [`${risk} This could, for example, mean buying shares in a company that is very young. Where are you on this?`]:
      cycling(["Bold", "Careful", "Careful"], i),
  }));
  const { told } = await reportOn(rows);
  expect(told).toContain("Asked “Which day suits you?”");
  expect(told).toContain(`Asked “${risk} Where are you on this?”`);
});

test("a run of like questions is headed by some of them", async () => {
  const sports = ["swim", "play water polo", "row", "go rock climbing", "sail", "run marathons"];
  const rows = range(200).map((i) =>
    Object.fromEntries(sports.map((sport, k) => [`Do you ${sport}?`, (i * (k + 3)) % 13 < 2 * k + 1 ? "Yes" : "No"])),
  );
  expect((await reportOn(rows)).page).toContain(
    "6 yes-or-no questions side by side (“Do you row?”, “Do you sail?”, “Do you play water polo?”…)",
  );
});

test("the one worded step within a numbered scale is on neither side", async () => {
  const counts = { "1 (all skill)": 10, 2: 10, 3: 10, 4: 10, "5 (half and half)": 30, 6: 10, 7: 5, 8: 5, 9: 5 };
  const rows = given({ ...counts, "10 (all chance)": 5 }).map((answer, i) => ({
    "What wins at cards, from 1 (skill) to 10 (chance)?": answer,
    ...fruit(i),
  }));
  expect((await reportOn(rows)).told).toContain(
    "40% answer “1 (all skill)” to “4”, while 30% answer “6” to “10 (all chance)”",
  );
});

test("that one answer of many is as rare for every item is no finding", async () => {
  const bands = ["Oak", "Elm", "Ash", "Yew", "Fir"];
  const rows = range(200).map((i) => ({
    ...Object.fromEntries(
      ["Table", "Chair", "Shelf"].map((item, k) => [`Which wood is it made of? [${item}]`, cycling(bands, i >> k)]),
    ),
    ...fruit(i),
  }));
  const { told, page } = await reportOn(rows);
  expect(page).toContain("much the same for each");
  expect(told).not.toContain("much the same for each");
});

test("a crosstab's cell is told as a share of its row", async () => {
  const csv = "Shop,Cheap,Smart\nNorth,160,40\nSouth,30,70\nWest,40,60\n";
  expect((await reportOn(new File([csv], "shops.csv"), {})).told).toContain(
    "The share of “Cheap” is higher for “North” than for the rest: 80% against 35%",
  );
});

test("as shown and in French, the banner tables and the map have no English of ours", async () => {
  const rows = range(200).map((i) => ({
    Genre: cycling(["Femme", "Homme"], i),
    "Sur une échelle de 1 à 5, êtes-vous satisfait de la soupe ?": cycling(["1", "2", "3", "4", "5", "5", "5", "5"], i),
    "Quels fruits achetez-vous ?": cycling(["Poire;Prune", "Figue", "Poire;Figue", "Prune", "Poire"], i),
    "Où déjeunez-vous ?": cycling(["Chez moi", "Au bureau", "Dehors"], i),
  }));
  const { page, html } = await reportOn(rows, { sections: "toplines,mca", asShown: true, by: "Genre", lang: "fr" });
  expect(page).toMatch(/2 plus hauts \(4, 5\) 63 % .* Note moyenne 3,75 /);
  expect(page).toContain("« Genre ». ▲ et ▼ signalent");
  expect(page).not.toMatch(/Mean|Top 2|Bottom 2|mark a group/);
  expect(html).toMatch(/Poire\s?: Oui/);
  expect(html).not.toMatch(/Poire\s?: yes/);
});
