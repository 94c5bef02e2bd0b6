import { listOf, quote, unknownName, type OptionRef, type Text } from "@chimap/table";
import * as messages from "./messages.js";

/** An option, declared once. Its type, validation, flag, help and documentation all come from this. */
export type OptionDeclaration = {
  /** It names other options with `say` and `option`, so that each interface can show them in its own way. */
  help: Text;
  /** What stands for the value in the help, such as `VAR=LABEL`. */
  placeholder?: string;
  required?: boolean;
  /** It is among the few that most users want, which the help and a form show first. */
  common?: boolean;
  /** A heading of its own in the help. */
  group?: string;
} & (
  | { type: "text" | "column"; default?: string }
  /** `columns` are selection patterns, `list` is split at commas, and `assignments` are VAR=VALUE. All are repeatable. */
  | { type: "columns" | "list" | "assignments" }
  | { type: "integer" | "number"; default?: number; min?: number; max?: number }
  | { type: "choice"; choices: readonly string[]; default?: string }
  | { type: "boolean"; default?: boolean }
  /** An object, which only a program or a config file can give. */
  | { type: "object" }
  /** A saved model. A command takes the name of its file. */
  | { type: "model" }
  /** A small file, such as a logo. A caller gives its path, or its name with its `bytes` or their `base64`. */
  | { type: "file" }
  /** A small table, such as targets. A caller gives its records, or a file as for `file`, which a reader then reads. */
  | { type: "table" }
);

export type OptionDeclarations = Readonly<Record<string, OptionDeclaration>>;

export interface SmallFile {
  name: string;
  bytes: Uint8Array;
}

type Assigned = string | number | readonly (string | number)[];

interface ValueByType {
  text: string;
  column: string;
  integer: number;
  number: number;
  boolean: boolean;
  columns: string[];
  list: string[];
  assignments: string[];
  object: object;
  model: object;
  file: SmallFile;
  table: object;
}

/** What a caller may give, where that is more than an analysis gets. */
interface InputByType {
  text: string | number;
  columns: string | readonly (string | number)[];
  list: string | readonly (string | number)[];
  assignments: string | readonly string[] | Readonly<Record<string, Assigned>>;
  file: string | SmallFile | { name: string; base64: string };
  table: string | object;
}

type ValueOf<Declaration> = Declaration extends { choices: readonly (infer Choice)[] }
  ? Choice
  : Declaration extends { type: infer Type extends keyof ValueByType }
    ? ValueByType[Type]
    : never;

type InputOf<Declaration> = Declaration extends { type: infer Type extends keyof InputByType }
  ? InputByType[Type]
  : ValueOf<Declaration>;

type Certain = { default: unknown } | { required: true };

/** Options as a caller gives them. */
export type OptionInput<Declarations> = { -readonly [Name in keyof Declarations]?: InputOf<Declarations[Name]> };

/** Options as an analysis gets them: checked, with the defaults filled in. */
export type OptionValues<Declarations> = {
  -readonly [Name in keyof Declarations as Declarations[Name] extends Certain ? Name : never]: ValueOf<
    Declarations[Name]
  >;
} & {
  -readonly [Name in keyof Declarations as Declarations[Name] extends Certain ? never : Name]?: ValueOf<
    Declarations[Name]
  >;
};

