import { asFlag } from "@chimap/plugin/internal";
import { InputError, isInputError } from "@chimap/table";
import { inWords } from "@chimap/table/internal";

const SYSTEM_REASONS: Record<string, string> = {
  ENOENT: "There is no such file or folder. Check its name, and the folder that you are in.",
  ENOTDIR: "Part of this path is a file, not a folder.",
  EEXIST: "Part of this path is a file, not a folder.",
  EISDIR: "This is a folder. Name a file.",
  EACCES: "Permission is denied. Use another folder, or change the permissions.",
  EPERM: "Permission is denied. Close the file if another program has it open.",
  EBUSY: "Another program has the file open. Close it there.",
  EROFS: "This disk is read-only. Write to another folder.",
  ENOSPC: "The disk is full. Free some space, or write to another disk.",
  ENAMETOOLONG: "The name is too long.",
  ELOOP: "This path has a loop of links.",
};

/** Runs work on a file, so that any fault in it, or in reaching it, names the file. */
export async function concerning<Value>(path: string, work: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    const reason = isInputError(error)
      ? inWords(error, asFlag)
      : SYSTEM_REASONS[(error as NodeJS.ErrnoException | undefined)?.code ?? ""];
    if (reason === undefined) throw error;
    throw new InputError((error as InputError).code, `${path === "-" ? "standard input" : path}: ${reason}`, {
      cause: error,
    });
  }
}
