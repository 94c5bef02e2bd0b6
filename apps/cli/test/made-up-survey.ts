import { createRandom } from "@chimap/numeric";
import { range } from "@chimap/table";

const AGREE = ["Strongly disagree", "Disagree", "Neither agree nor disagree", "Agree", "Strongly agree"];

/**
 * Records of a questionnaire with each kind of question, and some gaps. At `strength` 0 every answer is drawn on its
 * own. Above that, people come in three types, women prefer tea, and cyclists rise early.
 */
export function madeUpSurvey(seed, size, strength, weighted = false) {
  const random = createRandom(seed);
  const pick = (labels) => labels[Math.floor(random() * labels.length)];
  const leaning = (likely, labels) => (random() < strength ? likely : pick(labels));
  const sometimes = (answer) => (random() < 0.04 ? null : answer);
  return range(size).map(() => {
    const type = pick([0, 0, 1, 1, 2]);
    const gender = pick(["Female", "Male"]);
    const drinks = ["Tea", "Coffee", "Water", "Juice"];
    const travel = pick(["Bicycle", "Car", "Car", "Train"]);
    const typed = (labels) => sometimes(leaning(labels[type], labels));
    return {
      "What do you drink at breakfast?": sometimes(gender === "Female" ? leaning("Tea", drinks) : pick(drinks)),
      "How do you travel to work?": sometimes(travel),
      "Where do you shop most?": typed(["Market", "Online", "Corner store"]),
      "Which music do you like best?": typed(["Jazz", "Rock", "Opera"]),
      "Where did you last go on holiday?": typed(["Seaside", "Mountains", "City"]),
      "Which pet would you choose?": typed(["Dog", "Cat", "Fish"]),
      "Are you up before six?": sometimes(
        travel === "Bicycle" ? leaning("Yes", ["Yes", "No"]) : pick(["Yes", "No", "No"]),
      ),
      ...Object.fromEntries(
        ["Parks are clean", "Buses are on time", "Streets are safe"].map((item, i) => [
          `How far do you agree? [${item}]`,
          sometimes(leaning(AGREE[(4 * i + type) % 5], AGREE)),
        ]),
      ),
      ...Object.fromEntries(
        ["Radio", "Podcasts", "Newspapers"].map((item, i) => [
          `Which of these do you use? [${item}]`,
          random() < 0.9 - 0.3 * i ? "Yes" : "No",
        ]),
      ),
      Gender: sometimes(gender),
      Age: pick(["18-29", "30-44", "45-59", "60+"]),
      ...(weighted ? { weight: 0.4 + 1.2 * random() } : {}),
    };
  });
}
