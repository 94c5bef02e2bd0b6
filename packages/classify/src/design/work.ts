// A pass over the rows serves four fits as soon as one. So a fit is a generator that asks for its products with X, and
// `together` answers several at once.
import type { Design } from "./design.js";
import { LANES } from "./entries.js";
import type { ProductName } from "./products.js";

interface Request {
  product: ProductName;
  input: Float64Array;
}

export type Work<Result> = Generator<Request, Result, Float64Array>;

function asking(product: ProductName): (input: Float64Array) => Work<Float64Array> {
  return function* (input) {
    return yield { product, input };
  };
}

/** X b. */
export const times = asking("times");
/** X' v. */
export const transposeTimes = asking("transposeTimes");
/** The lower half of X' W X. The next one overwrites it. */
export const weightedBurt = asking("weightedBurt");
/** x' A x for each row x, from the lower half of a symmetric A. */
export const quadraticForms = asking("quadraticForms");

/** The cheapest first, so that pieces of work that are out of step meet at the costly ones. */
const BY_COST: readonly ProductName[] = ["times", "transposeTimes", "weightedBurt", "quadraticForms"];

/** The results of some pieces of work, in their order. `onPass` may throw to stop them. */
export function together<Result>({ products }: Design, works: Iterable<Work<Result>>, onPass?: () => void): Result[] {
  const results: Result[] = [];
  const waiting = new Set<{ index: number; work: Work<Result>; request: Request }>();
  function resume(index: number, work: Work<Result>, answer?: Float64Array): void {
    const next = answer ? work.next(answer) : work.next();
    if (next.done) results[index] = next.value;
    else waiting.add({ index, work, request: next.value });
  }
  function pass(): void {
    onPass?.();
    const groups = BY_COST.map((product) => [...waiting].filter(({ request }) => request.product === product));
    const group = groups.find(({ length }) => length) ?? [];
    const answers = products[group[0].request.product](group.map(({ request }) => request.input));
    for (const [lane, served] of group.entries()) {
      waiting.delete(served);
      resume(served.index, served.work, answers[lane]);
    }
  }
  let started = 0;
  for (const work of works) {
    resume(started++, work);
    while (waiting.size === LANES) pass();
  }
  while (waiting.size) pass();
  return results;
}
