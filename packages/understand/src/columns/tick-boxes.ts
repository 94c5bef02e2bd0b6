import { plural, quoteAll, type Column, type Table } from "@chimap/table";
import { answeredRows, asYesNo, isBlank, looksNumeric, UNTICKED } from "@chimap/table/internal";

/** Ticks that do not name their option. */
const TICK = /^(?:1|1\.0|x|y|yes|true|on|selected|checked|mentioned|quoted|ausgewählt|[✓✔☑])$/i;
/** What ends the name of one option's column: `Q4_1`, `q4___1`, `Q4.1`, `Q4r1`, `Q4_6_TEXT`. */
const NUMBERED = /^(.*[^_.\d]\d*|\d+)(?:_{1,3}|\.|(?<=\d)r)\d+(?:_text|_other)?$/i;
const OTHER = /other|specify|text$/i;

type State = "ticked" | "unticked" | "blank";

/** A column that holds one option of a multi-select question. */
interface Box {
  column: Column;
  /** The one label that means ticked, unless nobody ticked it. */
  tick?: string;
  /** By code. */
  states: State[];
}

/**
 * Turns each multi-select question that has one column an option into yes/no variables. An empty box is "no" if the row
 * answered the question at all, and missing otherwise.
 */
export function readTickBoxes(table: Table): Table {
  const replaced = new Map<Column, Column>();
  const questions: string[] = [];
  for (const { question, columns } of runsOf(table.columns)) {
    const boxes = columns.map(asBox).filter((box) => box !== undefined);
    if (!isMultiSelect(question, columns, boxes)) continue;
    const answered = answeredRows(columns, table.rowCount);
    if (!boxes.some((box) => hasUnticked(box, answered))) continue;
    for (const box of boxes) replaced.set(box.column, toYesNo(box, columns, answered));
    questions.push(question || columns[0].name);
  }
  if (!questions.length) return table;
  const message =
    `Read ${plural(replaced.size, "column")} as the tick boxes of ${quoteAll(questions)}. ` +
    "Each is yes or no, or missing in a row that has nothing for the whole question.";
  const columns = table.columns.map((column) => replaced.get(column) ?? column);
  return { ...table, columns, notes: [...(table.notes ?? []), { code: "tick-boxes", message }] };
}

/** Neighbouring columns that belong to one question. */
function runsOf(columns: readonly Column[]): { question: string; columns: Column[] }[] {
  const runs: { question?: string; columns: Column[] }[] = [];
  for (const column of columns) {
    const last = runs.at(-1);
    const continues = last?.question && column.name.startsWith(`${last.question}: `);
    const question = continues ? last.question : questionOf(column);
    if (last && question === last.question) last.columns.push(column);
    else runs.push({ question, columns: [column] });
  }
  return runs.flatMap(({ question, columns }) =>
    question !== undefined && columns.length > 1 ? [{ question, columns }] : [],
  );
}

/** From `question: option`, `question [option]`, `question/option` or a numbered name. A box named as its tick has "". */
function questionOf(column: Column): string | undefined {
  const { name } = column;
  const tick = asBox(column)?.tick;
  if (tick === name) return "";
  if (tick !== undefined && name.endsWith(`: ${tick}`)) return name.slice(0, -tick.length - 2);
  const cut = [name.lastIndexOf(": "), name.endsWith("]") ? name.indexOf("[") : -1, name.indexOf("/")].find(
    (at) => at > 0,
  );
  if (cut !== undefined) return name.slice(0, cut).trim();
  return name.length < 100 ? NUMBERED.exec(name)?.[1] : undefined;
}

function asBox(column: Column): Box | undefined {
  if (column.labels.length > 8) return undefined;
  const texts = column.labels.map((label) => label?.trim() ?? "");
  const states = texts.map((text): State => (isBlank(text) ? "blank" : UNTICKED.test(text) ? "unticked" : "ticked"));
  const ticks = texts.filter((_, code) => states[code] === "ticked");
  return new Set(ticks.map((text) => text.toLowerCase())).size > 1 ? undefined : { column, tick: ticks[0], states };
}

/** The rows of a rating grid may each have one answer too, but those neither name their column nor all differ. */
function isMultiSelect(question: string, columns: readonly Column[], boxes: readonly Box[]): boolean {
  const ticks = boxes.map(({ tick }) => tick).filter((tick) => tick !== undefined);
  const inBoxes = new Set(boxes.map(({ column }) => column));
  const others = columns.filter(
    (column) => !inBoxes.has(column) && !OTHER.test(`${column.title ?? ""} ${column.name}`),
  );
  if (!ticks.length || boxes.length < 2) return false;
  if (question === "" || boxes.some(({ states }) => states.includes("unticked"))) return true;
  if (
    boxes.every(
      ({ column, tick }) => tick === undefined || column.name.endsWith(`: ${tick}`) || OTHER.test(column.name),
    )
  )
    return true;
  if (others.length || ticks.length < 2) return false;
  return (
    ticks.every((tick) => TICK.test(tick)) || (new Set(ticks).size === ticks.length && boxes.every(namesItsOption))
  );
}

/** A number is an option's code, and not a count, only where it is the option's own number. */
function namesItsOption({ column, tick }: Box, position: number): boolean {
  if (tick === undefined || !looksNumeric(tick)) return true;
  return Number(tick) === position + 1 || column.name.endsWith(`_${tick}`);
}

function hasUnticked({ column, states }: Box, answered: Uint8Array): boolean {
  return column.codes.some((code, row) => answered[row] && states[code] !== "ticked");
}

function toYesNo({ column, tick }: Box, question: readonly Column[], answered: Uint8Array): Column {
  // The tick may be the only place where the file names the option.
  const known = tick === undefined || TICK.test(tick) || `${column.name} ${column.title ?? ""}`.includes(tick);
  const title = known ? column.title : column.title ? `${column.title}: ${tick}` : tick;
  return {
    ...asYesNo(
      column,
      { ...(tick === undefined ? {} : { tick }), question: question.map(({ name }) => name) },
      answered,
    ),
    title,
  };
}
