import { note, sentencesOf, type Note, type Wording } from "./message.js";
import type { Decision, Question } from "./plan.js";

/** The input or the call is at fault. The message names the place, the value and the way out. */
export class InputError extends Error {
  override readonly name = "InputError";
  /** A stable name for the kind of fault, such as `unknown-column`. */
  readonly code: string;
  declare params?: Note["params"];
  declare remedy?: Note["remedy"];
  declare wording?: Wording;
  /** Where the data can be read in more than one way: all that the user must settle. */
  declare questions?: Question[];

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/**
 * Goes by name, not by class, because a plugin may bring its own copy of this package.
 * @example
 * ```js
 * import { InputError, isInputError } from "@chimap/table";
 * console.log(isInputError(new InputError("too-few-rows", "Three rows are needed."))); // true
 * ```
 */
export function isInputError(error: unknown): error is InputError {
  return error instanceof Error && error.name === "InputError";
}

/**
 * Makes the error for bad input, in the same way as a note.
 * @example
 * ```js
 * import { fault, option, say } from "@chimap/table";
 * const advice = say`Choose others with ${option("vars")}.`;
 * console.log(fault("one-answer", { column: "size" }, { text: "Size has one answer.", advice }).message);
 * ```
 */
export function fault(code: string, params: object, wording: Wording, cause?: unknown): InputError {
  const { message, ...about } = note(code, params, wording);
  return Object.assign(new InputError(code, message, cause === undefined ? undefined : { cause }), about);
}

/** Nothing is analysed while a question about the data is open. The error holds them all. */
export function requireAnswers(notes: readonly (Note | Decision)[]): void {
  const questions = notes.filter((one): one is Question => "choices" in one);
  if (!questions.length) return;
  const [first, ...others] = questions;
  const all = questions.flatMap(({ wording }, i) => [i ? "\n" : "", ...sentencesOf(wording)]);
  throw Object.assign(fault(first.code, first.params, others.length ? { text: all } : first.wording), { questions });
}
