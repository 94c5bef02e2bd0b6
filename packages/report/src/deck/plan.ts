import { sum } from "@chimap/table";
import type { FigurePart, FindingsPart, Part, Section, TablePart } from "../document/document.js";
import { columnShares } from "../document/tables.js";
import { documentWords } from "../phrases/document.js";
import { BODY, heightOf, inRuns, TITLE } from "./layout.js";

/** A paragraph or a table, with the height in inches that it takes. */
export type Passage = { height: number } & (
  { text: string; style: "heading" | "text" | "bullet" } | { table: TablePart; size: number }
);

/** What one slide holds. `kicker` is the small line above its title, and `question` the title's own first line. */
export type PlannedSlide = { kicker: string; title: string; question?: string } & (
  | { kind: "findings"; items: FindingsPart["items"]; first: number }
  | { kind: "figure"; part: FigurePart }
  | { kind: "passages"; passages: Passage[] }
);

export const TEXT_SIZE = 13;
/** A table takes the largest at which it fits one slide. */
const TABLE_SIZES = [15, 14, 13, 12];
/** The least size of findings. More of them than fit at it go on to another slide. */
const FINDING_SIZE = 15;
const MOST_BARS = 20;
const MOST_STACKS = 12;
const GAP = 0.14;
export const QUESTION_SIZE = 15;
const LEAST_TITLE = 16;

/** Divides a section among slides: one for each chart and each card, and as many as its words need. */
export function planSection({ title, parts }: Section): PlannedSlide[] {
  const slides: PlannedSlide[] = [];
  let passages: Passage[] = [];
  const flush = (): void => {
    slides.push(...passageSlides("", title, passages));
    passages = [];
  };
  for (const part of parts) {
    const own = ownSlides(part, title);
    // A heading after a table would be left at the foot of its slide.
    if (own.length || (part.type === "heading" && passages.some((one) => "table" in one))) flush();
    slides.push(...own);
    passages.push(...passagesOf(part));
  }
  flush();
  return slides;
}

function ownSlides(part: Part, section: string): PlannedSlide[] {
  if (part.type === "figure")
    return splitBars(part).map((own) => ({
      kind: "figure",
      kicker: section,
      ...slideTitle(own),
      part: own,
    }));
  if (part.type === "cards")
    return part.cards.flatMap(({ title, subtitle, table }) =>
      passageSlides(section, title, [...passagesOf({ type: "text", text: subtitle }), ...passagesOf(table)]),
    );
  if (part.type !== "findings") return [];
  const heightOfFinding = ({ topic = "", text, bases = "" }: FindingsPart["items"][number]): number =>
    heightOf(topic, BODY.w - 0.5, FINDING_SIZE, true) + heightOf(`${text} ${bases}`, BODY.w - 0.5, FINDING_SIZE) + GAP;
  return evenlyFilled(part.items, heightOfFinding, BODY.h).map((items) => ({
    kind: "findings",
    kicker: "",
    title: items[0] === part.items[0] ? section : documentWords.continued({ title: section }),
    items,
    first: part.items.indexOf(items[0]),
  }));
}

/** A heading such as "93% answer “Yes”" means nothing in a deck's outline, so it opens with its question where both fit. */
function slideTitle({ figure: { title }, headline }: FigurePart): Pick<PlannedSlide, "title" | "question"> {
  if (headline === undefined) return { title };
  const fit = heightOf(title, TITLE.w, QUESTION_SIZE, true) + heightOf(headline, TITLE.w, LEAST_TITLE, true) <= TITLE.h;
  return { title: headline, question: fit ? title : undefined };
}

/** More bars than a slide has room for go on to the next. */
function splitBars(part: FigurePart): FigurePart[] {
  const { bars } = part.figure;
  if (!bars) return [part];
  const isWordy = bars.rows.some(({ label }) => label.length > 140);
  const most = (bars.series.length > 1 ? MOST_STACKS : MOST_BARS) * (isWordy ? 0.6 : 1);
  return inRuns(bars.rows, most).map((rows, i) => ({
    ...part,
    figure: {
      ...part.figure,
      bars: { ...bars, rows },
      title: i ? documentWords.continued(part.figure) : part.figure.title,
    },
    id: i ? undefined : part.id,
    // It speaks of the first bars.
    headline: i ? undefined : part.headline,
    remarks: i ? [] : part.remarks,
  }));
}

