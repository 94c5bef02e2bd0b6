import { quote } from "./words.js";

/** An option that a message names, perhaps with a value. Each interface shows it in its own way. */
export interface OptionRef {
  option: string;
  value?: string | number | boolean;
}

/** Words, with the options that they name kept apart from them. */
export type Text = string | OptionRef | readonly (string | OptionRef)[];

/** A message in three parts, so that no interface has to take a sentence apart. */
export interface Wording {
  /** What happened, in one sentence. */
  text: Text;
  /** More about it, for any reader. */
  detail?: Text;
  /** The way out, for whoever can change the options. A report leaves it out. */
  advice?: Text;
}

/** Something that the program decided for the user, or that a reader of the numbers must know. */
export interface Note {
  /** A stable name for its kind, such as `column-left-out`. */
  code: string;
  /** The whole of it, in words. */
  message: string;
  /** The values that it rests on, as plain data. */
  params?: Readonly<Record<string, unknown>>;
  /** The options that its advice names. */
  remedy?: OptionRef[];
  wording?: Wording;
}

/** How an interface names an option: as a flag, as a control's label, or as it stands in a program. */
export type Voice = (named: OptionRef) => string;

/**
 * Names an option within a message. Give a switch the value that it is to have.
 * @example
 * ```js
 * import { option } from "@chimap/table";
 * console.log(option("totals", "keep")); // A terminal shows this as --totals keep
 * ```
 */
export function option(name: string, value?: OptionRef["value"]): OptionRef {
  return value === undefined ? { option: name } : { option: name, value };
}

/**
 * A template for words that name options.
 * @example
 * ```js
 * import { option, say } from "@chimap/table";
 * console.log(say`Use ${option("dims", 2)} for a flat map.`);
 * ```
 */
export function say(words: TemplateStringsArray, ...inserts: readonly (Text | number)[]): Text {
  const parts = words.flatMap((word, i) => [word, inserts[i] ?? ""].flat());
  return parts.filter((part) => part !== "").map((part) => (typeof part === "number" ? String(part) : part));
}

/**
 * Makes a note from its code, its values and its words.
 * @example
 * ```js
 * import { note, option, say } from "@chimap/table";
 * const advice = say`Use ${option("minBase", 0)} to keep them.`;
 * console.log(note("small-groups", { groups: 2 }, { text: "2 small groups are left out.", advice }).message);
 * ```
 */
export function note(code: string, params: object, wording: Wording): Required<Note> {
  const remedy = [wording.advice ?? []].flat().filter((part) => typeof part !== "string");
  return { code, params: { ...params }, message: spoken(sentencesOf(wording)), remedy, wording };
}

type Worded = Pick<Note, "message" | "wording">;

/** A plugin's note or error may have only a message. */
export function wordingOf({ message, wording }: Worded): Wording {
  return wording ?? { text: message };
}

/** The whole of a note or an error, as an interface says it. */
export function inWords(worded: Worded, voice: Voice = asCode): string {
  return spoken(sentencesOf(wordingOf(worded)), voice);
}

/** The three parts, end to end. */
export function sentencesOf({ text, detail, advice }: Wording): (string | OptionRef)[] {
  return [text, ...[detail, advice].flatMap((part) => (part ? [" ", part] : []))].flat();
}

export function spoken(text: Text, voice: Voice = asCode): string {
  return [text]
    .flat()
    .map((part) => (typeof part === "string" ? part : voice(part)))
    .join("");
}

function asCode({ option: name, value }: OptionRef): string {
  if (value === undefined) return `\`${name}\``;
  return `\`${name}: ${typeof value === "string" ? quote(value) : value}\``;
}
