import type { Analysis, Plugin } from "@chimap/plugin";
import { analysisShape, returnShapes, type Shape } from "@chimap/plugin/testing";
import { InputError, isInputError, quote } from "@chimap/table";

const KINDS = {
  readers: "reader",
  sources: "engine",
  preparers: "preparer",
  analyses: "analysis",
  charts: "chart",
  writers: "writer",
} satisfies Record<Exclude<keyof Plugin, "name" | "apiVersion" | "composites" | "words">, string>;

const RETURNS: Partial<Record<string, Shape>> = {
  read: returnShapes.table,
  run: returnShapes.result,
  apply: returnShapes.result,
  describe: returnShapes.blocks,
  draw: returnShapes.figure,
};

/** A thrown value on one line, with the place that threw it. */
export function thrownText(thrown: unknown): string {
  if (!(thrown instanceof Error)) return String(thrown);
  const place = /^\s+at .*?(file:\/\/\S+:\d+):\d+/m.exec(thrown.stack ?? "")?.[1];
  return `${String(thrown).replace(/\.$/, "")}${place ? ` (at ${place})` : ""}`;
}

/** The same plugin, whose faults now name it: whatever it throws but an InputError, and whatever it wrongly returns. */
export function guard(plugin: Plugin): Plugin {
  const blameFor =
    (where: string): Blame =>
    (reason, cause) =>
      new InputError(
        "plugin-failed",
        `The plugin ${quote(plugin.name)} failed in ${where}: ${reason}. Tell the plugin's author.`,
        { cause },
      );
  function guardPart(kind: string, part: { name: string }): object {
    const blame = blameFor(`its ${kind} ${quote(part.name)}`);
    const { report } = part as Analysis;
    return {
      ...guardMethods(part, blame, kind === "writer" ? { write: returnShapes.piece } : RETURNS),
      ...(report && { report: guardMethods(report, blame, { write: returnShapes.chapter }) }),
    };
  }
  const lists = Object.entries(KINDS).map(([list, kind]) => [
    list,
    plugin[list as keyof typeof KINDS]?.map((part) => guardPart(kind, part)),
  ]);
  const composites = plugin.composites?.map((compose) => {
    const guarded = guardMethods({ compose }, blameFor("a composite"), { compose: analysisShape });
    return (analyses: readonly Analysis[]) => guardPart("analysis", guarded.compose(analyses));
  });
  return { ...plugin, ...Object.fromEntries(lists), composites };
}

type Blame = (reason: string, cause?: unknown) => InputError;

function guardMethods<Part extends object>(part: Part, blame: Blame, returns: Partial<Record<string, Shape>>): Part {
  const fail = (thrown: unknown): never => {
    throw isInputError(thrown) ? thrown : blame(thrownText(thrown), thrown);
  };
  const entries = namesIn(part).map((name) => {
    const member: unknown = Reflect.get(part, name);
    if (typeof member !== "function") return [name, member];
    const checked = (value: unknown): unknown => {
      const fault = returns[name]?.(value, `${name}()`);
      if (fault) throw blame(fault);
      return value;
    };
    const follow = returns[name] === returnShapes.piece ? followPieces : followWork;
    const guarded = (...args: unknown[]): unknown => {
      try {
        return follow(member.apply(part, args), checked, fail);
      } catch (thrown) {
        return fail(thrown);
      }
    };
    return [name, guarded];
  });
  return Object.fromEntries(entries);
}

/** An instance of a class keeps its methods on its prototypes. */
function namesIn(part: object | null): string[] {
  if (part === null || part === Object.prototype) return [];
  return [...namesIn(Object.getPrototypeOf(part) as object | null), ...Object.getOwnPropertyNames(part)];
}

type Follow = (work: unknown, checked: (value: unknown) => unknown, fail: (thrown: unknown) => never) => unknown;

/** The work may be a value, a promise or steps, and stays what it is. */
const followWork: Follow = (work, checked, fail) => {
  if (work instanceof Promise) return work.then(checked, fail);
  if (Object.prototype.toString.call(work) !== "[object Generator]") return checked(work);
  return (function* () {
    try {
      return checked(yield* work as Generator);
    } catch (thrown) {
      return fail(thrown);
    }
  })();
};

const followPieces: Follow = async function* (pieces, checked, fail) {
  try {
    for await (const piece of (await pieces) as AsyncIterable<unknown>) yield checked(piece);
  } catch (thrown) {
    fail(thrown);
  }
};
