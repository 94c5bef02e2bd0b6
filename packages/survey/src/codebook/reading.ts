// The parts of a codebook that change how cells are read, and so come before anything is guessed.
import type { SourceSettings, Variable } from "@chimap/plugin";
import { sum, type Decision } from "@chimap/table";
import { groupBy } from "@chimap/table/internal";
import { roleTwice } from "../messages/codebook.js";
import * as messages from "../messages/columns.js";
import { countFound } from "../messages/rows.js";
import { answersOf, casesWith } from "../plan/column.js";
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

export function marksInCodebook(codebook: Codebook, variables: readonly Variable[]): Decision[] {
  return variables.flatMap((variable) => {
    const labels = codebook.get(variable.name)?.skipped;
    return labels
      ? [messages.skipMarks({ column: variable.name, labels, cases: casesWith(variable, labels) }, "codebook")]
      : [];
  });
}

/**
 * Columns of one value or nothing are tick boxes if the codebook makes them a multi-select. Naming the columns of a
 * single choice that was gathered from several takes it apart again.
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
  return [...gathered, ...boxes];
}