function passagesOf(part: Part): Passage[] {
  const paragraph = (text: string, style: "heading" | "text" | "bullet"): Passage => ({
    text,
    style,
    height: heightOf(text, BODY.w - 0.3, TEXT_SIZE, style === "heading") + GAP,
  });
  if (part.type === "heading" || part.type === "text") return [paragraph(part.text, part.type)];
  if (part.type === "list") return part.items.map((item) => paragraph(item, "bullet"));
  return part.type === "table" ? tablePassages(part) : [];
}

export function columnWidths(table: TablePart, size: number): number[] {
  return columnShares(table, 72 * BODY.w, size + 4).map((share) => share * BODY.w);
}

function tablePassages(table: TablePart): Passage[] {
  const cuts = TABLE_SIZES.map((size) => piecesOf(table, size));
  return cuts.find(({ length }) => length === 1) ?? cuts[0];
}

/** A long table is cut between rows, and each piece has its head. */
function piecesOf(table: TablePart, size: number): Passage[] {
  const widths = columnWidths(table, size);
  const rowHeight = (cells: string[]): number =>
    0.12 + Math.max(...cells.map((cell, j) => heightOf(cell, widths[j] - 0.2, size)));
  const head = rowHeight(table.head) + 2 * GAP;
  return filled(table.rows, rowHeight, BODY.h - head - 0.5).map((rows) => ({
    table: { ...table, rows },
    size,
    height: head + sum(rows.map(rowHeight)),
  }));
}

function isHeading(passage?: Passage): passage is Passage & { text: string } {
  return passage !== undefined && "style" in passage && passage.style === "heading";
}

/** A heading stays with what follows it. At the top of a slide it is the title, as it is of the slides that go on from it. */
function passageSlides(kicker: string, title: string, passages: readonly Passage[]): PlannedSlide[] {
  const blocks = passages.flatMap((passage, i) => {
    if (isHeading(passage) && passages[i + 1] && !isHeading(passages[i + 1])) return [];
    return [isHeading(passages[i - 1]) && !isHeading(passage) ? [passages[i - 1], passage] : [passage]];
  });
  const heightOfBlock = (block: Passage[]): number => sum(block.map(({ height }) => height));
  let last = { kicker, title };
  return evenlyFilled(blocks, heightOfBlock, BODY.h).map((run, i) => {
    const own = run.flat();
    const [first, ...rest] = own;
    const slide =
      !kicker && rest.length && isHeading(first)
        ? { kicker: title, title: first.text, passages: rest }
        : { ...last, ...(i > 0 && { title: documentWords.continued(last) }), passages: own };
    const heading = kicker ? undefined : own.findLast(isHeading);
    if (heading) last = { kicker: title, title: heading.text };
    return { kind: "passages", ...slide };
  });
}

/** As few runs as `filled` makes, but with no last one that is nearly empty. */
function evenlyFilled<Item>(items: readonly Item[], heightOfItem: (item: Item) => number, room: number): Item[][] {
  const fewest = filled(items, heightOfItem, room);
  const tighter = [0.6, 0.7, 0.8, 0.9].map((share) => filled(items, heightOfItem, share * room));
  return tighter.find(({ length }) => length === fewest.length) ?? fewest;
}

/** Items in order, in runs that each fill a height. */
function filled<Item>(items: readonly Item[], heightOfItem: (item: Item) => number, room: number): Item[][] {
  const runs: Item[][] = [];
  let used = Infinity;
  for (const item of items) {
    const height = heightOfItem(item);
    if (used + height > room) {
      runs.push([]);
      used = 0;
    }
    runs[runs.length - 1].push(item);
    used += height;
  }
  return runs;
}
