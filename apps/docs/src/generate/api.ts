import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Application, type DeclarationReflection, type TypeDocOptions } from "typedoc";
import type { PluginOptions } from "typedoc-plugin-markdown";
import { host } from "../samples/command.js";
import { app, root } from "../samples/run.js";

/** A page for each public entry of each package, from its built declarations, which carry the comments. */
export async function writeApiReference(out: string): Promise<void> {
  const entries = publicEntries();
  const options: TypeDocOptions & PluginOptions = {
    name: "API",
    plugin: ["typedoc-plugin-markdown"],
    entryPoints: [...entries.keys()],
    tsconfig: join(app, "tsconfig.api.json"),
    out,
    router: "module",
    entryFileName: "index",
    flattenOutputFiles: true,
    readme: "none",
    skipErrorChecking: true,
    disableSources: true,
    hideBreadcrumbs: true,
    hidePageHeader: true,
    useCodeBlocks: true,
    expandParameters: true,
    sanitizeComments: true,
    groupOrder: ["Functions", "*"],
    parametersFormat: "table",
    interfacePropertiesFormat: "table",
    classPropertiesFormat: "table",
    typeAliasPropertiesFormat: "table",
    propertyMembersFormat: "table",
    typeDeclarationFormat: "table",
    typeDeclarationVisibility: "compact",
    validation: false,
    logLevel: "Error",
  };
  const typedoc = await Application.bootstrapWithPlugins(options, []);
  const project = await typedoc.convert();
  if (!project) throw new Error("TypeDoc could not read the packages. Are they built?");
  for (const module of project.children as DeclarationReflection[])
    module.name =
      [...entries].find(([file]) =>
        [".d.ts", "/index.d.ts"].some((end) => file.endsWith(`/${module.name}${end}`)),
      )?.[1] ?? module.name;
  await typedoc.generateOutputs(project);
  for (const file of readdirSync(out))
    writeFileSync(join(out, file), withOptionLinks(readFileSync(join(out, file), "utf8")));
}

/** An analysis's options are derived from its declarations, so their type alone tells a reader nothing. */
function withOptionLinks(markdown: string): string {
  return markdown.replace(/^### (\w+)\(\)$/gm, (heading, name: string) =>
    host.analyses.some((analysis) => analysis.name === name)
      ? `${heading}\n\nIt takes the options of [the \`${name}\` command](../commands/${name}.md), in camel case.`
      : heading,
  );
}

/** Each declaration file that a package exports, with the name to import it by. */
function publicEntries(): Map<string, string> {
  return new Map([
    [join(root, "apps/cli/dist/library/index.d.ts"), "chimap"],
    ...readdirSync(join(root, "packages")).flatMap((folder) => {
      const { name, exports } = JSON.parse(readFileSync(join(root, "packages", folder, "package.json"), "utf8")) as {
        name: string;
        exports: Record<string, { types?: string }>;
      };
      return Object.entries(exports).flatMap(([path, { types }]): [string, string][] =>
        types && path !== "./internal" ? [[join(root, "packages", folder, types), name + path.slice(1)]] : [],
      );
    }),
  ]);
}
