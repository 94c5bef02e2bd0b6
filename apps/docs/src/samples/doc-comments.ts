import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { blocksOf } from "./blocks.js";
import { root } from "./run.js";

const packages = readdirSync(join(root, "packages"), { withFileTypes: true })
  .map(({ name }) => `packages/${name}`)
  .filter((folder) => readdirSync(join(root, folder)).includes("src"));

/** The code of every `@example` in the packages' doc comments, and where it stands. */
export function docExamples(): { place: string; code: string }[] {
  const files = [...packages, "apps/cli"].flatMap((folder) =>
    readdirSync(join(root, folder, "src"), { recursive: true, encoding: "utf8" })
      .filter((file) => file.endsWith(".ts"))
      .map((file) => `${folder}/src/${file}`),
  );
  return files.flatMap((file) => {
    const uncommented = readFileSync(join(root, file), "utf8").replace(/^ *\* ?/gm, "");
    return blocksOf(uncommented).map(({ line, code }) => ({ place: `${file}:${line}`, code }));
  });
}

/** The functions of each package's main entry, as built, and whether each one's comment has an example. */
export function entryFunctions(): { name: string; hasExample: boolean }[] {
  const entries = [...packages.map((folder) => `${folder}/dist/index.d.ts`), "apps/cli/dist/library/index.d.ts"];
  const paths = entries.map((entry) => join(root, entry)).filter(ts.sys.fileExists);
  const program = ts.createProgram(paths, { module: ts.ModuleKind.NodeNext, types: [], skipLibCheck: true });
  const checker = program.getTypeChecker();
  return paths.flatMap((path) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(path) as ts.SourceFile) as ts.Symbol;
    return checker.getExportsOfModule(module).flatMap((exported) => {
      const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
      if (!symbol.valueDeclaration || !checker.getTypeOfSymbol(symbol).getCallSignatures().length) return [];
      const hasExample = symbol.getJsDocTags().some(({ name }) => name === "example");
      return { name: `${path.slice(root.length).split("/dist/")[0]}: ${exported.name}`, hasExample };
    });
  });
}