/** `supNumeric` is `--sup-numeric`. */
export function flagOf(name: string): string {
  return `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

/** The options that messages name and that take an object, which no flag can hold. */
const IN_CONFIG = ["order", "recode", "codebook", "plan", "startModes"];

/** A terminal's way to name an option: `--totals keep`, `--no-clean`, `"order" in --config`. */
export function asFlag({ option, value }: OptionRef): string {
  if (IN_CONFIG.includes(option)) return `${quote(option)} in ${flagOf("config")}`;
  const flag = flagOf(option);
  if (value === undefined || value === true) return flag;
  if (value === false) return `--no-${flag.slice(2)}`;
  return `${flag} ${/^[\w.,:=-]+$/.test(String(value)) ? value : quote(String(value))}`;
}

/**
 * Checks the declared options and fills in their defaults. Numbers may come as text. Other options are passed over.
 * @example
 * ```js
 * import { resolveOptions } from "@chimap/plugin";
 * const declared = { minBase: { type: "integer", default: 30, min: 0, help: "The smallest base to show." } };
 * console.log(resolveOptions(declared, { minBase: "50" })); // { minBase: 50 }
 * ```
 */
export function resolveOptions<Declarations extends OptionDeclarations>(
  declarations: Declarations,
  given: object,
): OptionValues<Declarations> {
  const values: Record<string, unknown> = {};
  for (const [name, declaration] of Object.entries(declarations)) {
    const value =
      (given as Record<string, unknown>)[name] ?? ("default" in declaration ? declaration.default : undefined);
    if (value !== undefined) values[name] = checkValue(name, declaration, value);
    else if (declaration.required) throw messages.missingOption({ option: name }, declaration.help);
  }
  return values as OptionValues<Declarations>;
}

/** A misspelt option would otherwise be ignored, and the result silently differ from what was asked for. */
export function refuseUnknownOptions(declarations: OptionDeclarations, given: object, where = "Options"): void {
  const unknown = Object.keys(given).find((name) => !Object.hasOwn(declarations, name));
  if (unknown !== undefined) throw unknownName(unknown, Object.keys(declarations), where, "option");
}

function checkValue(option: string, declaration: OptionDeclaration, value: unknown): unknown {
  const refuse = (wanted: string): never => {
    const shown = typeof value === "object" ? JSON.stringify(value) : String(value);
    throw messages.badValue({ option, value: shown, wanted });
  };
  const text = (item: unknown): string =>
    typeof item === "string" || typeof item === "number" ? String(item) : refuse("text");
  const isObject = typeof value === "object" && value !== null && !Array.isArray(value);

  switch (declaration.type) {
    case "text":
    case "column":
      return text(value);
    case "columns":
      return [value].flat().map(text);
    case "list":
      return [value]
        .flat()
        .flatMap((item) =>
          text(item)
            .split(",")
            .map((part) => part.trim()),
        )
        .filter((part) => part !== "");
    case "assignments":
      if (!isObject) return [value].flat().map(text);
      // The closing comma marks a list of one, such as a single cut.
      return Object.entries(value).map(
        ([name, item]) => `${name}=${Array.isArray(item) ? `${item.map(text).join(",")},` : text(item)}`,
      );
    case "integer":
    case "number": {
      const { min = -Infinity, max = Infinity } = declaration;
      const number = toNumber(value);
      const whole = declaration.type === "integer";
      if ((whole ? Number.isSafeInteger(number) : Number.isFinite(number)) && number >= min && number <= max)
        return number;
      const noun = whole ? "a whole number" : "a number";
      if (max < Infinity) return refuse(`${noun} from ${min} to ${max}`);
      return refuse(min > -Infinity ? `${noun} of ${min} or more` : noun);
    }
    case "choice":
      return declaration.choices.includes(value as string)
        ? value
        : refuse(`one of ${listOf(declaration.choices.map(quote), 12)}`);
    case "boolean":
      return typeof value === "boolean" ? value : refuse("true or false");
    case "file":
      return smallFileOf(value) ?? refuse("a file");
    case "table":
      return typeof value === "object" ? value : refuse("a table, or the path of one");
    case "object":
    case "model":
      return isObject ? value : refuse(declaration.type === "model" ? "a saved model" : "an object");
  }
}

function toNumber(value: unknown): number {
  if (typeof value === "number") return value;
  return typeof value === "string" && value.trim() !== "" ? Number(value) : NaN;
}

function smallFileOf(value: unknown): SmallFile | undefined {
  const { name, bytes, base64 } = value as Partial<SmallFile> & { base64?: unknown };
  if (typeof name !== "string") return undefined;
  if (bytes instanceof Uint8Array) return { name, bytes };
  if (typeof base64 !== "string" || base64.length % 4 || !/^[A-Za-z\d+/]*={0,2}$/.test(base64)) return undefined;
  return { name, bytes: Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)) };
}
