import { InputError, labelKey, listOf, quote, quoteAll, type Note } from "@chimap/table";
import { answersOf, type Question, type SurveyColumn } from "../columns/column.js";
import { listedOrder, useOf, type CodebookEntry } from "./entries.js";

/** Overrides what was recognised. Returns the category orders that differ from the file's. */
export function applyCodebook(
  columns: readonly SurveyColumn[],
  entries: ReadonlyMap<string, CodebookEntry>,
  allNames: readonly string[],
): { order: Record<string, string[]>; notes: Note[] } {
  const questions = new Map(columns.flatMap(({ question }) => (question ? [[question.name, question] as const] : [])));
  const orders: [string, string[]][] = [];
  for (const column of columns) {
    const entry = entries.get(column.name);
    if (!entry) continue;
    const answers = answersOf(column.variable);
    const spelled = (labels: string[]): string[] =>
      labels.map((label) => answers.find((own) => labelKey(own, "case") === labelKey(label, "case")) ?? label);
    if (entry.label && entry.label !== column.label) column.label = column.item = entry.label;
    Object.assign(column, {
      declined: spelled(entry.declined ?? column.declined),
      unsure: spelled(entry.unsure ?? column.unsure),
      tick: entry.tick ? spelled([entry.tick])[0] : column.tick,
    });
    if (entry.role && !column.setBy)
      Object.assign(column, {
        role: entry.role,
        setBy: "codebook",
        reason: "set in the codebook",
        demographic: entry.role === "demographic" || (entry.role === "active" && column.demographic),
      });
    if (entry.question !== undefined) {
      const question: Question | undefined = entry.question
        ? (questions.get(entry.question) ?? { name: entry.question, type: "grid" })
        : undefined;
      if (question)
        questions.set(question.name, Object.assign(question, { type: entry.questionType ?? question.type }));
      column.question = question;
    }

    if (column.question?.type === "multi-select" && answers.length > 1 && !answers.includes(column.tick ?? ""))
      throw new InputError(
        "bad-codebook",
        `In the codebook, ${quote(column.name)} is part of a multi-select. Give its "tick": which of ${quoteAll(answers)} means a ticked box.`,
      );

    const usual = listedOrder(column, column.variable);
    const order = entry.order?.length ? spelled(entry.order) : usual;
    if (order !== usual) checkOrder(column, order, usual);
    const reordered = order.join("\0") !== usual.join("\0");
    const kind = entry.scale === undefined ? column.scale?.kind : entry.scale;
    if (reordered || (kind && !column.scale)) orders.push([column.name, order]);
    const steps = order.filter((label) => !column.declined.includes(label) && !column.unsure.includes(label));
    column.scale = kind ? { ...(column.scale && !reordered ? column.scale : { steps }), kind } : undefined;
  }

  const names = new Set(allNames);
  const absent = [...entries.keys()].filter((name) => !names.has(name));
  if (absent.length && absent.length === entries.size)
    throw new InputError(
      "bad-codebook",
      `The data has none of the codebook's columns (${quoteAll(absent)}). It was written for another file.`,
    );
  const repeated = columns.find(
    (column) => entries.has(column.name) && columns.some((other) => other !== column && other.label === column.label),
  );
  if (repeated)
    throw new InputError(
      "bad-codebook",
      `In the codebook, two columns have the label ${quote(repeated.label)}. Give each its own.`,
    );
  const changed = [...entries.values()]
    .filter(({ role, use }) => role && use && use !== useOf(role))
    .map(({ name, role }) => `${quote(name)} is ${role}`);
  const notes = [
    ...(absent.length
      ? [{ code: "codebook-unused", message: `The codebook has columns that the data lacks: ${quoteAll(absent)}.` }]
      : []),
    ...(changed.length
      ? [
          {
            code: "codebook-roles",
            message: `By its "role" in the codebook, ${listOf(changed)}. The "use" field is not read.`,
          },
        ]
      : []),
  ];
  return { order: Object.fromEntries(orders), notes };
}

/** An order may list answers that nobody gave, or skip some; both at once is a typing mistake. */
function checkOrder({ name, variable, declined, unsure }: SurveyColumn, order: string[], usual: string[]): void {
  const answers = new Set(answersOf(variable));
  const [known, listed] = [new Set([...usual, ...answers]), new Set([...order, ...declined, ...unsure])];
  const strange = order.find((label) => !known.has(label));
  const skipped = usual.filter((label) => answers.has(label) && !listed.has(label));
  if (strange !== undefined && skipped.length)
    throw new InputError(
      "bad-codebook",
      `In the codebook, the order of ${quote(name)} has ${quote(strange)}, which nobody answered, and lacks ${quoteAll(skipped)}. Correct the spelling, or list them all.`,
    );
}
