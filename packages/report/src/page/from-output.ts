import type { Output } from "@chimap/plugin";
import { fieldsOf, rowCountOf } from "@chimap/table";
import { PHONE_WIDTH, type DataPart, type FigurePart, type Page } from "./page.js";

/** The page of one analysis. */
export async function pageOf(output: Output): Promise<Page> {
  const figures: FigurePart[] = [];
  for (const name of output.chartNames) figures.push(await figurePart(output, name));
  const notes = output.result.notes.map(({ message }) => message);
  const sections: Page["sections"] = [
    { title: "Summary", parts: [...figures.slice(0, 1), ...output.summary] },
    { title: "Notes on the data", parts: notes.length ? [{ type: "list", items: notes }] : [] },
    { title: "More charts", parts: figures.slice(1) },
    { title: "Tables", parts: dataParts(output) },
  ];
  return {
    title: output.title,
    subtitle: [output.inputName, output.accounting?.text].filter(Boolean).join(". "),
    sections: sections.filter(({ parts }) => parts.length),
  };
}

/** One of an analysis's charts, for a wide screen and, if the chart takes a width, for a phone. */
export async function figurePart(output: Output, name: string, options: object = {}): Promise<FigurePart> {
  const figure = await output.figure(name, options);
  const narrow = await output.figure(name, { ...options, width: PHONE_WIDTH });
  const differs = JSON.stringify(figure.spec) !== JSON.stringify(narrow.spec);
  return { type: "figure", figure, ...(differs ? { narrow } : {}) };
}

/** An analysis's tables. A page is made to be shared, so it has those about single respondents only if they were named. */
export function dataParts({ result, namedTables, respondentTables }: Output): DataPart[] {
  return Object.entries(result.tables).flatMap(([name, table]) =>
    table &&
    rowCountOf(table) &&
    (namedTables.includes(name) || !(respondentTables.includes(name) || fieldsOf(table).includes("private")))
      ? [{ type: "data", name, table }]
      : [],
  );
}
