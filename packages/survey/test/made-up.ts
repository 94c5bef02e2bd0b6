import { createRandom } from "@chimap/numeric";
import { range } from "@chimap/table";

export const AGREE = ["Strongly disagree", "Disagree", "Agree", "Strongly agree"];

/**
 * A made-up export with one planted attitude, which `view` reveals, and the usual faults: a fifth drop out, a block is
 * routed to some, one question is repeated as a recode, and a few decline or give rare answers together.
 */
export function madeUpSurvey({ rows = 800, routed = 5, screenedOut = 0 } = {}) {
  const random = createRandom(1);
  const pick = (labels) => labels[Math.floor(random() * labels.length)];
  const view = range(rows).map(() => Number(random() < 0.5));
  const dropOut = range(rows).map(() => random() < 0.2 + screenedOut);
  const records = range(rows).map((i) => {
    const opinion = () =>
      random() < 0.02
        ? "Prefer not to say"
        : random() < 0.75
          ? pick(AGREE.slice(2 * view[i], 2 * view[i] + 2))
          : pick(AGREE);
    const drives = random() < 0.45;
    const pet = pick(["cat", "dog", "fish", "none"]);
    const answers = {
      ...Object.fromEntries(range(6).map((q) => [`Q2_${q + 1}`, opinion()])),
      outlook: opinion(),
      pet,
      petRecoded: pet === "none" ? "no pet" : "pet",
      ...Object.fromEntries(
        ["tea", "milk", "juice"].map((drink) => [`Which do you drink?: ${drink}`, pick(["no", "yes"])]),
      ),
      ...Object.fromEntries(
        range(routed).map((q) => [`Q5_${q + 1}`, drives ? pick(["petrol", "diesel", "electric"]) : null]),
      ),
      hobby: i % 80 === 0 ? "falconry" : pick(["books", "sport"]),
      holiday: i % 80 === 0 ? "tundra" : pick(["coast", "city"]),
    };
    const young = random() < 0.2;
    return {
      ResponseId: `R_${i}`,
      Q1: pick(["urban", "rural"]) + " shopper",
      ...(dropOut[i] ? Object.fromEntries(Object.keys(answers).map((name) => [name, null])) : answers),
      Gender: pick(["Female", "Male"]),
      D2: young ? "18-34" : pick(["35-54", "55+"]),
      weight: young ? 2.013 : 0.749,
    };
  });
  return { records, view, dropOut };
}
