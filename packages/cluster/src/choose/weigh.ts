import { wait, type RunContext, type Steps } from "@chimap/plugin";
import type { Answers } from "../data/answers.js";
import { answerOf, setAside, threadPays, type Fit } from "../data/aside.js";
import type { Design } from "../design/design.js";
import { typesToFind } from "../types/find.js";
import type { TypeTest } from "../types/test.js";
import type { KRequest } from "./k.js";
import { worthComparing } from "./prefer.js";

interface Choosing<Figures> {
  request: KRequest;
  possible: readonly number[];
  judge: boolean;
  /** The method's own figures for some values of k. */
  compare(ks: number[]): Fit<Figures[]>;
}

/** What a number of segments is chosen by: the test of types, and where there is a range, the figures of those worth comparing. */
export function* weighKs<Figures>(
  design: Design,
  answers: Answers,
  { request, possible, judge, compare }: Choosing<Figures>,
  context: RunContext,
): Steps<{ test?: TypeTest; ks: number[]; candidates?: Figures[] }> {
  const types = judge ? typesToFind(design, answers, context) : undefined;
  if (types && request.compare && threadPays(design.source, answers, context)) {
    // Few tests find so many types that more values of k are then compared.
    const usual = compare(worthComparing(possible, request, { classesAt: new Map() }));
    if (context.meanwhile) yield* setAside([types, usual], context.meanwhile, context);
    else yield* setAside<unknown>([types], () => wait(answerOf(usual)), context);
  }
  const test = types && answerOf(types);
  const ks = worthComparing(possible, request, test);
  return { test, ks, candidates: request.compare ? answerOf(compare(ks)) : undefined };
}
