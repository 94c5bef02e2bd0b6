import type { RunContext } from "@chimap/plugin";
import type { Answers } from "../data/answers.js";
import type { Fit } from "../data/aside.js";
import { recallFor } from "../data/recall.js";
import type { Design } from "../design/design.js";
import { testTypes, type TypeTest } from "./test.js";

/** The test of whether the data holds types. */
export function typesToFind(design: Design, all: Answers, { seed, progress }: RunContext): Fit<TypeTest> {
  const { measures } = design.basis;
  const types = { answers: withoutNoneBoxes(design, all), measures, seed };
  return {
    recall: recallFor(design, types.answers, seed),
    key: ["types", measures],
    task: { types },
    run: () => testTypes(types, progress),
  };
}

/** "None of these" follows from the other boxes, and beside them it would make a type of person out of chance. */
function withoutNoneBoxes({ source, active }: Design, answers: Answers): Answers {
  const boxes = new Set(source.settings.questions?.flatMap(({ noneBoxes = [] }) => noneBoxes));
  const isBox = active.flatMap(({ name, labels }) => labels.map(() => boxes.has(name)));
  return { ...answers, silent: answers.silent.map((silent, j) => silent || isBox[j]) };
}
