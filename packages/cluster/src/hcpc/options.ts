import { caOptions } from "@chimap/core";
import { mcaOptions } from "@chimap/core/extend";
import { wait, type OptionDeclarations, type OptionValues, type Source, type Steps } from "@chimap/plugin";
import { flagOf } from "@chimap/plugin/internal";
import { InputError, quote, type Label } from "@chimap/table";
import { kOption } from "../choose/k.js";
import { tinyOption } from "../tiny.js";

export const hcpcOptions = {
  ...kOption,
  consolidate: {
    type: "boolean",
    default: true,
    help: "Keep the clusters as they were cut from the tree, with no k-means afterwards.",
  },
  ...mcaOptions,
  ...caOptions,
  vars: mcaOptions.vars,
  sup: { type: "columns", help: "Categorical columns that describe the clusters and do not make them." },
  layout: {
    type: "choice",
    choices: ["records", "crosstab"],
    help: "Cluster records on their MCA (the default), or the rows of a crosstab on its CA.",
  },
  rows: { type: "column", help: "Cross two columns of records, and cluster the categories of this one." },
  ...tinyOption,
} as const satisfies OptionDeclarations;

export type HcpcSettings = OptionValues<typeof hcpcOptions>;

/** Which map the clusters are made on. An option of the other map is refused, as it would do nothing. */
export function layoutOf(options: HcpcSettings): "records" | "crosstab" {
  const layout =
    options.rows !== undefined || options.columns !== undefined ? "crosstab" : (options.layout ?? "records");
  const [own, other] = layout === "records" ? [mcaOptions, caOptions] : [caOptions, mcaOptions];
  const given: Record<string, unknown> = { ...options, layout: undefined };
  const stray = Object.entries<OptionDeclarations[string]>(other).find(
    ([name, declared]) =>
      !(name in own) &&
      given[name] !== ("default" in declared ? declared.default : undefined) &&
      given[name] !== undefined,
  );
  if (!stray) return layout;
  throw new InputError(
    "bad-option",
    layout === "records"
      ? `${flagOf(stray[0])} applies to the rows of a crosstab. Add --layout crosstab, or --rows and --columns.`
      : `${flagOf(stray[0])} applies when records are clustered, not the rows of a crosstab. Leave it out.`,
  );
}

/** A crosstab that was read as records would give clusters of nonsense, with its counts taken for answers. */
export function* refuseLikelyCrosstab(source: Source, { layout, vars }: HcpcSettings): Steps<void> {
  if (layout || vars || source.settings.id !== undefined || source.settings.bin || source.names.length < 3) return;
  const { rows } = yield* wait(source.totals());
  const [first] = yield* wait(source.variables(source.names.slice(0, 1)));
  if (first.labels.length < rows || first.labels.every(isAmount)) return;
  const others = yield* wait(source.variables(source.names.slice(1)));
  const varied = others.filter(({ kind, labels }) => kind === "number" || labels.length > 0.75 * rows);
  if (2 * varied.length > others.length && others.every(({ labels }) => labels.every(isAmount)))
    throw new InputError(
      "looks-like-crosstab",
      `This looks like a crosstab: ${quote(first.name)} labels the rows, and the other columns hold counts. ` +
        `Add --layout crosstab to cluster its rows, or --layout records if each row is one respondent.`,
    );
}

function isAmount(label: Label): boolean {
  return label === null || !/\p{L}/u.test(label);
}
