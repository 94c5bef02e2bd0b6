import { caOptions } from "@chimap/core";
import { mcaOptions } from "@chimap/core/extend";
import type { OptionDeclarations, OptionValues, Source, Steps } from "@chimap/plugin";
import { layoutOf } from "@chimap/plugin/internal";
import { kOption } from "../choose/k.js";
import * as refusals from "../messages/refusals.js";
import { tinyOption } from "../tiny.js";

export const hcpcOptions = {
  ...kOption,
  consolidate: {
    type: "boolean",
    default: true,
    help: "Keep the segments as they were cut from the tree, with no k-means afterwards.",
  },
  ...mcaOptions,
  ...caOptions,
  method: mcaOptions.method,
  vars: mcaOptions.vars,
  sup: { type: "columns", help: "Categorical columns that describe the segments and do not make them." },
  layout: {
    type: "choice",
    choices: ["records", "crosstab"],
    help: "Group records on their MCA (the default), or the rows of a crosstab on its CA.",
  },
  rows: { type: "column", help: "Cross two columns of records, and group the categories of this one." },
  ...tinyOption,
} as const satisfies OptionDeclarations;

export type HcpcSettings = OptionValues<typeof hcpcOptions>;

/** Which map the segments are made on. An option of the other map is refused, as it would do nothing. */
export function mapLayout(options: HcpcSettings): "records" | "crosstab" {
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
  const refuse = layout === "records" ? refusals.crosstabOption : refusals.recordsOption;
  throw refuse({ option: stray[0] });
}

/** A crosstab that was read as records would give clusters of nonsense, with its counts taken for answers. */
export function* refuseCrosstab(source: Source, { vars }: HcpcSettings): Steps<void> {
  if (vars || source.settings.id !== undefined || source.settings.bin) return;
  const { sure } = yield* layoutOf(source);
  if (sure === "crosstab") throw refusals.looksLikeCrosstab({ column: source.names[0] });
}
