import { compareKs, type ComparisonTask } from "../kmodes/compare.js";
import { searchPrototypes, type PrototypeTask } from "../kmodes/search-prototypes.js";
import { compareClasses, findClasses, searchRows, type ClassTask } from "../lca/find.js";
import { testTypes, type TypeTask } from "../types/test.js";

export type FitTask =
  | { types: TypeTask }
  | { candidates: ComparisonTask }
  | { prototypes: PrototypeTask }
  | { figures: Omit<ClassTask, "k"> & { ks: number[]; asked: boolean } }
  | { classes: ClassTask };

/** The longest parts of finding segments. */
export function start(): (tasks: FitTask[]) => unknown[] {
  return (tasks) => tasks.map(fit);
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
