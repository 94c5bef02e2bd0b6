import { wait, type Source, type Steps } from "@chimap/plugin";
import { UNANSWERED, type Side } from "@chimap/plugin/internal";
import { binLabels, quantileCuts } from "@chimap/source";
import { numbersOf, recipeInBands, withMissing } from "@chimap/source/internal";
import type { Note } from "@chimap/table";
import * as messages from "../messages/toplines.js";
import type { SurveyColumn } from "../plan/column.js";

const BANDS = 4;

/** The variable that holds a number's bands. The number itself stays, for its mean. */
const bandedName = (name: string): string => `${name}, in bands`;

/** The source with each of these numbers also cut into bands of about equal weight, which can be a banner's groups. */
export function* withBands(input: Source, numbers: readonly SurveyColumn[]): Steps<{ source: Source; notes: Note[] }> {
  if (!numbers.length) return { source: input, notes: [] };
  const variables = yield* wait(input.variables(numbers.map(({ name }) => name)));
  const recipes = variables.map((variable, k) => {
    // A code for no answer, such as 99, is in no band.
    const marks = [...numbers[k].declined, ...numbers[k].unsure];
    const values = numbersOf(variable, input.settings);
    const counted = [...values.keys()].filter(
      (i) => !Number.isNaN(values[i]) && !marks.some((mark) => mark === variable.labels[i]),
    );
    const cuts = quantileCuts(
      counted.map((i) => values[i]),
      counted.map((i) => variable.weights[i]),
      BANDS,
    );
    const recipe = recipeInBands(variable, values, cuts);
    return { ...recipe, name: bandedName(variable.name), recode: withMissing(recipe.recode ?? [], marks) };
  });
  const source = yield* wait(input.refine({ recipes: [...(input.settings.recipes ?? []), ...recipes] }));
  return { source, notes: numbers.map(({ name }) => messages.numberInBands({ column: name })) };
}

/** The bands that `withBands` made of a number, lowest first. */
export function* bandsOf(source: Source, name: string): Steps<Side> {
  const [variable] = yield* wait(source.variables([bandedName(name)]));
  const labels = binLabels(variable.recipe.cuts ?? []);
  const places = variable.labels.map((label) => (label === null ? UNANSWERED : labels.indexOf(label)));
  return { name, labels, multiple: false, parts: [{ variable, places }] };
}
