import type { Result } from "@chimap/table";
import { drawBars, recordsOf } from "@chimap/viz/internal";
import type { DraftPart } from "../document/draft.js";
import { askedText } from "../findings/cite.js";
import type { Evidence } from "../findings/evidence.js";
import type { Finding } from "../findings/finding.js";
import { chapterWords } from "../phrases/document.js";

type Driver = { question: string; skill: number; low: number | null };

const MOST_DRIVERS = 10;

/** How well the target is predicted, and the questions that clearly help. */
export function predictionParts(
  { prediction, columns }: Evidence,
  findings: readonly Finding[],
  [color]: readonly string[],
): DraftPart[] {
  const told = findings.find(({ kind }) => kind === "prediction");
  const rows = recordsOf<Driver>(prediction as Result, "drivers")
    .filter(({ low }) => Number(low) > 0)
    .slice(0, MOST_DRIVERS)
    .map(({ question, skill }) => {
      const column = columns.get(question);
      return { label: column ? askedText(column) : question, shares: [skill] };
    });
  if (!rows.length) return told ? [{ type: "text", text: told.text }] : [];
  const title = chapterWords.drivers();
  const figure = {
    name: "drivers",
    ...drawBars(title, chapterWords.driversCaption(), { series: [{ name: title, color }], rows }),
  };
  return [{ type: "figure", figure, id: "prediction", headline: told?.headline }];
}
