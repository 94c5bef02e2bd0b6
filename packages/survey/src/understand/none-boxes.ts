// A box such as "None of these" follows from the other boxes. Beside them it would make a type of person out of chance.
import { groupBy } from "@chimap/table/internal";
import type { SurveyColumn } from "../plan/column.js";
import { casesWhere, type Sample } from "./sample.js";

/** Chance must put a box beside another this often, before it means anything that it stands alone. */
const LEAST_EXPECTED = 5;
/** Where the form does not prevent it, a few tick "None" and something else: up to this share of what chance gives. */
const SLIPS = 0.1;
/** "None" and "Don't know". Where more boxes stand alone, people just tick one. */
const MOST_ALONE = 2;
const FEWEST_OTHERS = 2;

/** The names of the boxes that rule out the rest of their multi-select. The ticks show them, in any language. */
export function findNoneBoxes(columns: readonly SurveyColumn[], sample: Sample): Set<string> {
  const boxes = columns.filter(({ name, question }) => question?.type === "multi-select" && sample.has(name));
  const found = [...groupBy(boxes, ({ question }) => question).values()].flatMap((own) => {
    const alone = standingAlone(own, sample);
    return alone.length <= MOST_ALONE && own.length - alone.length >= FEWEST_OTHERS ? alone : [];
  });
  return new Set(found.map(({ name }) => name));
}

function standingAlone(boxes: readonly SurveyColumn[], sample: Sample): SurveyColumn[] {
  const ticked = boxes.map(({ name, tick = "yes" }) => {
    const { labels, codes } = sample.column(name);
    const code = labels.indexOf(tick);
    return (row: number): number => Number(codes[row] === code);
  });
  const ticks = new Uint32Array(sample.rowCount);
  for (const at of ticked) for (let row = 0; row < ticks.length; row++) ticks[row] += at(row);
  const answered = casesWhere(sample, (row) => ticks[row] > 0);
  return boxes.filter((_, k) => {
    const at = ticked[k];
    const own = casesWhere(sample, (row) => at(row) > 0);
    const others = casesWhere(sample, (row) => ticks[row] > at(row));
    const both = own + others - answered;
    const expected = (own * others) / answered;
    return expected >= LEAST_EXPECTED && both <= SLIPS * expected;
  });
}
