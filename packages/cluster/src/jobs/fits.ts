import { preferredKs, type Judged } from "../choose/prefer.js";
import { compareKs, type ComparisonTask } from "../kmodes/compare.js";
import { searchPrototypes, type PrototypeTask } from "../kmodes/search-prototypes.js";
import { compareClasses, findClasses, searchRows, type ClassTask } from "../lca/find.js";
import { testTypes, type TypeTask, type TypeTest } from "../types/test.js";

export type FitTask =
  | { types: TypeTask }
  | { candidates: ComparisonTask }
  | { prototypes: PrototypeTask }
  | { figures: Omit<ClassTask, "k"> & { ks: number[]; asked: boolean } }
  | { classes: ClassTask };

/** Work to do, or its answer where that is known. */
export interface Stage<Value> {
  task?: FitTask;
  known?: Value;
}

/** The longest parts of finding segments, in the order in which they depend on each other. */
export interface Errand {
  test: Stage<TypeTest>;
  candidates: Stage<Judged[]>;
  /** One for each possible k. Only that of the preferred k is done. */
  searches: Map<number, Stage<unknown>>;
}

export function start(): (errand: Errand) => { test?: TypeTest; candidates?: Judged[]; k: number; found: unknown } {
  return (errand) => {
    const test = outcomeOf(errand.test);
    const candidates = outcomeOf(errand.candidates);
    const [k] = preferredKs([...errand.searches.keys()], test, candidates);
    return { test, candidates, k, found: outcomeOf(errand.searches.get(k) ?? {}) };
  };
}

function outcomeOf<Value>({ task, known }: Stage<Value>): Value | undefined {
  return task ? (fit(task) as Value) : known;
}

function fit(task: FitTask): unknown {
  const progress = (): void => undefined;
  if ("types" in task) return testTypes(task.types);
  if ("candidates" in task) return compareKs(task.candidates, progress);
  if ("prototypes" in task) return searchPrototypes(task.prototypes, progress);
  const { answers, options, seed } = "classes" in task ? task.classes : task.figures;
  const rows = searchRows(answers, options, seed);
  return "classes" in task
    ? findClasses(rows, task.classes.k, options, { seed, progress })
    : compareClasses(rows.problem, task.figures.ks, task.figures.asked, { seed, progress });
}
