// Gathers the library's types into one file, since the packages that declare them are not installed with it.
import { join } from "node:path";
import { rollup } from "rollup";
import { dts } from "rollup-plugin-dts";
import ts from "typescript";
import { dist } from "./bundle.js";

const compilerOptions = {
  module: ts.ModuleKind.NodeNext,
  moduleResolution: ts.ModuleResolutionKind.NodeNext,
  preserveSymlinks: false,
};
const types = await rollup({
  input: join(dist, "library/index.d.ts"),
  plugins: [dts({ respectExternal: true, compilerOptions })],
});
await types.write({ file: join(dist, "library-types/index.d.ts") });
