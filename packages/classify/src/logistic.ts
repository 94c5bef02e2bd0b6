import { modelOf, type Logistic } from "./design/design.js";
import type { Work } from "./design/work.js";
import { firth } from "./firth.js";
import { maximumLikelihood } from "./maximum-likelihood.js";
import type { Problem } from "./problem.js";

export type Estimator = "firth" | "ml";

export interface LogisticFit extends Logistic {
  converged: boolean;
}

/** `near` is a rough fit: Firth's estimate starts from it. */
export function* fitLogistic(problem: Problem, estimator: Estimator, near?: Float64Array): Work<LogisticFit> {
  const { design, weights } = problem;
  const fit = estimator === "ml" ? maximumLikelihood(problem) : firth(problem, near);
  const { beta, converged } = yield* fit;
  return { ...modelOf(design, beta, weights), converged };
}
