import { fault, isInputError, say } from "@chimap/table";
import { wordingOf } from "@chimap/table/internal";
import * as messages from "./messages.js";

/** Runs work on a file, so that any fault in it, or in reaching it, names the file. */
export async function concerning<Value>(name: string | undefined, work: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    const code = String((error as { code?: unknown } | undefined)?.code);
    const found = isInputError(error) ? error : messages.systemFault({ code }, error);
    if (!found || name === undefined) throw found ?? error;
    const wording = wordingOf(found);
    const named = fault(found.code, found.params ?? {}, { ...wording, text: say`${name}: ${wording.text}` }, error);
    throw found.questions ? Object.assign(named, { questions: found.questions }) : named;
  }
}
