import { range, sum } from "@chimap/table";
import { classScores, type Classes } from "../mixture/classes.js";
import { divide } from "../mixture/divide.js";
import type { Problem } from "../mixture/problem.js";
import { lineBetween, valleyOn, type Valley } from "./valley.js";

/** How well some classes stand apart. */
interface Separation {
  /** For the two that are least apart: the density of cases halfway between them, as a share of that at their centres. */
  valley: number;
  /** The same for the twin, which has the same margins and correlations, but no types. */
  nullValley: number;
  /** Whether every class stands apart from every other. */
  apart: boolean;
  /** The rows whose likeliest class is each class. */
  members: number[][];
}

/** A valley must be under `share` of its twin's, or of flat ground if that is lower, by `errors` standard errors. */
export interface Demand {
  share: number;
  errors: number;
}

export const DEMANDS = {
  /** For a few yes-or-no questions, whose twin is a close one, when no further class is worth fitting. */
  lenient: { share: 1, errors: 2 },
  /** One more class would not lower BIC. */
  usual: { share: 0.9, errors: 2.5 },
  /** Classes that leave the answers related may be slices of a trait that is spread more evenly than the twin's. */
  strict: { share: 0.7, errors: 2.5 },
} satisfies Record<string, Demand>;
/** Ground this empty parts two types whatever the twin shows: correlations near 1 can imitate any two groups. */
const EMPTY = 0.2;
/** The demand is on all pairs of classes together. Each by itself must pass by this many standard errors. */
const EACH = 0.5;
/** One or two questions always leave gaps between their answers. Types differ on more. */
const LEAST_BREADTH = 2.5;

/** The twin is put through the data's own classes. */
export function measureSeparation(problem: Problem, twin: Problem, classes: Classes, demand: Demand): Separation {
  const k = classes.shares.length;
  const scores = classScores(problem, classes);
  const real = divide(problem, scores);
  const imitated = divide(twin, scores);
  const pairs = range(k).flatMap((b) =>
    range(b).map((a) => {
      const line = lineBetween(problem, real.tallies, a, b);
      const own = valleyOn(line, real, true);
      const chance = valleyOn(line, imitated, false);
      return { own, chance, lead: line.breadth < LEAST_BREADTH ? -Infinity : leadOf(own, chance, demand.share) };
    }),
  );
  const closest = pairs.reduce((least, pair) => (pair.lead < least.lead ? pair : least));
  // The pairs share their classes, so they count as only k - 1 pieces of evidence.
  const together = (sum(pairs.map(({ lead }) => lead)) / pairs.length) * Math.sqrt(k - 1);
  return {
    valley: Math.exp(closest.own.depth),
    nullValley: Math.exp(closest.chance.depth),
    apart: closest.lead > EACH && together > demand.errors,
    members: real.members,
  };
}

/** By how many standard errors a valley is deeper than it must be. */
function leadOf(own: Valley, chance: Valley, share: number): number {
  const bar = Math.log(Math.max(EMPTY, share * Math.min(1, Math.exp(chance.depth))));
  const error = Math.sqrt(own.variance + (chance.depth < 0 ? chance.variance : 0));
  return (bar - own.depth) / Math.max(error, 1e-9);
}
