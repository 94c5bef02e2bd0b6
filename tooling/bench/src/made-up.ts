// Seeded surveys whose truth is known: people who differ only by degree, and people of a few types.
import { createRandom, randomNormal, type Random } from "@chimap/numeric";
import { range, sum } from "@chimap/table";

interface MadeUp {
  /** How it was drawn, for a table of the runs that went wrong. */
  design: string;
  rows: Record<string, string | null>[];
  /** The number of types; 1 where there are none. */
  types: number;
}

const SIZES = [120, 250, 500, 1000, 3000];
const WIDTHS = [8, 12, 20, 30];
const SCALES = [2, 3, 5, 7];

const pick = <Item>(items: readonly Item[], random: Random): Item => items[Math.floor(random() * items.length)];

/** Each has mean 0 and variance 1. Only the first is what the test's twin assumes. */
const SHAPES: Record<string, (random: Random) => number> = {
  normal: randomNormal,
  flat: (random) => Math.sqrt(12) * (random() - 0.5),
  skewed: (random) => -Math.log((1 - random()) * (1 - random())) / Math.SQRT2 - Math.SQRT2,
};

/** One to three traits. A rating is a noisy trait cut at uneven points; a choice is the option that the traits favour. */
export function withTraits(seed: number, sizes = SIZES): MadeUp {
  const random = createRandom(seed);
  const size = pick(sizes, random);
  const width = pick(WIDTHS, random);
  const scale = pick(SCALES, random);
  const traits = pick([1, 1, 2, 3], random);
  const shape = pick(["normal", "normal", "flat", "skewed"], random);
  const loading = pick([0.5, 0.7, 0.85], random);
  const kind = pick(["ratings", "ratings", "ratings", "choices"], random);
  const noise = Math.sqrt(1 - loading ** 2);

  const questions = range(width).map((q): ((person: number[]) => number) => {
    if (kind === "ratings") {
      const shift = random() - 0.5;
      const cuts = range(scale - 1).map((i) => shift + (3.5 * (i + 0.75 + random() / 2)) / scale - 1.75);
      const sign = pick([1, 1, -1], random);
      return (person) => {
        const feeling = sign * loading * person[q % traits] + noise * randomNormal(random);
        return cuts.filter((cut) => cut < feeling).length;
      };
    }
    const appeals = range(scale).map(() => range(traits).map(() => randomNormal(random) / Math.sqrt(traits)));
    return (person) => {
      const worth = appeals.map(
        (appeal) => loading * sum(appeal.map((value, d) => value * person[d])) + noise * randomNormal(random),
      );
      return worth.indexOf(Math.max(...worth));
    };
  });
  const people = range(size).map(() => range(traits).map(() => SHAPES[shape](random)));
  const answers = people.map((person) => questions.map((ask) => ask(person)));
  const design = `${size} x ${width}, ${kind} of ${scale}, ${traits} ${shape} traits, loading ${loading}`;
  return { design, rows: asRows(answers, random), types: 1 };
}

/**
 * Two to five types, the largest up to twice the smallest. Any two favour different answers on at least half of the
 * questions, and a person gives the favourite 80% to 90% of the time.
 */
export function withTypes(seed: number, sizes = SIZES): MadeUp {
  const random = createRandom(seed);
  const size = pick(sizes, random);
  const width = pick(WIDTHS, random);
  const scale = pick(SCALES, random);
  const types = pick([2, 3, 4, 5], random);
  const loyalty = pick([0.8, 0.85, 0.9], random);

  const favourites: number[][] = [];
  while (favourites.length < types) {
    const drawn = range(width).map(() => pick(range(scale), random));
    if (favourites.every((other) => other.filter((answer, q) => answer !== drawn[q]).length >= width / 2))
      favourites.push(drawn);
  }
  const tickets = favourites.flatMap((own) => range(pick([2, 3, 4], random)).map(() => own));
  const stray = (favourite: number): number => (favourite + 1 + pick(range(scale - 1), random)) % scale;
  const answers = range(size).map(() =>
    pick(tickets, random).map((favourite) => (random() < loyalty ? favourite : stray(favourite))),
  );
  const design = `${size} x ${width}, ${scale} answers, ${types} types, loyalty ${loyalty}`;
  return { design, rows: asRows(answers, random), types };
}

/** Letters hide any order of the answers. In one survey of three, 5% of the answers are missing. */
function asRows(answers: number[][], random: Random): MadeUp["rows"] {
  const missing = pick([0, 0, 0.05], random);
  const letter = (answer: number): string | null => (random() < missing ? null : "dagbfce"[answer]);
  return answers.map((row) => Object.fromEntries(row.map((answer, q) => [`q${q + 1}`, letter(answer)])));
}
