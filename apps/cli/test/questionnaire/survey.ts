import { createRandom } from "@chimap/numeric";
import { OWN_COLUMNS, WORDING } from "./wording.js";

const TYPES = { views: "grid", reasons: "multi", wishes: "ranking" };
const ORDER = ["travel", "overall", "views", "reasons", "cycles", "rides", "wishes", "gender", "age"];
const WRITE_INS = ["scooter", "ferry, then taxi", "my sister drives me", "skateboard", "canoe", "company van", "horse"];

/**
 * 160 people, whose answers are positions among a question's options: one for a single choice, and a list for the rest.
 * Only those who own a bicycle are asked how often they ride it.
 */
export const PEOPLE = (() => {
  const random = createRandom(7);
  return Array.from({ length: 160 }, (_, row) => {
    const mood = random();
    const pick = (options) => Math.floor(options * (random() < 0.5 ? mood : random()));
    const reasons = [0, 1, 2, 3].filter((option) => random() < (option % 2 ? mood : 1 - mood) * 0.8);
    const cycles = pick(2);
    const writeIn = row % 23 === 5 ? WRITE_INS[(row - 5) / 23] : undefined;
    return {
      row,
      writeIn,
      travel: writeIn ? 3 : pick(3),
      overall: pick(5),
      views: [pick(4), pick(4), pick(4)],
      reasons: reasons.length ? reasons : [row % 4],
      cycles,
      rides: cycles ? pick(4) : undefined,
      wishes: [0, 1].toSpliced(pick(3), 0, 2).map((_, place, all) => all[row % 3 ? place : 2 - place]),
      gender: Math.floor(2 * random()),
      age: pick(3),
    };
  });
})();

export function surveyIn(language, { ranking }) {
  const wording = WORDING[language];
  const questions = ORDER.filter((name) => ranking || name !== "wishes").map((name, i) => {
    const [text, ...options] = wording[name].split("|");
    const type = TYPES[name] ?? "single";
    return {
      name,
      code: `Q${i + 1}`,
      type,
      text,
      options,
      items: wording.items.split("|"),
      hasOther: name === "travel",
    };
  });
  const [, no, yes] = wording.cycles.split("|");
  return { language, questions, yes, no, specify: wording.specify, own: OWN_COLUMNS[language] };
}
