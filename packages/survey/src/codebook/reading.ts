// The parts of a codebook that change how cells are read, and so come before anything is guessed.
import type { SourceSettings, Variable } from "@chimap/plugin";
import { sum, type Decision } from "@chimap/table";
import { groupBy } from "@chimap/table/internal";
import { roleTwice } from "../messages/codebook.js";
import * as messages from "../messages/columns.js";
import { countFound } from "../messages/rows.js";
import { answersOf, casesWith } from "../plan/column.js";
import { factsByColumn } from "../plan/facts.js";
import { spreadOf, weightDecision } from "../understand/weight.js";
import type { Codebook } from "./entries.js";

/** The weight, count and id. An option wins over the codebook. */
export function rolesInCodebook(
  codebook: Codebook,
  variables: readonly Variable[],
  settings: SourceSettings,
): Decision[] {
  return (["weight", "count", "id"] as const).flatMap((role) => {
    const found = variables.filter(({ name }) => codebook.get(name)?.role === role);
    if (found.length > 1) throw roleTwice({ role, columns: found.map(({ name }) => name) });
    if (!found.length || settings[role] !== undefined || (role === "weight" && settings.unweighted)) return [];
    const [{ name, counts }] = found;
    if (role === "count") return [countFound({ column: name }, true)];
    if (role === "id") return [messages.idFound({ column: name }, messages.IN_CODEBOOK)];
    return [weightDecision(spreadOf(found[0]) ?? { name, cases: sum(counts), variation: 0 }, "codebook")];
  });
}

/** `guessed` are the marks that were found. One that the codebook lists among a column's answers is an answer. */
export function marksInCodebook(
  codebook: Codebook,
  variables: readonly Variable[],
  guessed: readonly Decision[] = [],
): Decision[] {
  const found = factsByColumn(guessed, "skip-marks");
  return variables.flatMap((variable) => {
    const { skipped, order = [] } = codebook.get(variable.name) ?? {};
    const marks = found.get(variable.name)?.labels ?? [];
    const labels = skipped ?? marks.filter((mark) => !order.includes(mark));
    if (String(labels) === String(marks)) return [];
    return [messages.skipMarks({ column: variable.name, labels, cases: casesWith(variable, labels) }, "codebook")];
  });
}

/**
 * Columns of one value or nothing are tick boxes if the codebook makes them a multi-select. Naming the columns of a
 * single choice that was gathered from several takes it apart again, and listing a box's own labels as its
 * answers leaves it as it stands.
 */
export function boxesInCodebook(codebook: Codebook, variables: readonly Variable[]): Decision[] {
  const gathered = variables.flatMap(({ recipe: { spread } }) => {
    const question = spread?.answers.map(([column]) => column) ?? [];
    if (!question.some((column) => codebook.has(column) && !variables.some(({ name }) => name === column))) return [];
    return question.map((column) => messages.boxSet({ column, box: { question } }));
  });
  const unread = variables.filter(
    (variable) =>
      codebook.get(variable.name)?.questionType === "multi-select" && !variable.recipe.box && !variable.recipe.split,
  );
  const sets = [...groupBy(unread, ({ name }) => codebook.get(name)?.question).values()].filter(
    (set) =>
      set.every((variable) => answersOf(variable).length <= 1) && set.some(({ labels }) => labels.includes(null)),
  );
  const boxes = sets.flatMap((set) => {
    const question = set.map(({ name }) => name);
    return set.map((variable) =>
      messages.boxSet({ column: variable.name, box: { tick: answersOf(variable)[0], question } }),
    );
  });
  const asTheyStand = variables.filter(({ name, recipe }) => {
    const { order = [], questionType } = codebook.get(name) ?? {};
    return recipe.box && questionType !== "multi-select" && order.some((label) => label !== "yes" && label !== "no");
  });
  return [...gathered, ...boxes, ...asTheyStand.map(({ name }) => messages.boxSet({ column: name }))];
}
