import { readFileSync } from "node:fs";
import { basename } from "node:path";
import type { Analysis, Host, OptionDeclarations, Output } from "@chimap/plugin";
import { commandLine, optionsOf } from "@chimap/plugin/internal";
import { declarationsOf } from "@chimap/session/internal";

export const { version } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8")) as {
  version: string;
};

/** The command that repeats a run. A page is sent on, so it names files without their folders, and no server. */
export function originOf(
  host: Host,
  analysis: Analysis,
  paths: readonly string[],
  flags: Record<string, unknown>,
): Output["origin"] {
  const file = { type: "text", help: "" } as const;
  const declarations: OptionDeclarations = {
    ...Object.assign({}, ...Object.values(declarationsOf(host))),
    ...optionsOf(host.sources),
    ...analysis.options,
    config: file,
    engine: file,
    plugin: file,
  };
  const isFile = (name: string): boolean =>
    name === "config" || ["model", "file", "table"].includes(declarations[name]?.type);
  const shown = Object.entries({ seed: 1, ...flags }).map(([name, value]) => [
    name,
    isFile(name) ? basename(String(value)) : name === "server" ? "URL" : value,
  ]);
  return {
    command: commandLine(
      [analysis.name, ...paths.map((path) => basename(path))],
      { ...declarations, clean: { type: "boolean", default: true, help: "" } },
      Object.fromEntries(shown),
    ),
    versions: [`chimap ${version}`, `Node ${process.versions.node}`],
  };
}
