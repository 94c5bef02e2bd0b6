import { range } from "@chimap/table";
import { createRandom } from "@chimap/numeric";
import { expect, test } from "vitest";
import { open } from "../dist/chimap-library.js";

const cycling = (labels, i) => labels[i % labels.length];

async function reportOn(rows) {
  const study = await open(rows);
  const report = await study.run("report", { sections: "toplines,screen" });
  const page = await (await study.render(report, "p.html")).text();
  return { findings: report.tables.findings, page };
}

function medianOf(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

test("the question that brings up the theme comes first and makes groups, and what is off the theme does not lead", async () => {
  const random = createRandom(3);
  const pick = (labels) => labels[Math.floor(random() * labels.length)];
  const rows = range(400).map((i) => ({
    "Have you ever ridden the tram?": i % 5 < 3 ? "Yes" : "No",
    "Which tram line is nearest to you?": pick(["Red", "Red", "Blue", "Green"]),
    "Where would you buy a tram ticket?": pick(
      i % 5 < 3 ? ["Phone", "Phone", "Phone", "Kiosk", "Driver"] : ["Phone", "Kiosk", "Kiosk", "Driver"],
    ),
    "What puts you off the tram?": pick(["Crowds", "Crowds", "Noise", "Delays"]),
    "When is the tram fullest?": pick(["Morning", "Morning", "Noon", "Evening"]),
    "Which colour suits a tram?": pick(["Yellow", "Yellow", "White", "Grey"]),
    "Which fruit is on your table?": pick([...Array(8).fill("Pear"), "Plum", "Fig"]),
  }));
  const { findings } = await reportOn(rows);
  expect(findings[0]).toMatchObject({ variable: "Have you ever ridden the tram?", answers: "Yes", share: 0.6 });
  const compared = findings.filter(({ by }) => by !== null);
  expect(compared).toMatchObject([{ variable: "Where would you buy a tram ticket?", groups: "Yes", base: 240 }]);
  const riders = rows.filter((_, i) => i % 5 < 3);
  expect(compared[0].share).toBeCloseTo(riders.filter((row) => Object.values(row).includes("Phone")).length / 240);
  expect(findings.map(({ variable }) => variable)).not.toContain("Which fruit is on your table?");
});

const PAY = "What is your yearly salary?";

function staff(gap) {
  return range(202).map((i) => ({
    identifiant: 10 ** (5 + (i % 3)) + 37 * i,
    "Is your salary paid on time?": cycling(["Yes", "Yes", "No"], i),
    "Where do you eat lunch?": cycling(["Desk", "Desk", "Park", "Canteen", "Desk"], i),
    // One slip of the fingers.
    [PAY]: i === 0 ? 900_000_000 : 30_000 + 100 * ((i * 37) % 101) + (i % 2 ? 0 : gap),
    Gender: i % 2 ? "Female" : "Male",
  }));
}

test("pay is told by its median, and by the groups whose medians differ", async () => {
  const rows = staff(8000);
  const payOf = (gender) => medianOf(rows.filter((row) => !gender || row.Gender === gender).map((row) => row[PAY]));
  const { findings, page } = await reportOn(rows);
  expect(findings.find(({ code }) => code === "median")).toMatchObject({ variable: PAY, median: payOf(), base: 202 });
  expect(findings.find(({ code }) => code === "medians-differ")).toMatchObject({
    median: payOf("Male"),
    otherMedian: payOf("Female"),
    text: `Asked “${PAY}”, the median is 43,100 for men, against 35,000 for women; bases: 101 and 101.`,
  });
  expect(page).not.toContain("Identifiant");
  expect((await reportOn(staff(0))).findings.map(({ code }) => code)).not.toContain("medians-differ");
});

test("a long menu of amounts is in order, and told by its median", async () => {
  const bandOf = (k) => `$${5 * k + 5},000 - $${5 * k + 9},999`;
  const rows = range(400).map((i) => ({
    "Roughly what does your main job bring in as wages each year?": bandOf(i < 200 ? i % 40 : i % 10),
    "Where do you eat lunch?": cycling(["Desk", "Desk", "Park"], i),
    "Are your wages paid on time?": cycling(["Yes", "No", "No", "No", "Yes", "No", "No"], i),
    Gender: i < 200 ? "Male" : "Female",
  }));
  const { findings, page } = await reportOn(rows);
  // The first ten bands have 25 each.
  expect(findings.map(({ text }) => text).join()).toContain(
    "the median is “$40,000 - $44,999”: 44% answer less, and 50% more",
  );
  expect(findings.find(({ kind }) => kind === "difference").text).toContain(
    "men are far more likely than women to answer “$45,000 - $49,999” or more: 80% against 20%",
  );
  // The last 21 bands have 5 each.
  expect(page.replace(/<[^>]+>/g, " ")).toMatch(/\$100,000 - \$104,999 or more\s+26%/);
});

test("a follow-up that means nothing alone is named with the question before it", async () => {
  const rows = range(200).map((i) => ({
    "Have you started an evening course?": i % 4 ? "Yes" : "No",
    "Have you finished yet?": i % 4 ? cycling(["Yes", "No", "No"], Math.floor(i / 4)) : null,
    "Which subject was the course in?": i % 4 ? cycling(["Art", "Art", "Law", "Music", "Art"], i) : null,
    "Where do you eat lunch?": cycling(["Desk", "Desk", "Park"], i),
  }));
  const { page } = await reportOn(rows);
  expect(page).toContain("Have you finished yet? (after “Have you started an evening course?”)");
  expect(page).not.toContain("the course in? (after");
});

test("ratings side by side are headed by the name that most of them have", async () => {
  const parts = ["the seats at Star Ferries", "the fares at Star Ferries", "the crew at Star Ferries", "the harbour"];
  const rows = range(120).map((i) =>
    Object.fromEntries(
      parts.map((part, k) => [
        `How would you rate ${part}?`,
        Math.min(5, 1 + (((i * (k + 7)) % 11) % 5) + (k ? 0 : 2)),
      ]),
    ),
  );
  expect((await reportOn(rows)).page).toContain("Star Ferries: 4 ratings side by side");
});

test("an answer that only says that the question does not apply is no difference, beside a yes and a no", async () => {
  const rows = range(400).map((i) => ({
    "Did your last poster have a summary?":
      i % 2 && i % 3 ? "Never made a poster" : cycling(["Yes", "No", "Yes", "No", "Never made a poster"], i),
    "Where do you eat lunch?": cycling(["Desk", "Desk", "Park", "Desk", "Park", "Home", "Desk"], i),
    Gender: i % 2 ? "Female" : "Male",
  }));
  const { findings } = await reportOn(rows);
  expect(findings.map(({ answers }) => answers)).not.toContain("Never made a poster");
});

test("a box for none of them is no runner-up", async () => {
  const rows = range(200).map((i) => ({
    "Which perks do you get?": cycling(
      ["Gym;Meals", "Gym;Meals;Car", "Meals;Phone", "Meals", "Meals", "Meals", ...Array(4).fill("None of the above")],
      i,
    ),
    "Where do you eat lunch?": cycling(["Desk", "Desk", "Park"], i),
  }));
  const { findings } = await reportOn(rows);
  expect(findings.map(({ text }) => text).join()).toContain("“Meals” comes first (60%), far ahead of “Gym” (20%)");
});

test("a scale with words at its ends alone is no code, and may lead", async () => {
  const steps = ["Very dissatisfied", "2", "3", "4", "Very satisfied"];
  const rows = range(210).map((i) => ({
    "Where do you eat lunch?": cycling(["Desk", "Desk", "Park"], i),
    "How satisfied are you with the canteen?": steps[cycling([0, 1, 2, 3, 3, 4, 4, 4, 3, 4], i)],
  }));
  const { findings } = await reportOn(rows);
  expect(findings[0].variable).toBe("How satisfied are you with the canteen?");
  expect(findings[0].share).toBeCloseTo(0.7);
});
