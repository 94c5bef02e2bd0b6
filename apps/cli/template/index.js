// A plugin is a plain object, so this one needs no import. The comments give an editor its types.

const options = /** @type {const} */ ({
  byRow: { type: "boolean", help: "The input is a crosstab: measure each of its rows." },
  drop: { type: "columns", help: "Columns to leave out." },
});

/**
 * How many equally common answers would be as diverse as these amounts: the inverse of Simpson's index.
 * @param {Float64Array} amounts
 */
export function effectiveAnswers(amounts) {
  const total = amounts.reduce((sum, amount) => sum + amount, 0);
  return total ? 1 / amounts.reduce((sum, amount) => sum + (amount / total) ** 2, 0) : null;
}

/**
 * A source gives counts, not rows, so the same code serves a file and a database.
 * @param {import("@chimap/plugin").Source} source
 * @param {string[]} drop The user's, and those that the plan has added, such as a survey tool's own columns.
 */
async function byQuestion(source, drop = []) {
  const { count, weight, id, strata, psu } = source.settings;
  const taken = [count, weight, id, strata, psu, ...drop];
  const variables = await source.variables(source.names.filter((name) => !taken.includes(name)));
  return variables
    .filter(({ kind }) => kind === "categorical")
    .map(({ name, labels, weights }) => ({ label: name, amounts: weights.filter((_, j) => labels[j] !== null) }));
}

/** @param {import("@chimap/plugin").Source} source */
async function byRow(source) {
  const { rowLabels, columnLabels, values } = await source.crosstab({});
  const width = columnLabels.length;
  return rowLabels.map((label, i) => ({ label, amounts: values.subarray(i * width, (i + 1) * width) }));
}

/** @typedef {{ label: string | null, answers: number, effectiveAnswers: number | null }} Diversity */

/** @type {import("@chimap/plugin").Analysis<typeof options>} */
const diversity = {
  name: "diversity",
  title: "Diversity of answers",
  description: "Measure how evenly the answers to each question are spread.",
  examples: [["survey.csv --out diversity.html", "Rank the questions, with a chart"]],
  options,
  needs: ({ byRow }) => ({ layout: byRow ? "crosstab" : "records", compares: "answers", roles: { ignored: "drop" } }),
  tables: { diversity: { kind: "summary", respondents: false } },
  mainTables: ["diversity"],
  report: {
    layouts: ["records", "crosstab"],
    options: (given, layout) => ({ ...given, byRow: layout === "crosstab" }),
  },
  async run(source, given) {
    const items = await (given.byRow ? byRow(source) : byQuestion(source, given.drop));
    const records = items.map(({ label, amounts }) => ({
      label,
      answers: amounts.filter((amount) => amount > 0).length,
      effectiveAnswers: effectiveAnswers(amounts),
    }));
    return {
      formatVersion: 1,
      analysis: "diversity",
      summary: { items: records.length },
      tables: { diversity: records },
      notes: [],
    };
  },
  describe: ({ tables }) => [
    {
      type: "table",
      head: ["Item", "Answers", "Effective answers"],
      rows: /** @type {Diversity[]} */ (tables.diversity).map(({ label, answers, effectiveAnswers }) => [
        label ?? "(missing)",
        String(answers),
        effectiveAnswers?.toFixed(2) ?? "",
      ]),
    },
  ],
};

/** @type {import("@chimap/plugin").Chart} */
const bars = {
  name: "diversity",
  description: "It ranks items by their effective number of answers.",
  fits: ({ tables }) => Array.isArray(tables.diversity) && tables.diversity.length > 0,
  draw: ({ tables }) => ({
    title: "Effective number of answers",
    caption: "A longer bar means answers that are more varied and more evenly spread.",
    spec: {
      data: { values: tables.diversity },
      mark: "bar",
      encoding: {
        x: { field: "effectiveAnswers", type: "quantitative", title: "Effective answers" },
        y: { field: "label", type: "nominal", sort: "-x", title: null },
      },
    },
  }),
};

/** @type {import("@chimap/plugin").Plugin} */
export default { name: "my-plugin", apiVersion: 1, analyses: [diversity], charts: [bars] };
