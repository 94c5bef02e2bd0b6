import { asModel, resolveOptions, type Host } from "@chimap/plugin";
import { applyOptions, sourceOptions } from "@chimap/plugin/internal";
import { engineNamed } from "./data/engine.js";
import * as messages from "./messages.js";
import type { Options } from "./options.js";

/** A query that applies the `model` to the table `from`, inside the engine that `sql` names. */
export async function modelQuery(host: Host, options: Options): Promise<string> {
  const engine = engineNamed(host, options.sql, "sql");
  const { model, unseen } = resolveOptions(applyOptions, options);
  const saved = asModel(model);
  const scoring = host.analyses.find(({ name }) => name === saved.analysis)?.scoring?.(saved);
  if (!scoring || !engine.writeQuery) throw messages.noQuery({ analysis: saved.analysis, engine: engine.name });
  const from = String(options.from ?? "data");
  return engine.writeQuery(scoring, { ...resolveOptions(sourceOptions, options), unseen, from });
}
