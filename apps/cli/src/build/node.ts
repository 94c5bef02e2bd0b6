// Bundles the command and Node's library into dist/chimap*.js, which start far sooner than hundreds of modules do.
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { bundle, dist, manifestOf, root } from "./bundle.js";

for (const file of readdirSync(dist))
  if (file.startsWith("chimap") || file === "vendor") rmSync(join(dist, file), { recursive: true });

const { dependencies, peerDependencies } = manifestOf(root);
await bundle({
  entryPoints: { chimap: "dist/main.js", "chimap-library": "dist/library/index.js" },
  outdir: dist,
  chunkNames: "chimap-[name]-[hash]",
  platform: "node",
  mainFields: ["module", "main"],
  target: "node20.19",
  // Less text is parsed sooner. Names stay, and lines stay short, so that a stack trace can be read.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  // The command depends only on what has native code or data files. Vega would use a canvas, but needs none.
  external: [...Object.keys({ ...dependencies, ...peerDependencies }), "canvas"],
  // Bundled CommonJS still requires Node's own modules. Some bundled code has a `process` of its own.
  banner: { js: 'const require = globalThis.process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
});
