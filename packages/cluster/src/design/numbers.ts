import { wait, type Source, type Steps, type Variable } from "@chimap/plugin";
import { binLabels } from "@chimap/source";
import { numbersOf, recipeInBands } from "@chimap/source/internal";
import { range, sum } from "@chimap/table";
import { groupBy } from "@chimap/table/internal";

/** A number with more values than both together is rounded to steps, none wider or fuller than these many would be. */
const STEPS = { byWidth: 40, byWeight: 60 };

export interface Step {
  least: number;
  most: number;
  mean: number;
}

/** For each numeric variable, the step that each of its labels stands for. */
export type StepValues = Map<string, Map<string, Step>>;

/**
 * Cuts each number into narrow steps, which stand for their means. A number is then one more variable of categories, so
 * that the same counts, models and queries serve, in memory and in an engine.
 */
export function* withSteps(input: Source, names: readonly string[]): Steps<{ source: Source; values: StepValues }> {
  if (!names.length) return { source: input, values: new Map() };
  const variables = yield* wait(input.variables(names));
  const stepped = variables.map((variable) => {
    const numbers = numbersOf(variable, input.settings);
    const steps = stepsOf(variable, numbers);
    const cuts = steps.slice(1).map(({ least }, i) => Number(((steps[i].most + least) / 2).toPrecision(15)));
    const labels = binLabels(cuts);
    const values = new Map(steps.map((step, i) => [labels[i], step]));
    return { recipe: recipeInBands(variable, numbers, cuts), values };
  });
  const recipes = [...(input.settings.recipes ?? []), ...stepped.map(({ recipe }) => recipe)];
  const source = yield* wait(input.refine({ recipes }));
  return { source, values: new Map(stepped.map(({ recipe, values }) => [recipe.name, values])) };
}

function stepsOf({ weights }: Variable, numbers: readonly number[]): Step[] {
  const codes = range(numbers.length).filter((code) => !Number.isNaN(numbers[code]));
  const distinct = [...groupBy(codes, (code) => numbers[code])]
    .map(([value, own]) => ({ value, weight: sum(own.map((code) => weights[code])) }))
    .sort((a, b) => a.value - b.value);
  const total = sum(distinct.map(({ weight }) => weight));
  let below = 0;
  const steps = groupBy(distinct, ({ value, weight }, i) => {
    if (distinct.length <= STEPS.byWidth + STEPS.byWeight) return i;
    const along = (value - distinct[0].value) / (distinct[distinct.length - 1].value - distinct[0].value);
    const step = Math.floor(STEPS.byWidth * along) + Math.floor((STEPS.byWeight * below) / total);
    below += weight;
    return step;
  });
  return [...steps.values()].map((own) => ({
    least: own[0].value,
    most: own[own.length - 1].value,
    mean: sum(own.map(({ value, weight }) => value * weight)) / sum(own.map(({ weight }) => weight)),
  }));
}
