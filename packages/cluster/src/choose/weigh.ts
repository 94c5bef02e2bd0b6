import type { RunContext, Steps } from "@chimap/plugin";
import type { Answers } from "../data/answers.js";
import { answerOf, setAside, threadPays, type Fit } from "../data/aside.js";
import type { Design } from "../design/design.js";
import { typesToFind } from "../types/find.js";
import type { TypeTest } from "../types/test.js";
import type { KRequest } from "./k.js";
import { preferredKs, worthComparing, type Judged } from "./prefer.js";

interface Choosing<Figures, Ground> {
  request: KRequest;
  possible: readonly number[];
  judge: boolean;
  /** The method's own figures for some values of k. */
  compare(ks: number[]): Fit<Figures[]>;
  /** The search that the method goes on to, where another thread can do it. */
  searchAt?(k: number): Fit;
  /** The method's work that does not depend on k. */
  prepare(): Steps<Ground>;
}

interface Weighed<Figures, Ground> {
  test?: TypeTest;
  candidates?: Figures[];
  /** The values of k, the best first. */
  order: number[];
  ground: Ground;
}

/**
 * Chooses a number of segments by the test of types, and where there is a range, by the figures of those worth comparing.
 * Where a thread pays, it shares this work and starts on the search.
 */
export function* weighKs<Figures extends Judged, Ground>(
  design: Design,
  answers: Answers,
  { request, possible, judge, compare, searchAt, prepare }: Choosing<Figures, Ground>,
  context: RunContext,
): Steps<Weighed<Figures, Ground>> {
  const types = judge ? typesToFind(design, answers, context) : undefined;
  // Few tests find so many types that more values of k are then compared.
  const usual = request.compare
    ? compare(worthComparing(possible, request, types && { classesAt: new Map() }))
    : undefined;
  // With no other work in hand, this thread takes the test, and the search is at the k that is best if there are no types.
  const takesTest = !context.meanwhile && (searchAt ?? usual?.task) !== undefined;

  function* ownShare(): Steps<Ground> {
    if (context.meanwhile) yield* context.meanwhile();
    if (takesTest && types) answerOf(types);
    if (usual && !usual.task) answerOf(usual);
    return yield* prepare();
  }
  const searches = new Map(possible.map((k) => [k, searchAt?.(k)]));
  const ground = threadPays(design.source, answers, context)
    ? yield* setAside({ test: takesTest ? undefined : types, candidates: usual, searches }, ownShare, context)
    : yield* prepare();

  const test = types && answerOf(types);
  const ks = worthComparing(possible, request, test);
  const candidates = request.compare ? answerOf(compare(ks)) : undefined;
  return { test, candidates, order: preferredKs(ks, test, candidates), ground };
}
