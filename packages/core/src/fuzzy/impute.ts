import { wait, type ApplyOptions, type RunContext, type Source, type Steps, type Variable } from "@chimap/plugin";
import { matchCategories, reopen, UNSEEN, type Field } from "@chimap/plugin/scoring";
import type { RowFacts } from "@chimap/source";
import { sum, type Codes, type Label, type Note } from "@chimap/table";
import { allocateColumns, mapCodes } from "@chimap/table/internal";
import { DEFAULT_DIMS } from "../axes/options.js";
import type { Cloud } from "../mca/cloud.js";
import type { McaDesign } from "../mca/design.js";
import type { McaModel } from "../mca/model.js";
import * as messages from "../messages/fuzzy.js";
import { chooseDims } from "./choose-dims.js";
import { countGappy } from "./fill.js";
import { findGaps, membershipAt, positionsOf, type Gaps, type Imputation } from "./gaps.js";
import { fitImputation } from "./iterate.js";
import { placeFuzzy, withSupplementary, type FuzzyRows } from "./rows.js";

/** Each round solves an eigenproblem of this order. */
const MAX_CATEGORIES = 1000;
const TOLERANCE = 1e-6;

/** The cloud of the completed table. With no `dims`, cross-validation chooses how many axes complete it. */
export function* imputedCloud(
  gappy: McaDesign,
  weights: number[],
  dims: number | undefined,
  context: RunContext,
): Steps<{ cloud: Cloud; imputation: Imputation }> {
  const active = gappy.active.map(answered);
  const sizes = active.map(({ labels }) => labels.length);
  if (sizes.includes(0)) throw messages.nothingToImputeFrom({ column: active[sizes.indexOf(0)].name });
  if (sum(sizes) > MAX_CATEGORIES) throw messages.tooManyToImpute({ categories: sum(sizes), limit: MAX_CATEGORIES });
  const labels = gappy.active.flatMap((variable) => variable.labels);
  const design = { ...gappy, active, passive: gappy.passive.filter((_, j) => labels[j] !== null) };

  const { codes, ...facts } = yield* wait(design.source.rows({ variables: active.map(({ name }) => name) }));
  // At least one axis must be left over, to measure the noise by.
  const most = Math.max(0, Math.min(dims ?? DEFAULT_DIMS, sum(sizes) - sizes.length - 1));
  const used = dims === undefined ? chooseDims(codes, sizes, facts, most, context) : most;
  const table = countGappy(codes, sizes, facts.weights);
  const fit = fitImputation(table, used, TOLERANCE, context.progress);
  if (!fit) throw messages.imputationNotSettled({ dims: used });

  const filled = fillGaps(codes, facts, table.gaps, fit.imputation);
  const { moments, notes } = yield* withSupplementary(fit.moments, filled.rows, design);
  const answers = sum(gappy.active.map(({ labels: own, counts }) => counts[own.indexOf(null)] ?? 0));
  const share = answers / (design.totals.cases * active.length);
  notes.unshift(messages.imputed({ answers, share, dims: used, crossValidated: dims === undefined }));
  const place: Cloud["place"] = (model) => ({ rows: placeFuzzy(filled.rows, model), fields: filled.completed(active) });
  return {
    cloud: { analysis: "mca", design, weights, plain: false, moments, scales: [], notes, place },
    imputation: fit.imputation,
  };
}

/** A variable without its category of missing answers, which is its last. */
function answered(variable: Variable): Variable {
  const size = variable.labels.filter((label) => label !== null).length;
  const { labels, counts, weights } = variable;
  return { ...variable, labels: labels.slice(0, size), counts: counts.slice(0, size), weights: weights.slice(0, size) };
}

/** New records, with their gaps filled as the model's own were. An answer that it has not seen is a gap too. */
export function* imputeNewRows(
  input: Source,
  model: McaModel,
  imputation: Imputation,
  options: ApplyOptions,
): Steps<{ rows: FuzzyRows; fields: Field[]; notes: Note[] }> {
  const variables = model.variables.map(({ recipe, categories }) => ({
    name: recipe.name,
    recipe,
    labels: categories.map(({ label }) => label),
  }));
  const { source, notes } = yield* reopen(
    input,
    model.rules,
    variables.map(({ recipe }) => recipe),
  );
  const matched = yield* matchCategories(
    source,
    variables.map(({ recipe, labels }) => ({ recipe, labels: [...labels, null] })),
    options,
  );
  const { codes: read, ...facts } = yield* wait(
    source.rows({ variables: variables.map(({ name }) => name), listed: true }),
  );
  const sizes = variables.map(({ labels }) => labels.length);
  const codes = matched.maps.map((map, q) =>
    mapCodes(
      read[q],
      Uint32Array.from(map, (i) => (i === UNSEEN ? sizes[q] : i)),
      sizes[q] + 1,
    ),
  );
  const { rows, completed } = fillGaps(codes, facts, findGaps(codes, sizes), imputation);
  return { rows, fields: completed(variables), notes: [...notes, ...matched.notes] };
}

interface Filled {
  rows: FuzzyRows;
  /** For each variable with gaps, the answer given or else the likeliest; and for each row, which of them were imputed. */
  completed(variables: readonly { name: string; labels: readonly Label[] }[]): Field[];
}

function fillGaps(codes: readonly Codes[], facts: RowFacts, gaps: Gaps, imputation: Imputation): Filled {
  const { offsets, rows, columns } = gaps;
  const rowCount = facts.rowNumbers.length;
  const positions = positionsOf(gaps, imputation);
  const space = allocateColumns(Math.max(...columns.map(({ size }) => size)), rowCount);
  /** Visits each filled cell of one variable. */
  function eachFilled(q: number, visit: (row: number, code: number, membership: number) => void): void {
    const size = columns[q].size - 1;
    const answers = columns[q].codes;
    for (let i = answers.indexOf(size); i >= 0; i = answers.indexOf(size, i + 1))
      for (let code = 0; code < size; code++)
        visit(rows[i], code, membershipAt(imputation, positions, i, offsets[q] + code));
  }
  function memberships(q: number): Float64Array[] {
    const answers = codes[q];
    for (const column of space.slice(0, columns[q].size)) column.fill(0);
    for (let row = 0; row < rowCount; row++) space[answers[row]][row] = 1;
    eachFilled(q, (row, code, membership) => (space[code][row] = membership));
    return space.slice(0, columns[q].size - 1);
  }
  function completed(variables: Parameters<Filled["completed"]>[0]): Field[] {
    const marks = new Array<string | null>(rowCount).fill(null);
    const fields = variables.flatMap(({ name, labels }, q): Field[] => {
      if (!columns[q].codes.includes(labels.length)) return [];
      const answers = new Array<Label>(rowCount);
      const given = codes[q];
      const named = [...labels, null];
      for (let row = 0; row < rowCount; row++) answers[row] = named[given[row]];
      let greatest = 0;
      eachFilled(q, (row, code, membership) => {
        if (code === 0) marks[row] = marks[row] === null ? name : `${marks[row]}; ${name}`;
        else if (membership <= greatest) return;
        greatest = membership;
        answers[row] = labels[code];
      });
      return [[`${name} (completed)`, answers]];
    });
    return [...fields, ["imputed", marks]];
  }
  return { rows: { facts, memberships }, completed };
}
