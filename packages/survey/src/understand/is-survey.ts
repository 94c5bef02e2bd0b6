import type { Variable } from "@chimap/plugin";
import type { Decision } from "@chimap/table";
import { groupBy } from "@chimap/table/internal";
import { nonAnswerOf, recogniseScale, yesOrNo, type Words } from "@chimap/understand";
import * as messages from "../messages/columns.js";
import { answersOf } from "../plan/column.js";
import { groupColumns } from "./groups.js";

/** Any one of these shows a survey. Of the others it takes two, as tables of patients or parcels can have one. */
const STRONG: readonly messages.SurveySign[] = ["tool", "boxes", "asked"];

/** Whether the file is built like a survey. Only then do a survey's words count as evidence. */
export function judgeSurvey(
  variables: readonly Variable[],
  found: { tool: boolean; lists: boolean; weight: boolean },
  words?: Words,
): Decision {
  const categorical = variables.filter(({ kind }) => kind === "categorical");
  const count = (test: (variable: Variable) => unknown): number => categorical.filter(test).length;
  const isAsked = ({ name, title = name }: Variable): boolean => /[?¿]/.test(title) || title.split(" ").length >= 6;
  const refusals = categorical.flatMap((variable) =>
    answersOf(variable)
      .slice(0, 30)
      .filter((label) => nonAnswerOf(label, words)),
  );

  const grids = groupColumns(categorical).filter(({ members }) => members.length >= 3);

  const present: Record<messages.SurveySign, boolean> = {
    tool: found.tool,
    boxes: found.lists || variables.some(({ recipe }) => recipe.box ?? recipe.spread),
    asked: count(isAsked) >= 2,
    grid: grids.length > 0,
    grids: grids.length >= 3,
    numbered: count(({ name }) => /^[QFP]\d/.test(name) || /^q\d/.test(name)) >= 3,
    scales: count(({ labels }) => recogniseScale(labels, words)?.kind === "rating") >= 2,
    yesNo:
      count(({ labels }) =>
        labels.every((label) => label === null || (/\p{L}/u.test(label) && yesOrNo(label, words) !== undefined)),
      ) >= 5,
    refusals: [...groupBy(refusals, (label) => label).values()].some(({ length }) => length >= 3),
    weight: found.weight,
  };
  const signs = (Object.keys(present) as messages.SurveySign[]).filter((sign) => present[sign]);
  return messages.survey({ isSurvey: signs.length > 1 || signs.some((sign) => STRONG.includes(sign)), signs });
}
