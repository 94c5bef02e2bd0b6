import { quote } from "@chimap/table";
import { phrases } from "@chimap/table/language";

export const mixedWords = phrases("mixed", {
  title: "Map of the numbers and the categories",
  numbersTitle: "Map of the numbers",
  numbers: "Numbers",
  arrows:
    "An arrow points to where its number is higher, and ends where people one standard deviation above the mean tend to lie.",
  grey: "A grey arrow's variable did not shape the axes.",
});

export const groupWords = phrases("groups", {
  title: "How much each group pulls on the axes",
  caption:
    "A group at 1 on an axis has that axis as its own strongest contrast. A group near 0 has nothing to do with it.",
  axis: (p: { axis: number }) => `Inertia of the group on axis ${p.axis}`,
});

export const partialWords = phrases("partials", {
  title: "Where each group puts the leading answers",
  caption:
    "A black point is an answer on the whole map, and a coloured one is where one group alone would put it. Short lines mean that the groups agree.",
  whole: "All the groups",
  cut: (p: { count: number; of: number }) =>
    `Only the ${p.count} of ${p.of} groups that pull most on these axes are drawn.`,
});

export const driverWords = phrases("drivers", {
  title: (p: { target: string }) => `The questions that predict ${quote(p.target)}`,
  caption:
    "Each point is the share of the uncertainty that the model no longer explains without that question, on cases that it has not seen. Lines are 95% intervals, and a hollow point's includes zero. Questions that say the same thing each get little.",
  cut: (p: { count: number; of: number }) => `These are the first ${p.count} of ${p.of} questions.`,
  axis: "Skill lost without the question",
  tip: (p: { question: string; skill: string; low: string; high: string }) =>
    `${p.question}: ${p.skill} (${p.low} to ${p.high})`,
});
