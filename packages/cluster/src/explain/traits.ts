import { range, sum, type ColumnLabels, type Counts, type Label } from "@chimap/table";
import { looksNumeric } from "@chimap/table/internal";
import { clusterRow, clusterSums } from "../data/settle.js";
import { nameWords } from "../phrases.js";

/** An active variable, as names see it. */
export interface Nameable extends ColumnLabels {
  topic: string;
  /** For a scale, the codes of its steps, from the lowest up. */
  steps?: number[];
  /** For each category, whether no name may cite it. */
  uncited: boolean[];
}

/** An answer, or a run of steps at one end of a scale, that a name could cite. */
export interface Trait {
  variable: string;
  topic: string;
  label: Label;
  /** How many categories it joins. */
  span: number;
  /** By segment: its share of those who answered, and its share of the whole segment. */
  shares: number[];
  wholeShares: number[];
  /** By segment: its share of those who answered in all the other segments. */
  elsewhere: number[];
  overall: number;
}

const LONGEST_RUN = 5;
/** A name shows an answer of up to this many characters whole. Steps are not joined into a longer one. */
export const LONGEST_LABEL = 56;

export function traitsOf(variables: readonly Nameable[], counts: Counts): Trait[] {
  const sizes = clusterSums(counts, "weights");
  return variables.flatMap((variable, q) => {
    const { name, topic, labels } = variable;
    const weightsOf = (codes: readonly number[]): number[] =>
      sizes.map((_, c) => sum(codes.map((code) => clusterRow(counts, c)[counts.columnOffsets[q] + code])));
    const answered = weightsOf(range(labels.length).filter((code) => labels[code] !== null));
    return citable(variable).map(({ codes, label }) => {
      const own = weightsOf(codes);
      const bases = label === null ? sizes : answered;
      const total = sum(own);
      const base = sum(bases);
      return {
        variable: name,
        topic,
        label,
        span: codes.length,
        shares: own.map((weight, c) => weight / bases[c] || 0),
        wholeShares: own.map((weight, c) => weight / sizes[c] || 0),
        // A question that no other segment answered sets nothing apart.
        elsewhere: own.map((weight, c) => (base > bases[c] ? (total - weight) / (base - bases[c]) : 1)),
        overall: total / base,
      };
    });
  });
}

function citable({ labels, steps = [], uncited }: Nameable): { codes: number[]; label: Label }[] {
  const singles = range(labels.length)
    .filter((code) => !uncited[code])
    .map((code) => ({ codes: [code], label: labels[code] }));
  const lengths = range(Math.min(LONGEST_RUN, Math.ceil(steps.length / 2)) + 1).slice(2);
  const runs = lengths.flatMap((length) => [steps.slice(0, length), steps.slice(-length)]);
  const joined = runs.map((codes) => ({ codes, label: joinSteps(codes.map((code) => String(labels[code]))) }));
  return [...singles, ...joined.filter(({ label }) => label.length <= LONGEST_LABEL)];
}

/** "4 to 6", or "Often or Always". */
function joinSteps(steps: readonly string[]): string {
  const last = steps[steps.length - 1];
  if (steps.length > 2 && steps.every(looksNumeric)) return nameWords.run({ first: steps[0], last });
  return nameWords.either({ first: steps.slice(0, -1).join(", "), last });
}
